// The dialogs that a phone with a seat can open.

/** @import { Available, Overlays } from "./overlays.js" */
/** @import { Play } from "./protocol" */
import { element, text } from "./dom.js";
import { menuAndRules } from "./menu.js";
import { result } from "./panels.js";
import { pastTricks } from "./past_tricks.js";
import { sheet } from "./sheet.js";
import { word } from "./words.js";

/**
 * @param {Play & { deck: string }} state
 * @param {Overlays} overlays
 * @returns {Available}
 */
export function dialogsOf(state, overlays) {
  const { matchBefore, pastTricks: past, deck } = state;
  const scores = () => [
    matchBefore && element("div.result", {}, text("h3", word("lastMatch")), ...result(matchBefore)),
    sheet(state.sheet),
  ];
  return {
    contents: {
      ...menuAndRules(overlays, state.me.name, state),
      scores: { title: word("scores"), facts: [state.sheet, matchBefore], make: scores },
      past: past && { title: past.title, facts: [past, deck], make: () => pastTricks(past) },
    },
    offers: [state.offer, state.rematch, ...state.menu],
    request: state.request,
  };
}
