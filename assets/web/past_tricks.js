// The tricks that are over, and the tracker.

/** @import { PastTricks } from "./protocol" */
import { element, text } from "./dom.js";
import { card, emblem, icon, nameOf } from "./pictures.js";

/** @param {PastTricks} past */
export function pastTricks(past) {
  const suits = past.suits.map((suit) =>
    element(
      `li.${suit.icon}`,
      {},
      icon(suit.icon, suit.name),
      element(
        "p",
        {},
        ...suit.ranks.map((rank) => text(rank.scores ? "b" : "span", `${rank.text} `)),
        text("small", suit.note),
      ),
    ),
  );
  return [suits.length > 0 && element("ul.tracker", {}, ...suits), ...past.tricks.flatMap(trick)];
}

/** @param {PastTricks["tricks"][number]} taken */
function trick(taken) {
  const plays = taken.places.map((place) =>
    element(
      `li.${place.tag ? "winning" : ""}`,
      {},
      place.face && card(place.face.card, place.face.name),
      element("div", {}, emblem(place), nameOf(place), text("small", place.tag)),
    ),
  );
  return [text("h3", taken.title), element("ol.past", {}, ...plays)];
}
