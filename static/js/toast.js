// Keeps the latest result or refusal off the page's main buttons, and takes it away once the reader has moved on.

const TIME_TO_READ_MS = 5000;

const toast = document.getElementById("toast");
let shownAt = 0;

function coversAMainButton() {
  const over = toast.getBoundingClientRect();
  return [...document.querySelectorAll("main .primary")].some((button) => {
    const under = button.getBoundingClientRect();
    return under.top < over.bottom && under.bottom > over.top && under.left < over.right && under.right > over.left;
  });
}

// Its place is the foot of the screen, unless the top is clear and the foot is not.
function place() {
  toast.classList.remove("high");
  if (!toast.firstElementChild || !coversAMainButton()) return;
  toast.classList.add("high");
  if (coversAMainButton()) toast.classList.remove("high");
}

function dropRefusal() {
  toast.querySelector(":scope > .notice")?.remove();
}

new MutationObserver(() => {
  shownAt = performance.now();
  place();
}).observe(toast, { childList: true });
addEventListener("scroll", place, { passive: true });

document.addEventListener("input", dropRefusal);
document.addEventListener("iridium:morphed", () => {
  if (performance.now() - shownAt > TIME_TO_READ_MS) dropRefusal();
  place();
});
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-show-pane], [data-show-tab]")) return;
  // A result that offers a next step waits for it.
  toast.querySelector(":scope > :not([data-stays])")?.remove();
  place();
});
