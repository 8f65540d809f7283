// On a phone, the table page folds the campaign's links into a menu.

const button = () => document.querySelector(".site-header .menu");

function setOpen(open) {
  button().ariaExpanded = String(open);
}

document.addEventListener("click", ({ target }) => {
  if (button().contains(target)) setOpen(button().ariaExpanded !== "true");
});
// Not a click, which iOS doesn't send for a tap on plain text.
document.addEventListener("pointerdown", ({ target }) => {
  if (!target.closest(".site-header .menu, #campaign-nav")) setOpen(false);
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || button().ariaExpanded !== "true") return;
  setOpen(false);
  button().focus();
});
