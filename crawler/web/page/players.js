// Who this browser plays as. Each player is a name and a secret, and a new one never displaces another.
// They are not kept in a cookie, since other ports of the same machine would be sent that.

const KEY = `earshot ${location.pathname}`;

// The one who played last is first. `spare` is a secret that has been made and has no name yet.
function kept() {
  return { players: [], spare: "", ...JSON.parse(localStorage.getItem(KEY)) };
}

function keep(changes) {
  localStorage.setItem(KEY, JSON.stringify({ ...kept(), ...changes }));
}

export function canKeep() {
  try {
    keep({});
    return true;
  } catch {
    return false;
  }
}

// Its secret is kept before it is sent, so an invitation is not lost if the line drops as it is used.
export function newcomer(invitation = "") {
  if (!kept().spare) {
    const bytes = crypto.getRandomValues(new Uint8Array(32));
    keep({ spare: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("") });
  }
  return { name: "", secret: kept().spare, invitation };
}

export function known() {
  return kept().players;
}

// The player that an address stands for, if it is one of those with a secret in them.
export function playerIn(fragment) {
  const [, kind, value] = fragment.match(/^(token|invite|player)=([\w.:-]{0,128})/) ?? [];
  if (kind === "token") return { name: "", secret: value };
  if (kind === "invite") {
    const guest = known().find((player) => player.invitedBy === value);
    return guest ?? newcomer(value);
  }
  if (kind === "player") {
    const [name, secret = ""] = value.split(":");
    return { name, secret };
  }
  return null;
}

export function remember({ name, secret }, invitation) {
  const { players, spare } = kept();
  const invitedBy = invitation || players.find((player) => player.name === name)?.invitedBy;
  const player = { name, secret, invitedBy };
  const others = players.filter((other) => other.name !== name);
  keep({ players: [player, ...others], spare: spare === secret ? "" : spare });
  return player;
}

export function forget(name) {
  keep({ players: known().filter((player) => player.name !== name) });
}
