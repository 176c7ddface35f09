// What the phone remembers: the table's key, its own secret name, and its own settings.
// People forward the address that they see, so the name that opens a hand is never part of it.

/** @typedef {"key" | "phone" | "language" | "awake"} Name */

/** @type {Map<Name, string>} */
const whileOpen = new Map();

/** @param {Name} name */
export function recall(name) {
  return whileOpen.get(name) ?? stored(name);
}

/**
 * @param {Name} name
 * @param {string} value
 */
export function remember(name, value) {
  whileOpen.set(name, value);
  if (name === "key") showInAddress(value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // The browser allows no storage, so after a reload this phone has to ask for its seat.
  }
}

/** Make up the phone's name if it has none, and take the key that the address came with. */
export function identify() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("phone", /^[0-9a-f]{32}$/.test(recall("phone")) ? recall("phone") : fresh);
  // That key is stored only once it has worked, so an old link cannot cost the right one.
  whileOpen.set("key", new URLSearchParams(location.search).get("key") || stored("key"));
  showInAddress(recall("key"));
}

/** Go back to the key that worked last. Returns whether that is another one. */
export function fallBackOnStoredKey() {
  const isOther = Boolean(stored("key")) && stored("key") !== recall("key");
  if (isOther) remember("key", stored("key"));
  return isOther;
}

/** @param {Name} name */
function stored(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key It only leads to the list of seats, as the QR code does. */
function showInAddress(key) {
  const search = key ? `?${new URLSearchParams({ key })}` : "";
  if (search !== location.search) history.replaceState(history.state, "", `/${search}`);
}
