// The websocket to the game, which web/line.py describes. If it drops, it is opened again.

// Of the OSC strings that pass between the game and this page.
export const PAGE_CODE = 7771;

const SILENCE_MS = 40_000;
const FIRST_RETRY_MS = 300;
const LAST_RETRY_MS = 8000;

export class Line {
  #socket = null;
  #isWelcome = false;
  #timer;
  #retry = FIRST_RETRY_MS;
  #isWaiting = false;
  #page;

  // The page has `hello()`, `paint(bytes)`, `hear(message)` and `dropped()`.
  constructor(page) {
    this.#page = page;
    const hurry = () => this.#isWaiting && this.#tryAgain();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  open() {
    this.close();
    const address = new URL("play", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send(JSON.stringify(this.#page.hello()));
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#drop();
    this.#expectMore();
  }

  close() {
    clearTimeout(this.#timer);
    this.#isWelcome = this.#isWaiting = false;
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
      this.#socket = null;
    }
  }

  // Keys are never saved up for later, when the screen may be another.
  type(text) {
    if (this.#isWelcome) this.#socket.send(new TextEncoder().encode(text));
  }

  resize(size) {
    if (this.#isWelcome) this.#socket.send(JSON.stringify(size));
  }

  #hear(data) {
    this.#expectMore();
    if (typeof data !== "string") {
      this.#page.paint(new Uint8Array(data));
      return;
    }
    const message = JSON.parse(data);
    if (message.type === "beat") return;
    if (message.again) return this.#drop();
    if (message.type === "welcome") {
      this.#isWelcome = true;
      this.#retry = FIRST_RETRY_MS;
    } else {
      this.close();
    }
    this.#page.hear(message);
  }

  #expectMore() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drop(), SILENCE_MS);
  }

  #drop() {
    this.close();
    this.#isWaiting = true;
    this.#timer = setTimeout(() => this.#tryAgain(), this.#retry * (1 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LAST_RETRY_MS);
    this.#page.dropped();
  }

  // A tab that nobody looks at must not take the game back from the device that has it now.
  #tryAgain() {
    if (!document.hidden) this.open();
  }
}
