// Joins the terminal, the line and the player. After the `#`, the address has the place in the game.

import { ask, choose, notify, showLink } from "./dialogs.js";
import { Line, PAGE_CODE } from "./line.js";
import * as players from "./players.js";
import { lastWords, size, terminal, wipe } from "./screen.js";
import { listenToTouch } from "./touch.js";

const LONGEST_INPUT = 4096;
const LONGEST_PLACE = 620;
// Esc by its number cannot be the start of another key, so the game need not wait for more.
const ESCAPE = "\x1b[27u";
const NEW_PLAYER = "Another player…";
const FORGET = "Forget this player…";
const SHARED = {
  live: "Other players of this server can watch this game live:",
  replay: "Other players of this server can watch this replay:",
  scores: "Other players of this server can see the scores:",
};

const byId = (id) => document.getElementById(id);
let player = null;
let place = "";
let link = "";

const line = new Line({
  hello: () => ({ name: player.name, secret: player.secret, invitation: player.invitation, place, size: size() }),
  paint: (bytes) => terminal.write(bytes),
  dropped: () => notify("The line has dropped. Trying again…"),
  hear(message) {
    if (message.type === "welcome") enter(message);
    else if (message.type === "name") askName(message.words);
    else if (message.type === "refused") refuse(message.words);
    else end(message.words);
  },
});

function follow(address) {
  const fragment = new URL(address).hash.slice(1);
  const arriving = players.playerIn(fragment);
  // What follows a link that was pasted into a sentence is no part of it.
  place = arriving ? "" : fragment.match(/^[\w.~%/-]*/)[0].slice(0, LONGEST_PLACE);
  player = arriving ?? thisTabsPlayer() ?? players.known()[0] ?? players.newcomer();
  connect();
}

function thisTabsPlayer() {
  return players.known().find(({ name }) => name === (player ?? history.state)?.name);
}

function connect() {
  notify("Connecting…");
  line.open();
}

function enter(welcome) {
  player = players.remember(welcome, player.invitation);
  notePlace({ place, link: "" });
  showBar(true);
  notify("");
  wipe();
  line.resize(size());
  if (!document.querySelector("dialog[open]")) terminal.focus();
}

function notePlace(whereabouts) {
  ({ place, link } = whereabouts);
  history.replaceState({ name: player.name }, "", place ? `#${place}` : location.pathname);
  byId("share").disabled = !link;
}

// Your own game has no names, and nobody to share with.
function showBar(isIn) {
  const names = players.known().filter(({ name }) => name);
  byId("bar").hidden = !names.length;
  byId("players").textContent = isIn ? `${player.name} ▾` : "Players";
  byId("carry").disabled = !isIn;
}

async function askName(complaint) {
  notify("");
  const name = (await ask("Choose your name. The other players will see it.", complaint, player.name)).trim();
  if (!name) return refuse("A name is needed to play here.");
  player = { ...players.newcomer(player.invitation), name };
  connect();
}

function refuse(words) {
  showBar(false);
  byId("share").disabled = true;
  wipe();
  notify(words, connect, "Try again");
}

// A game that ends with no words has been quit, and the next begins at the title.
async function end(words) {
  const farewell = await lastWords();
  notePlace({ place: words ? place : "", link: "" });
  wipe();
  notify([farewell, words].filter(Boolean).join("\n") || "Farewell.", connect);
}

async function choosePlayer() {
  const others = players.known().filter(({ name }) => name !== player.name);
  const isKnown = others.length < players.known().length;
  const choices = [...others.map(({ name }) => name), NEW_PLAYER, ...(isKnown ? [FORGET] : [])];
  const choice = await choose("Play as:", choices);
  if (!choice) return;
  if (choice === FORGET) {
    const warning = `Unless another device has ${player.name}, only the host can let you back in to those runs.`;
    if (!(await choose(warning, [`Forget ${player.name}`]))) return;
    players.forget(player.name);
  }
  player = others.find(({ name }) => name === choice) ?? players.newcomer();
  notePlace({ place: "", link: "" });
  connect();
}

// A paste is cut in its middle, so that it keeps its closing bracket.
function type(text) {
  const kept = text.length > LONGEST_INPUT ? text.slice(0, LONGEST_INPUT) + text.slice(-8) : text;
  line.type(text === "\x1b" ? ESCAPE : kept);
}

terminal.onData(type);
terminal.onResize(() => line.resize(size()));
terminal.parser.registerOscHandler(PAGE_CODE, (facts) => {
  notePlace(JSON.parse(facts));
  return true;
});
listenToTouch(type);

byId("players").addEventListener("click", choosePlayer);
byId("share").addEventListener("click", () => showLink(SHARED[link.split("/")[0]], link));
byId("carry").addEventListener("click", () => {
  const about = `Open this on the other device. Keep it to yourself: whoever has it plays as ${player.name}.`;
  showLink(about, `player=${player.name}:${player.secret}`);
});
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => terminal.focus());
}
document.addEventListener("click", (event) => event.target.closest("dialog, #notice, button") || terminal.focus());

if (players.canKeep()) {
  // By then the game may have written its own place over the address.
  addEventListener("hashchange", (event) => follow(event.newURL));
  showBar(false);
  follow(location.href);
} else {
  notify("This browser keeps no data for this site, so it could not know you again. Allow that, and reload.");
}
