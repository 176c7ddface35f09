// The score sheet.

/** @import { Sheet } from "./protocol" */
import { element, text } from "./dom.js";
import { emblem, points } from "./pictures.js";
import { word } from "./words.js";

/**
 * The totals come first and the newest round next, so that nobody has to scroll for them.
 * @param {Sheet} scores
 */
export function sheet(scores) {
  const heads = scores.players.map((player) =>
    element("th", { scope: "col" }, emblem(player), text("span.name", player.name)),
  );
  const totals = scores.totals.map((total) => text("b", total));
  const rounds = scores.rounds.map((round) =>
    group(
      [
        round.title,
        round.chooser && emblem(round.chooser),
        round.chooser && text("small", round.chooser.name),
        text("span.neve", round.remark),
      ],
      round.points.map((amount, seat) =>
        element("div", {}, points(amount), text("small", round.totals[seat] ?? "")),
      ),
    ),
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
      scores.final && group([scores.final.title], scores.final.points.map(points), "sums"),
      group([word("total")], totals, "sums"),
      ...rounds.reverse(),
    ),
  );
}

/**
 * A row of numbers under a title of its own, since a phone has no room for a column of titles.
 * @param {import("./dom.js").Child[]} title
 * @param {import("./dom.js").Child[]} cells
 */
function group(title, cells, look = "") {
  return element(
    `tbody.${look}`,
    {},
    element("tr", {}, element("th", { scope: "rowgroup", colspan: cells.length }, ...title)),
    element("tr", {}, ...cells.map((cell) => element("td", {}, cell))),
  );
}
