// A sentence that answers a tap, or brings news, and then goes by itself.

import { byId } from "./dom.js";

const SHOWN_MS = 4000;
let timer = 0;

byId("notice").addEventListener("click", () => notify(""));

/** @param {string} words An empty text takes the notice away. */
export function notify(words) {
  clearTimeout(timer);
  byId("notice").textContent = words;
  if (words) timer = setTimeout(() => notify(""), SHOWN_MS);
}
