// The frame of the pages without a hand, and the one that asks for the short code.

/** @import { Connection } from "./connection.js" */
import { picture } from "./canvas.js";
import { button, element } from "./dom.js";
import { otherLanguages, setLanguage, word } from "./words.js";

/**
 * @param {HTMLElement[]} tools
 * @param {import("./dom.js").Child[]} content
 */
export function page(tools, content) {
  const wordmark = picture("wordmark", "/wordmark.svg", "Rentz");
  return [
    element("header", {}, wordmark, ...tools),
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
