// What everyone at the table can see: the contract, the players, and the cards in the middle.

/** @import { Columns, Heading, Plate, Trick } from "./protocol" */
import { element, text } from "./dom.js";
import { card, emblem, icon, nameOf, points } from "./pictures.js";
import { word } from "./words.js";

const CARD_ASPECT = 1.4;
const STRIP = 0.22 * CARD_ASPECT; // The part of a card that has its rank and suit, in card widths.
const WIDEST_CARD = 130;
const NARROWEST_WHOLE_CARD = 56;
const NARROWEST_WITH_TAG = 92;

/** @param {Heading} heading */
export function goal(heading) {
  const prices = heading.prices.map((price) =>
    element("span", {}, `${price.label} `, points(price.points)),
  );
  return [text("b.aim", heading.goal), ...prices];
}

/**
 * @param {Plate} player
 * @param {number} ownSeat
 */
export function plate(player, ownSeat) {
  const { place } = player;
  const spoken = { role: "img", "aria-label": place?.name ?? "" };
  const crown = element(
    "span.crown",
    { role: "img", "aria-label": word("chooser") },
    icon("crown"),
  );
  return element(
    `li.plate.${player.seat === ownSeat ? "own" : ""}`,
    { "aria-current": player.isOnTurn && "true" },
    emblem(player),
    player.isChooser && crown,
    nameOf(player),
    element(
      "div.figures",
      {},
      place && element(`span.place.${place.number > 1 ? "" : "first"}`, spoken, `${place.number}`),
      element("b.total", { title: word("total") }, player.total),
      element("span.round", {}, player.note || (player.points && points(player.points))),
    ),
  );
}

/**
 * The cards lie in the order of play, in one row or in two, whichever makes them larger.
 * @param {Trick} played
 * @param {{ width: number, height: number }} room
 */
export function trick(played, room) {
  const count = played.places.length;
  const names = played.places.some((place) => place.ending) ? 42 : 28; // One line, or two.
  const widthIn = (/** @type {number} */ rows) =>
    Math.min(room.width / Math.ceil(count / rows) - 8, (room.height / rows - names) / CARD_ASPECT);
  const rows = widthIn(2) > widthIn(1) ? 2 : 1;
  const width = Math.floor(Math.min(widthIn(rows), WIDEST_CARD));
  const places = played.places.map((place) =>
    element(
      `li.${place.tag ? "winning" : ""}`,
      {},
      place.face ? card(place.face.card, place.face.name) : element("div.slot", {}, emblem(place)),
      text(width < NARROWEST_WITH_TAG ? "span.spoken" : "span.tag", place.tag),
      nameOf(place),
    ),
  );
  const sizes = { "--card": `${width}px`, "--across": Math.ceil(count / rows) };
  return element(`ol.trick.${played.isTaken ? "taken" : ""}`, sizes, ...places);
}

/**
 * As on the screen, the opening card lies on top, and the others show a strip above or below it.
 * Where that would make the cards too small to read, every card shows only a strip.
 * @param {Columns} layout
 * @param {{ width: number, height: number }} room
 */
export function columns(layout, room) {
  const widthWith = (/** @type {number} */ opening) =>
    Math.floor(Math.min(room.width / 4 - 10, room.height / (opening + (layout.rows - 1) * STRIP)));
  const isTight = widthWith(CARD_ASPECT) < NARROWEST_WHOLE_CARD;
  const width = widthWith(isTight ? STRIP : CARD_ASPECT);
  const cards = layout.cards.map((each) => {
    const layer = layout.rows - Math.abs(each.row - layout.openingRow);
    const place = { "--column": each.column, "--row": each.row, "--layer": layer };
    return element(`div.${each.isLaid ? "laid" : "open"}`, place, card(each.card));
  });
  const sizes = { "--card": `${width}px`, "--rows": layout.rows };
  const described = { role: "img", "aria-label": layout.description };
  return element(`div.columns.${isTight ? "tight" : ""}`, { ...sizes, ...described }, ...cards);
}
