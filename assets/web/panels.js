// The panels over the felt: a question, and the result of a round or of the match.

/** @import { Contract, Question, Result } from "./protocol" */
import { button, element, text } from "./dom.js";
import { card, emblem, nameOf, points } from "./pictures.js";
import { mayBeDoubleTap } from "./taps.js";
import { word } from "./words.js";

/**
 * One without a title is a strip, which leaves the cards on the table in view.
 * @param {Question} asked
 * @param {(action: string, needsTwoTaps: boolean) => void} answer
 */
export function question(asked, answer) {
  const calls = asked.calls.map((call, index) => {
    const attributes = { "data-action": call.action, disabled: !call.isLegal };
    const look = index === 0 && asked.calls.length > 1 ? "gold" : "plain";
    return button(look, attributes, () => answer(call.action, mayBeDoubleTap()), call.label);
  });
  const tiles = asked.contracts.map((each) => tile(each, () => answer(each.action, true)));
  const lines = asked.lines.map((line) => text("p", line));
  if (!asked.title) return element("div.strip", {}, ...lines, ...calls);
  return element(
    `section.panel.question.${asked.isBlind ? "blind" : ""}`,
    {},
    text("h2", asked.title),
    ...lines,
    calls.length > 0 && element("div.buttons", {}, ...calls),
    text("h3", asked.contractsTitle),
    tiles.length > 0 && element("div.tiles", {}, ...tiles),
  );
}

/**
 * @param {Contract} contract
 * @param {() => void} pick
 */
function tile(contract, pick) {
  return button(
    `tile.${contract.isPositive ? "win" : "avoid"}`,
    { "data-action": contract.action, title: contract.goal },
    pick,
    element("span.art", {}, ...contract.art.slice(-3).map((each) => card(each))),
    text("b", contract.name),
    element("span.price", {}, points(contract.points), text("span", ` ${contract.pricedBy}`)),
  );
}

/** @param {Result} scored */
export function result(scored) {
  const head = element(
    "tr",
    {},
    element("td"),
    text("th", scored.caption),
    text("th", word("total")),
  );
  const rows = scored.rows.map((row) =>
    element(
      "tr",
      {},
      element(
        "th",
        { scope: "row" },
        element("div.who", {}, emblem(row), nameOf(row), text("small", row.detail)),
      ),
      row.points && element("td", {}, points(row.points)),
      text("td", row.total),
    ),
  );
  const payments = scored.payments.map((each) => text("li", each));
  return [
    text("h2", scored.title),
    element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
    payments.length > 0 && element("ul.payments", {}, ...payments),
    text("p", scored.text),
  ];
}
