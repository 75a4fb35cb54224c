// What the page itself says and asks. Whatever is shown is set as text, never as markup.

const byId = (id) => document.getElementById(id);

function opened(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue), { once: true }));
}

// Resolves to the answer, which is empty if it was cancelled.
export async function ask(prompt, complaint = "", answer = "") {
  byId("prompt").textContent = prompt;
  byId("complaint").textContent = complaint;
  byId("answer").value = answer;
  return (await opened(byId("question"))) ? byId("answer").value : "";
}

// Resolves to one of the choices, or to nothing.
export function choose(heading, choices) {
  byId("heading").textContent = heading;
  const button = (textContent, value) => Object.assign(document.createElement("button"), { textContent, value });
  byId("choices").replaceChildren(...choices.map((choice) => button(choice, choice)), button("Close", ""));
  return opened(byId("choosing"));
}

export function showLink(about, fragment) {
  byId("about").textContent = about;
  byId("link").value = `${location.origin}${location.pathname}#${fragment}`;
  byId("copy").textContent = "Copy";
  opened(byId("linking"));
  byId("link").select();
}

// The newer clipboard is missing from a page that is not encrypted.
byId("copy").addEventListener("click", () => {
  byId("link").select();
  if (document.execCommand("copy")) byId("copy").textContent = "Copied";
});

// With `again`, it has a button that calls that.
export function notify(words, again = null, label = "Play again") {
  byId("notice").hidden = !words && !again;
  byId("words").textContent = words;
  Object.assign(byId("again"), { hidden: !again, onclick: again, textContent: label });
}
