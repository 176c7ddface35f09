// What opens over the whole table: the menu, the rules, the scores, and the question of an undo.

/** @import { Connection } from "./connection.js" */
/** @import { Child } from "./dom.js" */
/** @import { Play } from "./protocol" */
import { button, byId, element, fill, text } from "./dom.js";
import { icon } from "./pictures.js";
import { languageButtons } from "./plain.js";
import { sheet } from "./sheet.js";
import { word } from "./words.js";

/** @typedef {"menu" | "rules" | "scores"} Overlay */

export class Overlays {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {Play | null} */
    this.state = null;
    /** @type {Overlay | null} */
    this.opened = null;
    addEventListener("keydown", (event) => event.key === "Escape" && this.open(null));
  }

  /** @param {Overlay | null} overlay */
  open(overlay) {
    this.opened = overlay;
    this.show(this.state);
  }

  /** @param {Play | null} state */
  show(state) {
    this.state = state;
    const close = () => this.open(null);
    if (state?.vote) {
      const { vote } = state;
      fill("overlay", vote, () => dialog(word("undo"), null, this.vote(vote)));
    } else if (state && this.opened === "menu") {
      fill("overlay", state.me, () => dialog(state.me.name, close, this.menu()));
    } else if (state && this.opened === "rules") {
      fill("overlay", state.rules, () => dialog(word("rules"), close, rules(state.rules)));
    } else if (state && this.opened === "scores") {
      fill("overlay", state.sheet, () => dialog(word("scores"), close, [sheet(state.sheet)]));
    } else {
      fill("overlay", null, () => []);
    }
    const shown = byId("overlay").querySelector("section");
    byId("play").inert = Boolean(shown);
    if (!shown?.contains(document.activeElement)) shown?.focus();
  }

  /** @private */
  menu() {
    const leave = () => {
      this.open(null);
      this.connection.say({ type: "leave" });
    };
    return [
      button("plain", {}, () => this.open("rules"), icon("book"), word("rules")),
      button("plain", {}, () => this.open("scores"), icon("scores"), word("scores")),
      ...languageButtons(this.connection),
      button("plain", {}, leave, word("leave")),
    ];
  }

  /**
   * @private
   * @param {NonNullable<Play["vote"]>} asked
   */
  vote(asked) {
    const no = () => this.connection.say({ type: "no-undo" });
    const yes = () => this.connection.say({ type: "undo" });
    const buttons = asked.isAsked
      ? [button("plain", {}, no, word("disagree")), button("gold", {}, yes, word("agree"))]
      : [button("plain", {}, no, word("cancel"))];
    return [text("p", asked.text), element("div.buttons", {}, ...buttons)];
  }
}

/**
 * @param {string} title
 * @param {(() => void) | null} close
 * @param {Child[]} content
 */
function dialog(title, close, content) {
  const head = element(
    "header",
    {},
    text("h2", title),
    close && button("tool", { "aria-label": word("close") }, close, icon("close")),
  );
  const attributes = { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 };
  return [element("section.panel", attributes, head, element("div.body", {}, ...content))];
}

/** @param {Play["rules"]} chapters */
function rules(chapters) {
  return chapters.flatMap((chapter) => [
    text("h3", chapter.title),
    ...chapter.paragraphs.map((paragraph) => text("p", paragraph)),
  ]);
}
