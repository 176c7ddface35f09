// What the phone remembers: the table's key, its own secret name, and its language.
// Each is kept in the address too, because an iPhone's code scanner has no lasting storage.

/** @typedef {"key" | "phone" | "language"} Name */

/** @param {Name} name */
export function recall(name) {
  const inAddress = new URLSearchParams(location.search).get(name);
  try {
    return inAddress ?? localStorage.getItem(name) ?? "";
  } catch {
    return inAddress ?? "";
  }
}

/**
 * @param {Name} name
 * @param {string} value
 */
export function remember(name, value) {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  history.replaceState(null, "", address);
  try {
    localStorage.setItem(name, value);
  } catch {
    // The browser allows no storage, so the address has to do.
  }
}

/** Make up the phone's name if it has none, and keep the key that the address came with. */
export function identify() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const fresh = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("key", recall("key"));
  remember("phone", /^[0-9a-f]{32}$/.test(recall("phone")) ? recall("phone") : fresh);
}
