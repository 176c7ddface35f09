// What opens over the whole table: the menu, the rules, the scores, and a request to agree to.

/** @import { Connection } from "./connection.js" */
/** @import { Child } from "./dom.js" */
/** @import { Play } from "./protocol" */
import { button, byId, element, fill, text } from "./dom.js";
import { icon } from "./pictures.js";
import { languageButtons } from "./plain.js";
import { sheet } from "./sheet.js";
import { word } from "./words.js";

/** @typedef {"menu" | "rules" | "scores" | "leave"} Overlay */

const WAKING_MS = 700;

export class Overlays {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {Play | null} */
    this.state = null;
    /** @type {Overlay | null} */
    this.opened = null;
    addEventListener("keydown", (event) => event.key === "Escape" && this.open(null));
    addEventListener("popstate", () => this.open(history.state?.overlay ?? null));
    history.replaceState(null, ""); // After a reload nothing is open.
  }

  /**
   * An open overlay has an entry in the browser's history, so that Back closes it.
   * @param {Overlay | null} overlay
   */
  open(overlay) {
    if (overlay && history.state?.overlay) history.replaceState({ overlay }, "");
    else if (overlay) history.pushState({ overlay }, "");
    else if (this.opened && history.state?.overlay) history.back();
    this.opened = overlay;
    this.show(this.state);
  }

  /** @param {Play | null} state */
  show(state) {
    this.state = state;
    const close = () => this.open(null);
    if (state?.request) {
      const { request } = state;
      fill("overlay", request, () => dialog(request.title, null, this.request(request)));
    } else if (state && this.opened === "leave") {
      fill("overlay", "leave", () => dialog(word("leave"), close, this.leaving()));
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
    return [
      button("plain", {}, () => this.open("rules"), icon("book"), word("rules")),
      button("plain", {}, () => this.open("scores"), icon("scores"), word("scores")),
      ...languageButtons(this.connection),
      button("plain", {}, () => this.open("leave"), word("leave")),
    ];
  }

  /** @private */
  leaving() {
    const leave = () => {
      this.open(null);
      this.connection.say({ type: "leave" });
    };
    const stay = button("plain", {}, () => this.open(null), word("cancel"));
    return question(word("leaveQuestion"), stay, button("gold", {}, leave, word("leave")));
  }

  /**
   * @private
   * @param {NonNullable<Play["request"]>} asked
   */
  request(asked) {
    const reply = (/** @type {boolean} */ agrees) => () =>
      this.connection.say({ type: "reply", request: asked.name, agrees });
    const no = button("plain", {}, reply(false), asked.no);
    return question(asked.text, no, asked.yes && button("gold", {}, reply(true), asked.yes));
  }
}

/**
 * A question can open under a finger that is on its way, so its buttons wake after a moment.
 * @param {string} words
 * @param {(HTMLElement | "")[]} buttons
 */
function question(words, ...buttons) {
  for (const each of buttons) {
    if (!each) continue;
    each.toggleAttribute("disabled", true);
    setTimeout(() => each.removeAttribute("disabled"), WAKING_MS);
  }
  return [text("p", words), element("div.buttons", {}, ...buttons)];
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
