// The dice box: dice to tap, earlier rolls on the arrow keys, and shortcuts.

import { isShown } from "./shown.js";
import { show } from "./table.js";

const REMEMBERED = 20;

const form = document.getElementById("free-roll");
const expression = document.getElementById("expression");
let recalled = -1;

const earlier = () => JSON.parse(localStorage.getItem("rolls")) ?? [];

function set(text) {
  expression.value = text;
  expression.dispatchEvent(new Event("input", { bubbles: true }));
}

// What goes before a further die: a plus, unless the roll already ends with a sign.
function joiner(dice) {
  if (!dice || dice.endsWith("(")) return "";
  return /[-−–+*×,]$/.test(dice) ? " " : " + ";
}

// A d6 and another make 2d6; a d8 then makes 2d6 + 1d8. Once rolled, the next die starts afresh.
function addDie(sides) {
  const typed = "rolled" in expression.dataset ? "" : expression.value;
  const repeats = typed.match(/^\s*\d+\s*#/)?.[0] ?? "";
  const [dice, ...label] = typed.slice(repeats.length).split("#");
  const same = new RegExp(`(^|\\+)(\\s*)(\\d*)d${sides}(?=\\s*(?:\\+|-|$))`, "i");
  const more = same.test(dice) && joiner(dice.trim()) === " + "
    ? dice.replace(same, (_, sign, space, count) => `${sign}${space}${Number(count || 1) + 1}d${sides}`)
    : `${dice.trim()}${joiner(dice.trim())}1d${sides}`;
  set([repeats + more.trim(), ...label].join(" #"));
}

form.addEventListener("click", ({ target }) => {
  const sides = target.closest("[data-sides]")?.dataset.sides;
  if (sides) addDie(sides);
});
form.addEventListener("reset", () => {
  recalled = -1;
  set("");
});
form.addEventListener("input", () => {
  delete expression.dataset.rolled;
  form.querySelector("[data-trouble]").replaceChildren();
});
form.addEventListener("iridium:done", () => {
  const rolls = new Set([expression.value, ...earlier()]);
  localStorage.setItem("rolls", JSON.stringify([...rolls].slice(0, REMEMBERED)));
  recalled = 0;
  expression.dataset.rolled = "";
  if (document.activeElement === expression) expression.select();
});

expression.addEventListener("keydown", (event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (event.key === "Escape") form.reset();
  if (!step) return;
  event.preventDefault();
  recalled = Math.max(-1, Math.min(earlier().length - 1, recalled + step));
  set(earlier()[recalled] ?? "");
});

document.addEventListener("keydown", (event) => {
  const note = document.getElementById("note-text");
  const field = { r: expression, "/": expression, n: note }[event.key?.toLowerCase()];
  const typing = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, select, dialog");
  if (!field || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!isShown(field)) show("pane", "dice");
  field.focus();
  field.select();
});
