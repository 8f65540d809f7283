// Request tokens. A request keeps its token until the site has answered, so that sending it again, even
// after a reload, gets the first result instead of a second roll.

const STORE = "unanswered";
const RETRY_MS = 5 * 60 * 1000;

function load() {
  const all = Object.entries(JSON.parse(sessionStorage.getItem(STORE)) ?? {});
  return Object.fromEntries(all.filter(([, sent]) => sent.until > Date.now()));
}

function save(requests) {
  sessionStorage.setItem(STORE, JSON.stringify(requests));
}

// crypto.randomUUID does not exist over plain HTTP.
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function tokenFor(request) {
  const requests = load();
  const token = requests[request]?.token ?? newToken();
  save({ ...requests, [request]: { token, until: Date.now() + RETRY_MS } });
  return token;
}

export function answered(request) {
  const requests = load();
  delete requests[request];
  save(requests);
}
