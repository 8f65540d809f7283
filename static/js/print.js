// The controls above a printed sheet.

const options = document.querySelector("[data-print-options]");
options.addEventListener("change", () => options.submit());
options.querySelector("[data-print]").addEventListener("click", () => print());
