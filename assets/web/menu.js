// The dialogs that a match and a score pad both have: the menu and the rules.

/** @import { Content, Overlays } from "./overlays.js" */
/** @import { Pad, Play } from "./protocol" */
import { setStaysAwake, staysAwake } from "./awake.js";
import { toggle } from "./dialog.js";
import { button, text } from "./dom.js";
import { icon } from "./pictures.js";
import { languageButtons } from "./plain.js";
import { word } from "./words.js";

/**
 * @param {Overlays} overlays
 * @param {string} title
 * @param {Pad | Play} state
 * @returns {Record<string, Content>}
 */
export function menuAndRules(overlays, title, { menu, rules }) {
  const awake = () => {
    const made = toggle(word("awake"), staysAwake(), (isOn) => {
      setStaysAwake(isOn);
      made.setAttribute("aria-checked", String(isOn));
    });
    return made;
  };
  const entries = () => [
    button("plain", {}, () => overlays.open("rules"), icon("book"), word("rules")),
    ...menu.map((offer) => overlays.button("plain", offer)),
    awake(),
    ...languageButtons(overlays.connection),
  ];
  const chapters = () =>
    rules.flatMap((chapter) => [
      text("h3", chapter.title),
      ...chapter.paragraphs.map((paragraph) => text("p", paragraph)),
    ]);
  return {
    menu: { title, facts: menu, make: entries },
    rules: { title: word("rules"), facts: rules, make: chapters },
  };
}

/**
 * A button that opens the dialog of this name, and has the icon of that name.
 * @param {Overlays} overlays
 * @param {"menu" | "scores"} name
 */
export function opener(overlays, name) {
  return button("tool", { "aria-label": word(name) }, () => overlays.open(name), icon(name));
}
