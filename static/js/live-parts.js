// Keeps an open page true to its reader's role, and to whether the campaign is archived.
// Give an element an id and `data-live`, and it is brought up to date when either changes, with all that was
// typed in it. With `data-live="always"` it also follows every change in the log.
// A part that a reader may lose or gain is drawn empty and `hidden` while they don't have it.

import { morph } from "./morph.js";

const GATHER_MS = 200;
const TOKEN = "[name=csrfmiddlewaretoken]";
const ROLES = { gm: "a GM", player: "a player", spectator: "a spectator" };

const nav = document.getElementById("campaign-nav");
let timer;

export const standing = () => nav.dataset.standing;

export function describeChange(before) {
  const [oldRole, oldState] = before.split(":");
  const [role, state] = standing().split(":");
  if (role !== oldRole) return `You are now ${ROLES[role]} in this campaign.`;
  if (state !== oldState) return state === "archived" ? "This campaign is now archived." : "This campaign is open again.";
  return null;
}

async function fetchPage(url) {
  try {
    const reply = await fetch(url, { headers: { Accept: "text/html" }, signal: AbortSignal.timeout(15_000) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return reply.ok && page.getElementById(nav.id) ? page : null;
  } catch {
    return null;
  }
}

function update(part, fresh) {
  // A refused form holds what was typed in its attributes, which a morph would reset.
  if (!fresh || part.querySelector(".errorlist")) return;
  if (fresh.hidden) {
    part.hidden = true;
    return;
  }
  // The site knows a double tap by its token, so that must not change between the taps.
  const token = document.querySelector(TOKEN)?.value;
  if (token) for (const field of fresh.querySelectorAll(TOKEN)) field.value = token;
  htmx.process(morph(part, fresh));
}

// Resolves to whether it worked.
export async function refreshLiveParts() {
  const own = await fetchPage(location.href);
  // A page that the reader may no longer open still gets its new menu.
  const page = own ?? (await fetchPage(nav.dataset.openToAll));
  if (!page) return false;
  for (const part of document.querySelectorAll("[data-live]")) update(part, page.getElementById(part.id));
  // A new part may bring a script. Those that have run already don't run again.
  for (const script of own?.querySelectorAll("script[type=module]") ?? []) {
    // What is no live part comes only with a reload, and its script would find nothing to work on.
    const home = script.closest("[id]");
    if (!home || document.getElementById(home.id)) import(script.src);
  }
  return true;
}

function refreshSoon() {
  clearTimeout(timer);
  timer = setTimeout(refreshLiveParts, GATHER_MS);
}

if (document.querySelector("[data-live=always]")) {
  document.addEventListener("iridium:live", refreshSoon);
  document.addEventListener("iridium:entry", ({ detail }) => detail.changed && refreshSoon());
}
