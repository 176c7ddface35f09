// The cards, emblems and icons, which are the same files that the screen draws.

/** @import { Person, Points } from "./protocol" */
import { element } from "./dom.js";

const RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3"];

let deck = "";
/** @type {HTMLElement[]} */
const preloaded = [];

/**
 * Load the whole deck, so that no card arrives later than the move that shows it.
 * @param {string} name
 */
export function useDeck(name) {
  if (name === deck) return;
  deck = name;
  const cards = RANKS.flatMap((rank) => [..."SHCD"].map((suit) => card(rank + suit)));
  preloaded.splice(0, Infinity, card(null), ...cards);
}

/**
 * @param {string | null} notation Null is a card face down.
 * @param {string} name What a screen reader says.
 */
export function card(notation, name = "") {
  const src = notation ? `/cards/${deck}/${notation}.svg` : "/cards/back.svg";
  return element("img.card", { src, alt: name, draggable: "false" });
}

/** @param {Person} person */
export function emblem(person, name = "") {
  return element("img.emblem", { src: `/emblems/${person.emblem}.svg`, alt: name });
}

/** @param {string} name */
export function icon(name) {
  return element("span.icon", { "--icon": `url("/icons/${name}.svg")`, "aria-hidden": "true" });
}

/** @param {Points} amount */
export function points(amount) {
  return element(`b.points.${["loss", "even", "gain"][amount.sign + 1]}`, {}, amount.text);
}
