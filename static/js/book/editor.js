// The book's editor. It is a plain form, and all of this is help on top of it.

import { element } from "../memory.js";
import { csrfToken } from "../site.js";
import { acceptPictures, isSendingPictures } from "./adding-pictures.js";
import { completeLinks } from "./completion.js";
import { keepDrafts } from "./drafting.js";
import { post } from "./requests.js";
import { beginLine, type, typeMark, wrap } from "./typing.js";

const form = document.getElementById("editor");
const preview = document.getElementById("preview");

async function showPreview() {
  const { text, secret } = form.elements;
  const body = new URLSearchParams({ page: form.dataset.page, text: text.value, secret: secret?.value ?? "" });
  try {
    preview.innerHTML = await (await post(form.dataset.previewUrl, body)).text();
  } catch (error) {
    preview.replaceChildren(element("p", { className: "notice error" }, `No preview. ${error.message}`));
  }
  for (const link of preview.querySelectorAll("a:not([href^='#'])")) link.target = "_blank";
  const back = element("button", { type: "button", onclick: () => text.focus() }, "Back to the text");
  preview.append(element("p", {}, back));
  preview.hidden = false;
  preview.focus({ preventScroll: true });
  preview.scrollIntoView();
}

for (const field of form.querySelectorAll(".markdown-field")) {
  const area = field.querySelector("textarea");
  const marks = field.querySelector(".marks");
  marks.hidden = false;
  marks.addEventListener("click", ({ target }) => {
    const { dataset } = target.closest("button") ?? marks;
    if (dataset.wrap) wrap(area, dataset.wrap);
    if (dataset.beginLine) beginLine(area, dataset.beginLine);
    if (dataset.mark) typeMark(area, dataset);
    if ("link" in dataset) type(area, `[[${area.value.slice(area.selectionStart, area.selectionEnd)}`);
  });
  completeLinks(area, field.querySelector("[role=listbox]"), form.dataset.namesUrl);
  acceptPictures(field, form.dataset.uploadUrl);
}

form.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey) form.requestSubmit();
  else if (event.target === form.elements.title) form.elements.text.focus();
  else return;
  event.preventDefault();
});

form.addEventListener("submit", (event) => {
  if (event.submitter?.name === "preview") {
    event.preventDefault();
    showPreview();
  } else if (isSendingPictures() && !confirm("A picture is still being sent. Save without it?")) {
    event.preventDefault();
  } else {
    form.dataset.sending = "";
    // Signing in again from another tab replaces the token. The first one still tells one sending from another.
    const token = form.elements.csrfmiddlewaretoken;
    if (!form.elements._drawing) form.append(element("input", { type: "hidden", name: "_drawing", value: token.value }));
    token.value = csrfToken() || token.value;
  }
});

keepDrafts(form);
