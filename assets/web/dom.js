// Making elements. Every text goes in as a text node, so a name can never become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean>} Attributes */

import { cameUnderFinger } from "./taps.js";

/**
 * @param {string} kind A tag and its classes, such as "p.note".
 * @param {Attributes} attributes Those that are false are left out.
 * @param {Child[]} children
 */
export function element(kind, attributes = {}, ...children) {
  const [tag = "div", ...classes] = kind.split(".");
  const made = document.createElement(tag);
  made.className = classes.filter(Boolean).join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) made.style.setProperty(name, String(value));
    else if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...present(children));
  return made;
}

/**
 * An element that holds only a text, or nothing if the text is empty.
 * @param {string} kind
 * @param {string} words
 */
export function text(kind, words) {
  return words ? element(kind, {}, words) : null;
}

/**
 * @param {string} classes Such as "gold.wide".
 * @param {Attributes} attributes
 * @param {() => unknown} act
 * @param {Child[]} children
 */
export function button(classes, attributes, act, ...children) {
  const made = element(`button.${classes}`, { type: "button", ...attributes }, ...children);
  made.addEventListener("click", (event) => {
    if (!(event.isTrusted && event.detail && cameUnderFinger(made))) act();
  });
  return made;
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/** @type {Map<string, string>} */
const shown = new Map();
/** The parts that keep their place when they are filled again, since people read down them. */
const scrolled = new Set(["plain", "overlay"]);

/**
 * Fill a part of the page, unless what it shows is unchanged. So the rest of the page keeps its
 * focus and its scrolling, and a button is not replaced under a finger.
 * @param {string} id
 * @param {unknown} facts All that the part depends on, apart from the language.
 * @param {() => Child[]} make
 */
export function fill(id, facts, make) {
  const now = JSON.stringify([document.documentElement.lang, facts]);
  if (shown.get(id) === now) return;
  shown.set(id, now);
  const scrolling = () => [...byId(id).querySelectorAll("section, .body")];
  const label = () => byId(id).firstElementChild?.getAttribute("aria-label");
  const [labelBefore, offsets] = [
    label(),
    scrolled.has(id) ? scrolling().map((e) => e.scrollTop) : [],
  ];
  byId(id).replaceChildren(...present(make()));
  if (label() !== labelBefore) return;
  for (const [index, each] of scrolling().entries()) {
    if (offsets[index]) each.scrollTop = offsets[index];
  }
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}
