// The panels over the felt: a question, and the result of a round or of the match.

/** @import { Contract, Question, Result } from "./protocol" */
import { button, element, text } from "./dom.js";
import { card, emblem, points } from "./pictures.js";
import { mayBeDoubleTap } from "./taps.js";
import { word } from "./words.js";

/**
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
  const kind = asked.isBlind ? "blind" : asked.title ? "" : "slim";
  return element(
    `section.panel.question.${kind}`,
    {},
    text("h2", asked.title),
    ...asked.lines.map((line) => text("p", line)),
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
    text("b.name", contract.name),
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
        element("div.who", {}, emblem(row), text("b.name", row.name), text("small", row.detail)),
      ),
      row.points && element("td", {}, points(row.points)),
      text("td", row.total),
    ),
  );
  return element(
    "section.panel.result",
    {},
    text("h2", scored.title),
    element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows)),
    text("p", scored.text),
  );
}
