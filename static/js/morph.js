// hx-swap="morph": bring an element up to date without replacing it, so that focus, cursor, scrolling and
// open details stay. Only attributes are set, and a browser ignores those of a field that was typed in.
// An element with data-keep is left alone. Elements are paired by id, or else by data-key.
// Details with data-starts-open stay closed once the reader has closed them.

const READERS_OWN = new Set(["open", "aria-busy", "aria-pressed"]);

function matches(old, fresh) {
  const key = (node) => node.getAttribute?.("id") ?? node.getAttribute?.("data-key");
  return old.nodeName === fresh.nodeName && key(old) === key(fresh);
}

// Not by `.attributes`: on a form, a field of that name takes the property's place.
function morphAttributes(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !READERS_OWN.has(name)) old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    if (name === "open" && fresh.hasAttribute("data-starts-open")) continue;
    const value = fresh.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphChildren(old, fresh) {
  const unused = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const index = unused.findIndex((candidate) => matches(candidate, child));
    return index < 0 ? child : morph(unused.splice(index, 1)[0], child);
  });
  for (const node of unused) node.remove();
  // Moving an element takes its focus away, so the others move around the one that has it.
  let next = old.firstChild;
  for (const node of wanted) {
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

export function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else if (!old.hasAttribute("data-keep") && !old.isEqualNode(fresh)) {
    morphAttributes(old, fresh);
    morphChildren(old, fresh);
  }
  return old;
}

htmx.defineExtension("morph", {
  isInlineSwap: (style) => style === "morph",
  handleSwap(style, target, fragment) {
    if (style !== "morph") return false;
    morph(target, fragment.firstElementChild);
    htmx.process(target);
    target.dispatchEvent(new CustomEvent("iridium:morphed", { bubbles: true }));
    return [target];
  },
});
