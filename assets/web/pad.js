// The page of a score pad: the sheet, and the ways to write on it.

/** @import { Child } from "./dom.js" */
/** @import { Overlays } from "./overlays.js" */
/** @import { Pad } from "./protocol" */
import { button, element, text } from "./dom.js";
import { EntryForm } from "./form.js";
import { menuAndRules } from "./menu.js";
import * as panels from "./panels.js";
import { sheet } from "./sheet.js";
import { word } from "./words.js";

export class PadPage {
  /** @param {Overlays} overlays */
  constructor(overlays) {
    this.overlays = overlays;
    /** @type {EntryForm | null} */
    this.form = null;
  }

  /**
   * Bring the dialogs up to date. A new form opens by itself.
   * @param {Pad} pad
   */
  showDialogs(pad) {
    const { overlays } = this;
    const { next, form } = pad;
    const isNew = form !== null && form.name !== this.form?.name;
    if (isNew || !form) this.form = form && new EntryForm(overlays, form);
    const contracts = next?.contracts ?? [];
    const tiles = () =>
      contracts.map((each) =>
        overlays.button("plain", each, each.label, text("small", each.text ?? "")),
      );
    overlays.show({
      contents: {
        ...menuAndRules(overlays, word("menu"), pad),
        contracts: next && { title: next.title, facts: next, make: tiles },
        form: (form && this.form?.content(form)) || null,
      },
      offers: [pad.correction, pad.rematch, ...pad.menu, ...contracts, ...(form?.waysOut ?? [])],
    });
    if (isNew) overlays.open("form");
  }

  /**
   * A form that was closed half filled waits here, so that Back loses nothing.
   * @param {Pad} pad
   * @returns {Child[]}
   */
  content(pad) {
    const { overlays } = this;
    const { next, form, correction } = pad;
    const open = (/** @type {string} */ name) => () => overlays.open(name);
    const waiting = form?.hasNews && [word("goOn"), text("small", form.title)];
    /** @type {(number: number, title: Child[]) => HTMLElement} */
    const corrector = (number, title) => {
      const offer = { ...correction, message: { ...correction.message, number } };
      return overlays.button("line", offer, ...title, text("span.spoken", correction.label));
    };
    return [
      pad.problem && element("p.problem", { role: "alert" }, pad.problem),
      pad.result && element("div.result", {}, ...panels.result(pad.result)),
      waiting && button("gold.stacked", {}, open("form"), ...waiting),
      !waiting && next && button("gold", {}, open("contracts"), next.label),
      pad.rematch && overlays.button("gold", pad.rematch),
      text("p", pad.note),
      sheet(pad.sheet, corrector),
    ];
  }
}
