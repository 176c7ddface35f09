// The pages without a hand: the short code, the list of seats, and a score pad's sheet.

/** @import { Connection } from "./connection.js" */
/** @import { Pad, Seats } from "./protocol" */
import { button, element, text } from "./dom.js";
import { emblem } from "./pictures.js";
import { sheet } from "./sheet.js";
import { otherLanguages, setLanguage, word } from "./words.js";

/**
 * @param {Connection} connection
 * @param {import("./dom.js").Child[]} content
 */
export function page(connection, ...content) {
  const wordmark = element("img.wordmark", { src: "/wordmark.svg", alt: "Rentz" });
  return [
    element("header", {}, wordmark, ...languageButtons(connection)),
    element("div.body", {}, element("section.panel", {}, ...content)),
  ];
}

/** @param {Connection} connection */
export function languageButtons(connection) {
  return otherLanguages().map(({ code, name }) => {
    const choose = () => {
      setLanguage(code);
      connection.restart();
    };
    return button("plain", { lang: code }, choose, name);
  });
}

/** @param {Connection} connection */
export function codeForm(connection) {
  const attributes = { id: "code", inputmode: "numeric", autocomplete: "off", required: true };
  const field = /** @type {HTMLInputElement} */ (element("input", { ...attributes, maxlength: 9 }));
  const problem = element("p.problem", { role: "alert" });
  const form = element(
    "form",
    {},
    element("h1", {}, element("label", { for: "code" }, word("codeTitle"))),
    field,
    problem,
    element("button.gold", {}, word("join")),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    problem.textContent = "";
    if (!(await connection.join(field.value))) problem.textContent = word("codeWrong");
  });
  return form;
}

/**
 * @param {Seats} list
 * @param {Connection} connection
 */
export function seats(list, connection) {
  const buttons = list.seats.map((each) =>
    button(
      "plain.who",
      { "data-seat": each.seat, disabled: !each.isOffered },
      () => connection.say({ type: "sit", seat: each.seat }),
      emblem(each),
      text("b.name", each.name),
      text("small", each.note),
    ),
  );
  return [
    text("h1", list.title),
    element("p", { role: "status" }, list.note),
    list.canCancel && button("plain", {}, () => connection.say({ type: "leave" }), word("cancel")),
    element("div.seats", {}, ...buttons),
  ];
}

/** @param {Pad} open */
export function pad(open) {
  return [text("h1", word("scores")), sheet(open.sheet)];
}
