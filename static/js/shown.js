// Whether an element is laid out, and not in a hidden pane or a closed fold. It need not be in view.

export function isShown(element) {
  return element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");
}
