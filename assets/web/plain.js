// The pages without a hand: the short code, and a score pad's sheet.

/** @import { Connection } from "./connection.js" */
/** @import { Pad } from "./protocol" */
import { button, element, text } from "./dom.js";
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
  const field = /** @type {HTMLInputElement} */ (
    element("input", { ...attributes, maxlength: 15 })
  );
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
    problem.textContent = await connection.join(field.value);
  });
  return form;
}

/** @param {Pad} open */
export function pad(open) {
  return [text("h1", word("scores")), sheet(open.sheet)];
}
