// Which dialog is open over the page: a request to agree to, a question before an offer is
// taken, or one of those that the page has, such as the menu.

/** @import { Connection } from "./connection.js" */
/** @import { Child } from "./dom.js" */
/** @import { Offer, Play } from "./protocol" */
import { dialog, question } from "./dialog.js";
import { button, byId, fill } from "./dom.js";
import { word } from "./words.js";

/**
 * @typedef {object} Content What a dialog shows.
 * @property {string} title
 * @property {unknown} facts All that it is made from. It is made again when they change.
 * @property {() => Child[]} make
 * @property {() => Child[]} [makeFooter]
 * @property {() => void} [update] Changes what has been made, without replacing it.
 */

/**
 * @typedef {object} Available What a page has at present.
 * @property {Record<string, Content | null>} contents
 * @property {(Offer | null)[]} offers
 * @property {Play["request"]} [request]
 */

export class Overlays {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {Available} */
    this.available = { contents: {}, offers: [] };
    this.opened = "";
    /** @type {Offer | null} The offer whose question is being asked. */
    this.doubted = null;
    this.isGoingBack = false;
    addEventListener("keydown", (event) => event.key === "Escape" && this.open(""));
    addEventListener("popstate", () => {
      const wasOurs = this.isGoingBack;
      this.isGoingBack = false;
      if (wasOurs) this.draw();
      else this.open("");
    });
    history.replaceState(null, ""); // After a reload nothing is open.
  }

  /** @param {Available} available Whatever is open, and is no longer among it, closes. */
  show(available) {
    this.available = available;
    if (!available.contents[this.opened]) this.opened = "";
    if (!available.offers.some((each) => each?.label === this.doubted?.label)) this.doubted = null;
    this.draw();
  }

  /** @param {string} name An empty one closes the dialog. */
  open(name) {
    this.opened = name;
    this.doubted = null;
    this.draw();
  }

  /**
   * @param {string} look
   * @param {Offer} offer
   * @param {Child[]} children What the button shows, if not the offer's label.
   */
  button(look, offer, ...children) {
    const tap = () => (offer.question ? this.doubt(offer) : this.take(offer));
    const shown = children.length ? children : [offer.label];
    return button(look, { "data-action": offer.action || false }, tap, ...shown);
  }

  /**
   * @private
   * @param {Offer} offer
   */
  take(offer) {
    this.open("");
    this.connection.say(offer.message);
  }

  /**
   * @private
   * @param {Offer | null} offer
   */
  doubt(offer) {
    this.doubted = offer;
    this.draw();
  }

  /** @private */
  draw() {
    const { doubted, available } = this;
    const { request } = available;
    const content = available.contents[this.opened];
    if (request) fill("overlay", request, () => [this.request(request)]);
    else if (doubted) fill("overlay", doubted, () => [this.confirmation(doubted)]);
    else if (content) {
      const { title, facts, make, makeFooter, update } = content;
      const close = () => this.open("");
      fill("overlay", [title, facts], () => [dialog(title, close, make(), makeFooter?.())]);
      update?.();
    } else fill("overlay", null, () => []);
    const shown = byId("overlay").querySelector("section");
    byId("overlay").className = request || doubted ? "" : this.opened;
    document.body.classList.toggle("confirming", Boolean(doubted));
    byId("play").inert = byId("plain").inert = Boolean(shown);
    if (!shown?.contains(document.activeElement)) shown?.focus();
    this.followInHistory(Boolean(doubted || content));
  }

  /**
   * An open dialog has an entry in the browser's history, so that Back closes it.
   * @private
   * @param {boolean} isOpen
   */
  followInHistory(isOpen) {
    if (this.isGoingBack || isOpen === Boolean(history.state?.isOpen)) return;
    this.isGoingBack = !isOpen;
    if (isOpen) history.pushState({ isOpen }, "");
    else history.back();
  }

  /**
   * @private
   * @param {Offer} offer
   */
  confirmation(offer) {
    const stay = () => this.doubt(null);
    const yes = this.button("gold", { ...offer, question: "" });
    const buttons = question(offer.question, button("plain", {}, stay, word("cancel")), yes);
    return dialog(offer.label, stay, buttons);
  }

  /**
   * @private
   * @param {NonNullable<Play["request"]>} asked
   */
  request(asked) {
    const reply = (/** @type {boolean} */ agrees) => () =>
      this.connection.say({ type: "reply", request: asked.name, agrees });
    const no = button("plain", {}, reply(false), asked.no);
    const yes = asked.yes && button("gold", {}, reply(true), asked.yes);
    return dialog(asked.title, null, question(asked.text, no, yes));
  }
}
