// Action forms. The server redraws one as it is filled in, so that its fields and preview follow the choices.

import { search } from "./searching.js";

const TYPING_MS = 350;

// For each form: a count of its edits and submissions, to know a reply that one of them has overtaken.
const edits = new WeakMap();
const timers = new WeakMap();

function touch(form) {
  edits.set(form, (edits.get(form) ?? 0) + 1);
  clearTimeout(timers.get(form));
  form.removeAttribute("data-stale");
  // From now on a fresh board must leave this form alone.
  form.closest(".in-place")?.toggleAttribute("data-keep", true);
}

export function redraw(form, delay = 0) {
  touch(form);
  form.toggleAttribute("data-stale", true);
  timers.set(
    form,
    setTimeout(() => htmx.trigger(form.querySelector("[data-redraw]"), "redraw"), delay),
  );
}

function filter(box) {
  const finds = search(box.value);
  let heading = "";
  for (const item of box.nextElementSibling.children) {
    const isHeading = item.matches(".eyebrow");
    if (isHeading) heading = item.textContent;
    item.hidden = isHeading ? Boolean(box.value) : !finds(`${heading} ${item.textContent}`);
  }
}

function addRow(button) {
  const template = button.previousElementSibling;
  const rows = template.previousElementSibling;
  const id = `r${Math.random().toString(36).slice(2, 10)}`;
  rows.insertAdjacentHTML("beforeend", template.innerHTML.replaceAll(button.dataset.addRow, id));
  rows.lastElementChild.querySelector("input:not([type=hidden]), select, textarea").focus();
}

// Ticks every open choice under a heading or, if they all are ticked, none.
function tickGroup(button) {
  const boxes = [];
  for (let at = button.parentElement.nextElementSibling; at?.matches(".choice"); at = at.nextElementSibling) {
    boxes.push(...at.querySelectorAll("input:enabled"));
  }
  const checked = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = checked;
  redraw(button.form);
}

document.addEventListener("click", ({ target }) => target.matches("[data-tick-group]") && tickGroup(target));

document.addEventListener("input", ({ target }) => {
  const form = target.closest(".action-form");
  if (!form) return;
  if (target.matches("[data-search]")) filter(target);
  else if (target.closest(".die-asked")) touch(form);
  else redraw(form, target.matches("select, [type=radio], [type=checkbox]") ? 0 : TYPING_MS);
});

// The last step's result would lie over this one's button.
document.addEventListener("click", ({ target }) => {
  if (target.closest(".in-place .fields")) document.getElementById("toast").replaceChildren();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("[data-search]")) return;
  // Enter picks the first match. It must not send a form whose choice is yet to be made.
  event.preventDefault();
  event.target.nextElementSibling.querySelector(".choice:not([hidden]) input:enabled")?.click();
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-add-row], [data-remove-row]");
  if (!button) return;
  const form = button.form;
  if (button.matches("[data-add-row]")) addRow(button);
  else {
    button.closest(".rows").lastElementChild.focus();
    button.closest(".form-row").remove();
  }
  redraw(form, TYPING_MS);
});

document.addEventListener("htmx:beforeRequest", ({ target, detail }) => {
  const form = target.closest(".action-form");
  if (!form) return;
  if (target === form) touch(form);
  detail.requestConfig.edits = edits.get(form);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { elt, edits: then } = detail.requestConfig;
  if (elt.matches("[data-redraw]") && then !== edits.get(elt.closest("form"))) detail.shouldSwap = false;
});

document.addEventListener("htmx:afterRequest", ({ target: form, detail }) => {
  if (!form.matches(".action-form") || detail.requestConfig.elt !== form) return;
  const next = form.querySelector("[aria-invalid=true], [data-die]");
  (next ?? form.querySelector(".errorlist"))?.scrollIntoView({ block: "center" });
  next?.focus();
});

document.addEventListener("iridium:morphed", ({ target }) => {
  target.querySelectorAll("[data-search]").forEach(filter);
});
