// The score sheet.

/** @import { Child } from "./dom.js" */
/** @import { Sheet } from "./protocol" */
import { element, text } from "./dom.js";
import { emblem, icon, nameOf, points } from "./pictures.js";
import { word } from "./words.js";

/**
 * The totals come first and the newest round next, so that nobody has to scroll for them.
 * @param {Sheet} scores
 * @param {(line: number, title: Child[]) => HTMLElement} [corrector] The button that opens a line.
 */
export function sheet(scores, corrector) {
  const heads = scores.players.map((player) =>
    element("th", { scope: "col" }, emblem(player), nameOf(player)),
  );
  const totals = scores.totals.map((total) => text("b", total));
  const rounds = scores.rounds.map((round, line) => {
    const { chooser } = round;
    const title = [
      text("span", round.title),
      chooser && element("small.chooser", {}, emblem(chooser), nameOf(chooser)),
      text("span.neve", round.remark),
    ];
    return group(
      corrector ? corrector(line, [...title, icon("next")]) : element("div.line", {}, ...title),
      round.points.map((amount, seat) =>
        element("div", {}, points(amount), text("small", round.totals[seat] ?? "")),
      ),
    );
  });
  const places = scores.places.map((place) =>
    text(place.number > 1 ? "span" : "b.first", String(place.number)),
  );
  const shown = [scores, ...scores.rounds].flatMap((each) => each.totals);
  return element(
    "div.sheet",
    { "--seats": scores.players.length, "--digits": Math.max(4, ...shown.map((n) => n.length)) },
    text("p", scores.next),
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, ...heads)),
      scores.final && group(scores.final.title, scores.final.points.map(points), "sums"),
      group(word("total"), totals, "sums"),
      places.length > 0 && group(word("place"), places, "sums"),
      ...rounds.reverse(),
    ),
  );
}

/**
 * A row of numbers under a title of its own, since a phone has no room for a column of titles.
 * @param {Child} title
 * @param {Child[]} cells
 */
function group(title, cells, look = "") {
  return element(
    `tbody.${look}`,
    {},
    element("tr", {}, element("th", { scope: "rowgroup", colspan: cells.length }, title)),
    element("tr", {}, ...cells.map((cell) => element("td", {}, cell))),
  );
}
