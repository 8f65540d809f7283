// Sending actions, and showing what came of them. Each reply names its kind in the Iridium-Reply header.
// When one is done, `iridium:done` is dispatched on the button or form that sent it.

import { redraw } from "./forms.js";
import "./morph.js";
import "./roll-choice.js";
import { answered, tokenFor } from "./tokens.js";
import { clearTrouble, explain, showTrouble } from "./trouble.js";

const DOUBLE_TAP_MS = 400;
const TOAST_MS = 9000;
// The step that was just taken shows its result too, and the next one needs the room.
const STEP_TOAST_MS = 3000;
const TIMEOUT_MS = 20_000;

const dialog = document.getElementById("dialog");
const toast = document.getElementById("toast");
// `draft` is a long form that was typed in and not sent. Closing the dialog by mistake must not lose it.
let opener, draft, toastTimer;

const kindOf = (xhr) => xhr.getResponseHeader("Iridium-Reply");
const isAction = (config) => config.path.includes("/actions/");
const isRedraw = (config) => /\/(redraw|restart-dice)\/$/.test(config.path);
const isOurs = (config) => isAction(config) || config.path.endsWith("/notes/");

// A quick site answers between the two taps of a double tap, so a button stays busy a little longer.
function holdButton(button) {
  button.ariaBusy = "true";
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  const reply = new Promise((resolve) => button.addEventListener("htmx:afterRequest", resolve, { once: true }));
  Promise.all([pause, reply]).then(() => (button.ariaBusy = null));
}

// With "Modify the next roll" ticked, a tap opens the roll's form instead.
function adjustIfAsked(config) {
  const box = document.querySelector("[data-option=adjust]:checked");
  if (!box) return;
  box.checked = false;
  if (config.verb === "post") config.path = config.path.replace(/\/actions\/[\w-]+\//, "$&adjust/");
}

// The site shows a result in a toast at the table and on a page that is played from, or else in a message.
function pageKind(element) {
  if (document.querySelector("#board, [data-toasts]")) return "table";
  return element.closest("[data-leave]") ? "form" : "other";
}

document.addEventListener("htmx:configRequest", (event) => {
  const config = event.detail;
  if (!isOurs(config)) return;
  const { elt, parameters } = config;
  if (elt.ariaBusy) return event.preventDefault();
  config.timeout = TIMEOUT_MS;
  // The header has the present token, which a form from before the last sign-in does not.
  delete parameters.csrfmiddlewaretoken;
  if (!isAction(config) || isRedraw(config)) return;
  if (elt.matches("[data-rolls]")) adjustIfAsked(config);
  if (config.verb !== "post") return;
  if (elt.matches("button")) holdButton(elt);
  config.headers["Iridium-Page"] = pageKind(elt);
  config.request = `${config.path} ${new URLSearchParams(config.formData)}`;
  parameters._token = tokenFor(config.request);
});

document.addEventListener("htmx:beforeSwap", (event) => {
  const { xhr, requestConfig } = event.detail;
  if (!isOurs(requestConfig)) return;
  const kind = kindOf(xhr);
  event.detail.shouldSwap &&= Boolean(kind);
  if (kind && xhr.status >= 400) Object.assign(event.detail, { shouldSwap: true, isError: false });
  if (kind === "dialog" && draft?.isConnected && xhr.responseText.includes(`<form id="${draft.id}"`)) {
    event.detail.shouldSwap = false;
    redraw(draft);
  }
  if (kind === "refused") {
    event.detail.shouldSwap = false;
    showTrouble(requestConfig.elt, xhr.responseText);
  }
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { xhr, requestConfig: config } = event.detail;
  if (!isOurs(config) || config.handled) return;
  config.handled = true;
  const kind = kindOf(xhr);
  const leaving = xhr.getResponseHeader("HX-Redirect") || xhr.getResponseHeader("HX-Refresh");
  if (!kind && !leaving) return showTrouble(config.elt, explain(xhr, config));
  if (config.request) answered(config.request);
  if (kind === "dialog") openDialog(config.elt);
  if (kind === "done") finish(config.elt);
});

dialog.addEventListener("input", ({ target }) => {
  if (target.closest(".group, .rows, .each, .paragraph")) draft = target.form;
});

function openDialog(source) {
  opener = source;
  if (!source.closest("[data-offers]")) toast.replaceChildren();
  if (!dialog.open) dialog.showModal();
  for (const chosen of dialog.querySelectorAll(".long > :has([type=radio]:checked)")) {
    chosen.parentElement.scrollTop = chosen.offsetTop - chosen.offsetHeight;
  }
  // With one thing to type, the keyboard comes up at once.
  const fields = dialog.querySelectorAll(".form-body > .fields :is(input:not([type=hidden]), select, textarea)");
  const only = fields.length === 1 && fields[0].matches(":not([type], select)") ? fields[0] : null;
  (dialog.querySelector("[data-die]") ?? only ?? dialog.querySelector("h2")).focus();
}

// What an action offered afterwards stays on offer, less the button that has been used.
function keepOffers(used, result) {
  const offers = used.closest("[data-offers]");
  if (!offers) return;
  used.remove();
  if (!offers.children.length) return;
  result.append(offers);
  result.dataset.stays = "";
  htmx.process(offers);
}

function finish(source) {
  const result = toast.firstElementChild;
  clearTrouble(source);
  if (dialog.contains(source)) {
    dialog.close();
    [source, draft] = [opener, null];
  }
  keepOffers(source, result);
  const beside = source.closest(".row")?.querySelector(".outcome");
  beside?.replaceChildren(result.querySelector("template").content.cloneNode(true));
  clearTimeout(toastTimer);
  const brief = source.closest(".step") && !result.querySelector(".dice");
  if (!("stays" in result.dataset)) toastTimer = setTimeout(() => result.remove(), brief ? STEP_TOAST_MS : TOAST_MS);
  const detail = { seq: Number(result.dataset.entry), changed: "changed" in result.dataset };
  (source.isConnected ? source : toast).dispatchEvent(new CustomEvent("iridium:done", { bubbles: true, detail }));
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-dialog]");
  const closed = event.target.closest("[data-closed]");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    htmx.ajax("get", link.getAttribute("href"), { source: link }).catch(() => {});
  } else if (closed) {
    showTrouble(closed, Object.assign(document.createElement("p"), { textContent: closed.dataset.closed }));
  } else if (event.target.closest("#dialog [data-close]")) {
    dialog.close();
  } else if (toast.contains(event.target) && !event.target.closest("a, [hx-get]")) {
    toast.replaceChildren();
  }
});
