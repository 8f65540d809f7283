// The table page: which pane and tab are showing.

const table = document.getElementById("table");
const wide = matchMedia("(min-width: 60rem)");

// Panes and tabs

function mark(kind) {
  const buttons = [...table.querySelectorAll(`[data-show-${kind}]`)];
  const name = (button) => button.getAttribute(`data-show-${kind}`);
  // On a wide screen the dice and the log are always in view, and have no buttons.
  const offered = buttons.map(name).filter((each) => !(wide.matches && ["dice", "log"].includes(each)));
  if (offered.length && !offered.includes(table.dataset[kind])) table.dataset[kind] = offered[0];
  for (const button of buttons) button.ariaPressed = String(name(button) === table.dataset[kind]);
}

function markAll() {
  mark("pane");
  mark("tab");
}

export function show(kind, name) {
  table.dataset[kind] = name;
  markAll();
  history.replaceState({ pane: table.dataset.pane, tab: table.dataset.tab }, "");
}

table.addEventListener("click", ({ target }) => {
  const { showPane, showTab } = target.closest("button")?.dataset ?? {};
  if (showTab) show("tab", showTab);
  if (showPane) {
    show("pane", showPane);
    scrollTo(0, 0);
  }
});
table.addEventListener("iridium:talk-wanted", () => show("pane", "log"));
wide.addEventListener("change", markAll);
Object.assign(table.dataset, history.state);
markAll();

table.toggleAttribute("data-never-rolled", !localStorage.getItem("has-rolled"));
document.addEventListener("iridium:done", ({ target }) => {
  if (!target.matches(".face[data-rolls]")) return;
  localStorage.setItem("has-rolled", "yes");
  table.removeAttribute("data-never-rolled");
});

// After an expired sign-in, the reply is the sign-in page. The live stream says so.
table.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (new URL(detail.xhr.responseURL).searchParams.has("next")) detail.shouldSwap = false;
});

table.addEventListener("iridium:morphed", ({ target }) => target.id === "board" && markAll());
