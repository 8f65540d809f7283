// Keeps the editor's form as a draft while it is typed, and offers the drafts that were left before.

import { Drafts, randomId } from "./drafts.js";

const KEEP_AFTER_MS = 400;
// Sealing a long text takes a moment, so it is done less often: 4 seconds later for 200,000 characters.
const CHARACTERS_A_MS = 50;
const NOT_KEPT = ["csrfmiddlewaretoken", "_drawing", "_draft"];

function fieldsOf(form) {
  return [...new FormData(form)].filter(([name]) => !NOT_KEPT.includes(name));
}

// What a save would store, near enough to know a draft that has nothing to add.
function gist(fields) {
  const written = fields.filter(([name]) => !["_base", "_new"].includes(name));
  return JSON.stringify(written.map(([name, value]) => [name, value.replaceAll("\r", "").trim()]));
}

// With the version that the draft began from, so that saving it merges with whatever was saved since.
function fill(form, fields) {
  const kept = new URLSearchParams(fields);
  for (const input of form.querySelectorAll("input[name], select, textarea[name]")) {
    if (!input.matches("[type=radio], [type=checkbox]")) input.value = kept.get(input.name) ?? input.value;
    // A draft from one who couldn't choose the readers says nothing of them.
    else if (kept.has("readers")) input.checked = kept.getAll(input.name).includes(input.value);
    else input.checked = false;
  }
}

export function keepDrafts(form) {
  const drafts = new Drafts(form);
  const state = document.getElementById("draft-state");
  const id = form.elements._draft;
  const place = () => ({ page: form.dataset.page, id: id.value });
  // A form that came back from the site holds writing that is not saved.
  const saved = "unsaved" in form.dataset ? null : gist(fieldsOf(form));
  let timer = null;
  let atRisk = false;

  function keep() {
    clearTimeout(timer);
    timer = null;
    const fields = fieldsOf(form);
    const changed = gist(fields) !== saved;
    let said = changed ? "Draft kept on this device." : "";
    try {
      if (changed) drafts.write(place(), fields);
      else drafts.remove(place());
      atRisk = false;
    } catch {
      atRisk = changed;
      said = "This browser can't keep a draft. Save soon.";
    }
    if (state.textContent !== said) state.textContent = said;
  }

  function offer(left) {
    const draft = drafts.read(left);
    if (!draft) return;
    // It was saved, but the reply never came.
    if (gist(draft.fields) === saved) return drafts.remove(left);
    const notice = document.getElementById("draft-offer").content.firstElementChild.cloneNode(true);
    notice.querySelector("[data-about]").textContent = draft.about;
    notice.querySelector("[data-discard]").addEventListener("click", () => drafts.discard(left) && notice.remove());
    notice.querySelector("[data-take]").addEventListener("click", () => {
      keep();
      // Another tab may have added to it since it was offered.
      fill(form, (drafts.read(left) ?? draft).fields);
      id.value = randomId();
      keep();
      // One who is no longer a GM has no field for a secret part.
      const takenWhole = form.elements.secret || !new Map(draft.fields).get("secret");
      if (takenWhole && !atRisk) drafts.remove(left);
      offerAll();
      form.elements.text.focus();
    });
    document.getElementById("draft-offers").append(notice);
  }

  function offerAll() {
    document.getElementById("draft-offers").replaceChildren();
    drafts.list().filter((left) => left.page === form.dataset.page && left.id !== id.value).forEach(offer);
  }

  // A reload sends a form again, ID and all. What was typed since must not be taken for what was sent.
  function leaveSentId() {
    const sent = place();
    delete form.dataset.sending;
    id.value = randomId();
    keep();
    if (!atRisk) drafts.remove(sent);
  }

  form.addEventListener("input", () => {
    if ("sending" in form.dataset) leaveSentId();
    else timer ??= setTimeout(keep, KEEP_AFTER_MS + form.elements.text.value.length / CHARACTERS_A_MS);
  });
  form.addEventListener("submit", keep);
  // A phone may end a hidden page with no further event.
  document.addEventListener("visibilitychange", () => timer && keep());
  addEventListener("pagehide", () => timer && keep());
  addEventListener("beforeunload", (event) => {
    if (timer) keep();
    if (atRisk && !("sending" in form.dataset)) event.preventDefault();
  });
  // It stays with a new page's draft, so the site knows one that it has saved, though the reply never came.
  if (form.elements._new) form.elements._new.value ||= randomId();
  leaveSentId();
  offerAll();
}
