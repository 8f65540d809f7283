// A button with data-copy="ID" copies that field's text.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy);
  field.focus({ preventScroll: true });
  field.select();
  // navigator.clipboard doesn't exist on plain HTTP.
  const copied = document.execCommand("copy");
  if (copied) button.focus();
  const label = (button.dataset.label ??= button.textContent);
  button.ariaLive = "polite";
  button.textContent = copied ? "Copied" : "Selected: now copy it";
  setTimeout(() => (button.textContent = label), 2500);
});
