// What opens over the whole table: the menu, the rules, the scores, and the question of an undo.

/** @import { Connection } from "./connection.js" */
/** @import { Play } from "./protocol" */
import { button, element, text } from "./dom.js";
import { icon } from "./pictures.js";
import { languageButtons } from "./plain.js";
import { word } from "./words.js";

/** @typedef {"menu" | "rules" | "scores"} Overlay */

/**
 * @param {string} title
 * @param {(() => void) | null} close
 * @param {import("./dom.js").Child[]} content
 */
export function dialog(title, close, ...content) {
  const head = element(
    "header",
    {},
    text("h2", title),
    close && button("tool", { "aria-label": word("close") }, close, icon("close")),
  );
  const attributes = { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 };
  return element("section.panel", attributes, head, element("div.body", {}, ...content));
}

/** @param {Play["rules"]} chapters */
export function rules(chapters) {
  return chapters.flatMap((chapter) => [
    text("h3", chapter.title),
    ...chapter.paragraphs.map((paragraph) => text("p", paragraph)),
  ]);
}

/**
 * @param {Connection} connection
 * @param {(overlay: Overlay | null) => void} open
 */
export function menu(connection, open) {
  const leave = () => {
    open(null);
    connection.say({ type: "leave" });
  };
  return [
    button("plain", {}, () => open("rules"), icon("book"), word("rules")),
    button("plain", {}, () => open("scores"), icon("scores"), word("scores")),
    ...languageButtons(connection),
    button("plain", {}, leave, word("leave")),
  ];
}

/**
 * @param {NonNullable<Play["vote"]>} asked
 * @param {Connection} connection
 */
export function vote(asked, connection) {
  const no = () => connection.say({ type: "no-undo" });
  const yes = () => connection.say({ type: "undo" });
  const buttons = asked.isAsked
    ? [button("plain", {}, no, word("disagree")), button("gold", {}, yes, word("agree"))]
    : [button("plain", {}, no, word("cancel"))];
  return [text("p", asked.text), element("div.buttons", {}, ...buttons)];
}
