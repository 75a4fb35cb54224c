// Playing with fingers: a tap is a click, and buttons stand in for the keyboard.

import { ask } from "./dialogs.js";
import { PAGE_CODE } from "./line.js";
import { element, terminal } from "./screen.js";

const TAP_PIXELS = 12;

export function listenToTouch(type) {
  let began = null;
  element.addEventListener("touchstart", (event) => {
    document.body.classList.add("touch");
    began = event.touches.length === 1 ? event.touches[0] : null;
  }, { passive: true });

  // The browser would make up a motion first, and then an attack would be made with its odds unseen.
  element.addEventListener("touchend", (event) => {
    const [{ clientX, clientY }] = event.changedTouches;
    if (!began || Math.hypot(clientX - began.clientX, clientY - began.clientY) > TAP_PIXELS) return;
    event.preventDefault();
    const box = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
    const column = Math.ceil(((clientX - box.left) / box.width) * terminal.cols);
    const row = Math.ceil(((clientY - box.top) / box.height) * terminal.rows);
    if (column > 0 && row > 0) type(`\x1b[<0;${column};${row}M`);
  });

  // A button names its action, since the player may have given that another key.
  for (const button of document.querySelectorAll("[data-action]")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => type(`\x1b]${PAGE_CODE};${button.dataset.action}\x07`));
  }

  document.getElementById("type").addEventListener("click", async () => {
    const text = await ask("A key, or a word such as a seed:");
    if (text.length > 1) terminal.paste(text);
    else if (text) type(text);
  });
}
