// The last entry that this browser saw of each log, as { seq, hash }. A log is named by its page's address.

export function recall(log) {
  return JSON.parse(localStorage.getItem(`last-seen:${log}`));
}

export function remember(log, { seq, hash }) {
  localStorage.setItem(`last-seen:${log}`, JSON.stringify({ seq, hash }));
}

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}
