// The last entry that this browser saw of each log, as { seq, hash, since }. `since` is when it began to
// follow that history, if it knows. A log is named by its page's address.

export function recall(log) {
  const seen = JSON.parse(localStorage.getItem(`last-seen:${log}`));
  // Without its hash an entry says nothing, and 0.1.0 could leave one so.
  return seen?.hash ? seen : null;
}

export function remember(log, { seq, hash }) {
  const { since } = recall(log) ?? { since: Date.now() };
  localStorage.setItem(`last-seen:${log}`, JSON.stringify({ seq, hash, since }));
}

export function forget(log) {
  localStorage.removeItem(`last-seen:${log}`);
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
