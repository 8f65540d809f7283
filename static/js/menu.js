// The campaign's More closes as a menu does: on Escape, or when the reader turns to anything else.

const more = document.getElementById("more");

function closeUnlessWithin({ target }) {
  if (!more.contains(target)) more.open = false;
}

// Not a click, which iOS doesn't send for a tap on plain text.
document.addEventListener("pointerdown", closeUnlessWithin);
document.addEventListener("focusin", closeUnlessWithin);
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !more.open) return;
  more.open = false;
  more.querySelector("summary").focus();
});
// The Back button brings a page back as it was left.
addEventListener("pagehide", () => (more.open = false));
