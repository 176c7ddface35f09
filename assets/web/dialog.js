// The frame of whatever opens over the page, and the parts that such dialogs share.

/** @import { Child } from "./dom.js" */
import { button, element, text } from "./dom.js";
import { icon } from "./pictures.js";
import { word } from "./words.js";

const WAKING_MS = 700;

/**
 * @param {string} title
 * @param {(() => void) | null} close
 * @param {Child[]} content
 * @param {Child[]} footer It stays in view while the content scrolls.
 */
export function dialog(title, close, content, footer = []) {
  const head = element(
    "header",
    {},
    text("h2", title),
    close && button("tool", { "aria-label": word("close") }, close, icon("close")),
  );
  const attributes = { role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 };
  const foot = footer.length > 0 && element("footer", {}, ...footer);
  return element("section.panel", attributes, head, element("div.body", {}, ...content), foot);
}

/**
 * A question can open under a finger that is on its way, so its buttons wake after a moment.
 * @param {string} words
 * @param {(HTMLElement | "")[]} buttons
 */
export function question(words, ...buttons) {
  for (const each of buttons) {
    if (!each) continue;
    each.toggleAttribute("disabled", true);
    setTimeout(() => each.removeAttribute("disabled"), WAKING_MS);
  }
  return [text("p", words), element("div.buttons", {}, ...buttons)];
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} change
 */
export function toggle(label, isOn, change) {
  const flip = () => change(made.getAttribute("aria-checked") !== "true");
  const attributes = { role: "switch", "aria-checked": String(isOn) };
  const made = button("plain", attributes, flip, label, element("span.knob"));
  return made;
}
