// The talk box: who hears, replies to whispers, and a draft that outlasts a reload.

import { morph } from "./morph.js";
import { isShown } from "./shown.js";

const EVERYONE = "everyone";
const GMS = "gms";
const TYPED_WHISPER = /^\s*[/\\／]\s*(whisper|w)\b/i;

const form = document.getElementById("table-note");
const text = document.getElementById("note-text");
const part = (name) => document.getElementById(`talk-${name}`);
const boxes = () => [...form.querySelectorAll("[name=hearers]")];
const ticked = () => boxes().filter((box) => box.checked);
const listed = (names) => new Intl.ListFormat("en-GB").format(names);
const STORE = `talk:${form.dataset.choices}:${form.dataset.me}`;
let sent = "";

function tick(values) {
  for (const box of boxes()) box.checked = values.includes(box.value);
}

function describe() {
  const chosen = ticked();
  const typed = TYPED_WHISPER.test(text.value);
  const aloud = !typed && chosen.some((box) => box.value === EVERYONE);
  const names = chosen.filter((box) => box.value !== GMS).map((box) => box.labels[0].textContent.trim());
  const called = names.length < chosen.length ? [...names, "the GMs"] : names;
  let to = chosen.length ? `To ${listed(called)}` : "To whom?";
  let readers = chosen.length ? `Only ${listed(["you", ...names, "the GMs"])} read this.` : "Choose who hears this.";
  if (typed) [to, readers] = ["To that name", "Only you, the one you name and the GMs read this."];
  if (aloud) [to, readers] = ["To everyone", ""];
  part("to").textContent = to;
  part("send").textContent = aloud ? "Say" : "Whisper";
  if (part("readers").textContent !== readers) part("readers").textContent = readers;
  const draft = { text: text.value, speaker: part("speaker").value, hearers: chosen.map((box) => box.value) };
  sessionStorage.setItem(STORE, JSON.stringify(draft));
}

// Members and characters come and go. If this fails, the site still checks what is sent.
async function refreshChoices() {
  const reply = await fetch(form.dataset.choices, { redirect: "error" }).catch(() => null);
  if (!reply?.ok) return;
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  morph(part("choices"), fresh.getElementById("talk-choices"));
  describe();
}

function takeUp() {
  // The page that holds the box knows how to bring it out.
  if (!isShown(text)) form.dispatchEvent(new Event("iridium:talk-wanted", { bubbles: true }));
  text.focus();
}

async function reply(audience) {
  const keys = audience.split(",").filter((key) => key !== form.dataset.me);
  const named = () => boxes().filter((box) => keys.some((key) => box.dataset.keys?.includes(key)));
  const choose = () => {
    tick(named().map((box) => box.value));
    describe();
  };
  choose();
  takeUp();
  // One of them may have joined since the page was drawn.
  if (named().length < keys.length) await refreshChoices().then(choose);
}

// Someone who hides their rolls expects their notes to be hidden too.
function followRollChoice() {
  const hidden = document.querySelector("#roll-choice [type=radio]:checked:not([value=public])");
  if (hidden && ticked()[0]?.value === EVERYONE) tick([GMS]);
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "hearers") {
    const some = ticked().map((box) => box.value).filter((value) => value !== EVERYONE);
    tick(target.value === EVERYONE && target.checked ? [EVERYONE] : some);
  }
  form.querySelector("[data-trouble]").replaceChildren();
  describe();
});
form.addEventListener("focusin", ({ target, relatedTarget }) => {
  if (target === text) part("to").setAttribute("aria-expanded", "false");
  if (!form.contains(relatedTarget)) refreshChoices();
});
form.addEventListener("click", ({ target }) => {
  if (target !== part("to")) return;
  target.setAttribute("aria-expanded", String(target.getAttribute("aria-expanded") !== "true"));
  // Safari gives a tapped button no focus.
  target.focus();
});
form.addEventListener("htmx:beforeRequest", (event) => {
  sent = text.value;
  if (!sent.trim()) event.preventDefault();
});
form.addEventListener("iridium:done", () => {
  // The entry itself appears just below the box.
  document.getElementById("toast").replaceChildren();
  // On a slow link the next line may already be under way.
  if (text.value.startsWith(sent)) text.value = text.value.slice(sent.length).trimStart();
  describe();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-reply]");
  if (!link) return;
  event.preventDefault();
  reply(link.dataset.reply);
});
document.addEventListener("input", ({ target }) => {
  if (!target.matches("[type=radio][data-cookie]")) return;
  followRollChoice();
  describe();
});

const draft = JSON.parse(sessionStorage.getItem(STORE));
if (draft) {
  text.value ||= draft.text;
  part("speaker").value = draft.speaker;
  // A character that is no longer on the list leaves nothing selected.
  if (part("speaker").selectedIndex < 0) part("speaker").value = "";
  tick(draft.hearers);
}
followRollChoice();
describe();
if (location.hash.startsWith("#reply=")) {
  reply(location.hash.slice("#reply=".length));
  history.replaceState(history.state, "", location.pathname + location.search);
}
