// The terminal: it fills the window, and leaves the browser its own keys.

const { Terminal, FitAddon, CanvasAddon, Unicode11Addon } = window.xterm;

const FONT_SIZE = 17;
const SMALLEST_FONT = 4;
const LEAST = { cols: 80, rows: 24 };
const MOST = { cols: 500, rows: 200 };
const SETTLING_MS = 60;
// Zoom, reload, copy, paste, tabs and the address bar.
const BROWSERS_WITH_CTRL = new Set("+-=_0rcvtwnl");
const BROWSERS_OWN = new Set(["F5", "F11", "F12"]);

export const element = document.getElementById("screen");

document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);

// The cells are measured once, so the font must have come.
await document.fonts.load(`${FONT_SIZE}px "Earshot Mono"`).catch(() => {});

export const terminal = new Terminal({
  allowProposedApi: true,
  convertEol: true,
  drawBoldTextInBrightColors: false,
  fontFamily: '"Earshot Mono", "DejaVu Sans Mono", Menlo, Consolas, "Segoe UI Symbol", monospace',
  fontSize: FONT_SIZE,
  rescaleOverlappingGlyphs: true,
  scrollback: 0,
  theme: { background: "#121212", foreground: "#c6c6c6", cursor: "#121212" },
});

const fitting = new FitAddon();
terminal.loadAddon(fitting);
terminal.loadAddon(new Unicode11Addon());
terminal.unicode.activeVersion = "11";
terminal.open(element);
// This renderer draws block and box glyphs itself, to the very edges of their cells.
const canvas = new CanvasAddon();
terminal.loadAddon(canvas);
ignoreFalsePixels(canvas._renderer);
terminal.textarea.inputMode = "none";

terminal.attachCustomKeyEventHandler((event) => {
  const isBrowsers = event.ctrlKey && !event.altKey && BROWSERS_WITH_CTRL.has(event.key.toLowerCase());
  return !(isBrowsers || event.metaKey || BROWSERS_OWN.has(event.key));
});
element.addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
element.addEventListener("contextmenu", (event) => event.preventDefault());

// The renderer corrects its rounding by asking the browser for the canvas's true pixels. A browser that emulates
// another device answers for its own screen, and most of the game would be cut off.
function ignoreFalsePixels(renderer) {
  const correct = renderer._setCanvasDevicePixelDimensions.bind(renderer);
  renderer._setCanvasDevicePixelDimensions = (width, height) => {
    const expected = renderer.dimensions.device.cell.width * terminal.cols;
    if (Math.abs(width - expected) <= 2 * devicePixelRatio) correct(width, height);
  };
}

// In a small window the letters shrink until the game has the cells that it needs.
function fit() {
  let size = FONT_SIZE;
  let room = roomAt(size);
  while (room && shareOfNeed(room) < 1 && size > SMALLEST_FONT) {
    // Cells are whole pixels, so the leap stops short and the rest is done in steps.
    size = Math.max(SMALLEST_FONT, Math.min(size - 0.25, Math.ceil(size * shareOfNeed(room)) + 1));
    room = roomAt(size);
  }
  if (room) terminal.resize(Math.min(room.cols, MOST.cols), Math.min(room.rows, MOST.rows));
}

function roomAt(fontSize) {
  terminal.options.fontSize = fontSize;
  const room = fitting.proposeDimensions();
  return room?.cols && room.rows ? room : null;
}

function shareOfNeed(room) {
  return Math.min(room.cols / LEAST.cols, room.rows / LEAST.rows);
}

let settling;
new ResizeObserver(() => {
  clearTimeout(settling);
  settling = setTimeout(fit, SETTLING_MS);
}).observe(element);
fit();

export function size() {
  return { width: terminal.cols, height: terminal.rows };
}

// What a game that has ended has left on the plain screen, such as the lines to paste of a daily delve.
export async function lastWords() {
  await new Promise((done) => terminal.write("", done));
  const buffer = terminal.buffer.active;
  if (buffer.type !== "normal") return "";
  let words = "";
  for (let row = 0; row < buffer.length; row++) {
    const line = buffer.getLine(row);
    words += (line.isWrapped ? "" : "\n") + line.translateToString(true);
  }
  return words.trim();
}

// Any half-sent escape is cancelled first.
export function wipe() {
  terminal.write("\x18\x1bc");
}
