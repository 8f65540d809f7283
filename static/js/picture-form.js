// Choosing a picture sends its form, so that a phone needs one tap for the picker and one for the photo.

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-picture]") && target.files.length) {
    target.form.setAttribute("aria-busy", "true");
    target.form.submit();
  }
});
