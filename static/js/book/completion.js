// After `[[`, offers the pages and characters whose names hold what is typed.

import { element } from "../memory.js";
import { type } from "./typing.js";

const OPEN_LINK = /\[\[([^[\]|\n]{0,200})$/;
// What follows the caret, if it stands within a link that is already closed.
const REST_OF_LINK = /^[^[\]|\n]*(\]\]|(?=\|[^[\]\n]*\]\]))/;
const ASK_AFTER_MS = 120;

// How far below the textarea's top the caret's line ends, found by laying the same text out again.
function caretDepth(area) {
  const copy = element("div", { className: "text-copy" }, `${area.value.slice(0, area.selectionStart)}.`);
  copy.style.width = `${area.clientWidth}px`;
  area.after(copy);
  const depth = copy.offsetHeight - area.scrollTop;
  copy.remove();
  return Math.max(0, Math.min(depth, area.offsetHeight));
}

export function completeLinks(area, list, address) {
  let timer;
  let asked = 0;

  function typed() {
    const caret = area.selectionStart;
    return area.value.slice(Math.max(0, caret - 202), caret).match(OPEN_LINK)?.[1];
  }

  function close() {
    clearTimeout(timer);
    asked++;
    list.hidden = true;
    area.removeAttribute("aria-activedescendant");
  }

  function select(option) {
    for (const each of list.children) each.setAttribute("aria-selected", each === option);
    area.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }

  function choose(option) {
    const begun = typed();
    if (begun === undefined) return close();
    const caret = area.selectionStart;
    const rest = area.value.slice(caret, caret + 404).match(REST_OF_LINK);
    const closing = rest?.[1] ?? "]]";
    type(area, option.dataset.label + closing, caret - begun.length, caret + (rest?.[0].length ?? 0));
    close();
  }

  function option({ label, note }, number) {
    const made = element("li", { id: `${list.id}_${number}` }, label, element("small", {}, note));
    made.setAttribute("role", "option");
    made.dataset.label = label;
    return made;
  }

  async function ask() {
    const mine = ++asked;
    // With no answer there is nothing to offer, and a link can still be typed out.
    const reply = await fetch(`${address}?${new URLSearchParams({ q: typed() ?? "" })}`)
      .then((response) => response.json())
      .catch(() => null);
    if (mine !== asked) return;
    if (!reply?.results.length || typed() === undefined) return close();
    list.replaceChildren(...reply.results.map(option));
    list.style.top = `${caretDepth(area)}px`;
    list.hidden = false;
    select(list.firstElementChild);
  }

  area.setAttribute("aria-autocomplete", "list");
  area.setAttribute("aria-controls", list.id);
  area.addEventListener("input", () => {
    if (typed() === undefined) return close();
    clearTimeout(timer);
    timer = setTimeout(ask, ASK_AFTER_MS);
  });
  area.addEventListener("keydown", (event) => {
    if (list.hidden || event.isComposing) return;
    const selected = list.querySelector("[aria-selected=true]");
    const act = {
      ArrowDown: () => select(selected.nextElementSibling ?? list.firstElementChild),
      ArrowUp: () => select(selected.previousElementSibling ?? list.lastElementChild),
      Enter: () => choose(selected),
      Tab: () => choose(selected),
      Escape: close,
    }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  });
  area.addEventListener("blur", close);
  area.addEventListener("click", close);
  // The textarea keeps the focus, and so a phone keeps its keyboard.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => target.closest("li") && choose(target.closest("li")));
}
