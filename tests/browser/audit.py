"""What stands in the way of a small screen, a thumb, a keyboard or a screen reader, on the open page."""

from axe_playwright_python.base import AXE_SCRIPT

NARROWEST = {"width": 320, "height": 640}
# A checkbox, radio or unseen file field is hit through its label.
# What stands within a sentence is exempt: a link, or a button in a page of the book.
TOO_SMALL = """() => [...document.querySelectorAll("a:not(p a), button, input, select, textarea, summary")]
  .filter((element) => element.checkVisibility() && !element.matches(".page-button"))
  .map((element) =>
    (element.matches("[type=checkbox], [type=radio], input.visually-hidden") && element.labels[0]) || element)
  .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
  .map((element) => `under 44 px: ${element.outerHTML.slice(0, 150)}`)"""
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll("dialog[open] .form-body, #turn")]
  .filter((element) => element.scrollWidth > Math.min(element.clientWidth, innerWidth))
  .map((element) => `scrolls sideways: ${element.id || element.className || element.tagName}`)"""
# A theme changes colors and nothing else, so the second needs only the rules about color.
AXE = """async (part) => {
  const found = [];
  const rules = { light: {}, dark: { runOnly: ["color-contrast", "link-in-text-block"] } };
  for (const [theme, options] of Object.entries(rules)) {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run(part ?? document, { resultTypes: ["violations"], ...options });
    found.push(...violations.map(({ id, nodes }) => `${id} in ${theme}: ${nodes[0].html.slice(0, 150)}`));
  }
  return found;
}"""
# Null once Tab has been all the way round.
FOCUS = """() => {
  const element = document.activeElement;
  window.tabbedTo ??= new Set();
  if (element === document.body || tabbedTo.has(element)) return null;
  tabbedTo.add(element);
  const face = element.matches("input.visually-hidden") ? element.labels[0] : element;
  const { left, right, top, bottom } = face.getClientRects()[0];
  const middle = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  const found = [];
  if (!face.contains(document.elementFromPoint((left + right) / 2, middle))) found.push("focus is covered");
  const hasRing = (part) => part && getComputedStyle(part).outlineStyle !== "none";
  if (!hasRing(face) && !hasRing(face.closest("label"))) found.push("focus has no ring");
  return found.map((fault) => `${fault}: ${element.outerHTML.slice(0, 150)}`);
}"""
# Tab stops at one radio of a group, and the arrow keys reach the others.
NEVER_FOCUSED = """() => [...document.querySelectorAll("a[href], button, input, select, textarea, summary")]
  .filter((element) => element.checkVisibility())
  .filter((element) => !tabbedTo.has(element) && !element.matches("[type=radio], :disabled"))
  .map((element) => `Tab never reaches: ${element.outerHTML.slice(0, 150)}`)"""


def keyboard_faults(page):
    """Tab once round a page that has just been opened. Each control must be reached, and be seen to be."""
    found = []
    for _ in range(2):  # A page that opens with a field in focus is gone round in two stretches.
        page.keyboard.press("Tab")
        while (at_stop := page.evaluate(FOCUS)) is not None:
            found += at_stop
            page.keyboard.press("Tab")
    return found + page.evaluate(NEVER_FOCUSED)


def misfits(page):
    return page.evaluate(TOO_WIDE) + page.evaluate(TOO_SMALL)


def faults(page, part=None):
    """The misfits, and axe's violations in both themes, on the page or in the `part` that has changed.

    The page must reduce motion, or axe reads colors in mid-fade.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return misfits(page) + page.evaluate(AXE, part)
