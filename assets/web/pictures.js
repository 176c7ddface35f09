// Cards, emblems, icons, names and points. The pictures are the files that the screen draws.

/** @import { Person, Points } from "./protocol" */
import { load, picture } from "./canvas.js";
import { element, text } from "./dom.js";

const RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3"];

let deck = "";

/**
 * Load the whole deck, so that no card arrives later than the move that shows it.
 * @param {string} name
 */
export function useDeck(name) {
  if (name === deck) return;
  deck = name;
  const cards = RANKS.flatMap((rank) => [..."SHCD"].map((suit) => rank + suit));
  for (const notation of [null, ...cards]) load(cardSource(notation));
}

/**
 * @param {string | null} notation Null is a card face down.
 * @param {string} name What a screen reader says.
 */
export function card(notation, name = "") {
  return picture("card", cardSource(notation), name);
}

/** @param {string | null} notation */
function cardSource(notation) {
  return notation ? `/cards/${deck}/${notation}.svg` : "/cards/back.svg";
}

/** @param {Person} person */
export function emblem(person) {
  return picture("emblem", `/emblems/${person.emblem}.svg`);
}

/** @param {string} name */
export function icon(name, spoken = "") {
  return picture("icon", `/icons/${name}.svg`, spoken);
}

/**
 * A name on one line. Where that is too short, the ending that tells it from others stays.
 * @param {Person} person
 */
export function nameOf({ name, ending }) {
  const start = name.slice(0, name.length - ending.length);
  return element("span.name", { dir: "auto" }, text("span", start), text("span.ending", ending));
}

/** @param {Points} amount */
export function points(amount) {
  return element(`b.points.${["loss", "even", "gain"][amount.sign + 1]}`, {}, amount.text);
}
