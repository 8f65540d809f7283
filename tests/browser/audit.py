"""What stands in the way of a small screen, a thumb or a screen reader, on the page as it now is."""

from axe_playwright_python.base import AXE_SCRIPT

NARROWEST = {"width": 320, "height": 640}
# A checkbox, radio or unseen file field is hit through its label. A link within a sentence is exempt.
TOO_SMALL = """() => [...document.querySelectorAll("a:not(p a), button, input, select, textarea, summary")]
  .filter((element) => element.checkVisibility())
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


def misfits(page):
    return page.evaluate(TOO_WIDE) + page.evaluate(TOO_SMALL)


def faults(page, part=None):
    """The misfits, and axe's violations in both themes, on the page or in the `part` that has changed.

    The page must reduce motion, or axe reads colors in mid-fade.
    """
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return misfits(page) + page.evaluate(AXE, part)
