// The page of a phone that has a seat. It puts the parts together, and keeps what is only
// this page's business: the raised card or button, and the answer that is on its way.

/** @import { Connection } from "./connection.js" */
/** @import { Overlays } from "./overlays.js" */
/** @import { Hand, Play } from "./protocol" */
import { button, byId, element, fill, text } from "./dom.js";
import * as felt from "./felt.js";
import { hand } from "./hand.js";
import { dialogsOf } from "./match_dialogs.js";
import { opener } from "./menu.js";
import { notify } from "./notice.js";
import * as panels from "./panels.js";
import { icon } from "./pictures.js";
import { word } from "./words.js";

const VIBRATION_MS = [90, 60, 90];

export class PlayPage {
  /**
   * @param {Connection} connection
   * @param {Overlays} overlays
   */
  constructor(connection, overlays) {
    this.connection = connection;
    /** @type {(Play & { deck: string }) | null} */
    this.state = null;
    this.overlays = overlays;
    this.raised = "";
    this.isHintClosed = false;
    this.isAnswering = false;
    new ResizeObserver(() => this.draw()).observe(byId("felt"));
  }

  /** @param {(Play & { deck: string }) | null} state Null while another page is shown. */
  show(state) {
    const before = this.state;
    this.state = state;
    if (state?.asked !== before?.asked) {
      this.raised = "";
      this.isAnswering = this.isHintClosed = false;
    }
    if (before && state?.notice && state.notice.name !== before.notice?.name) {
      notify(state.notice.text);
    }
    const isCalled = state?.asked && state.asked !== before?.asked;
    if (isCalled || (state?.request?.yes && state.request.name !== before?.request?.name))
      vibrate();
    byId("play").hidden = !state;
    document.body.classList.toggle("asked", Boolean(state?.asked));
    if (state) this.overlays.show(dialogsOf(state, this.overlays));
    this.draw();
  }

  /** @private */
  draw() {
    if (!this.state) return;
    this.drawTable(this.state);
    this.drawTurn(this.state);
    this.drawHand(this.state);
  }

  /**
   * @private
   * @param {Play & { deck: string }} state
   */
  drawTable(state) {
    const { heading, plates, me, trick, columns, question, result, deck } = state;
    const { overlays } = this;
    fill("heading", [heading.title, heading.neve, heading.progress], () => [
      opener(overlays, "menu"),
      button(
        "contract",
        { title: word("rules") },
        () => this.overlays.open("rules"),
        element("b", {}, text("span", heading.title), text("span.neve", heading.neve)),
        text("small", heading.progress),
      ),
      opener(overlays, "scores"),
    ]);
    byId("plates").dataset.seats = String(plates.length);
    fill("plates", [plates, me], () => plates.map((each) => felt.plate(each, me.seat)));
    fill("goal", [heading.goal, heading.prices], () => felt.goal(heading));
    byId("stage").classList.toggle("tricks", Boolean(trick));
    fill("news", state.news, () => [state.news]);
    const past = state.pastTricks?.title ?? "";
    const showPast = () => overlays.open("past");
    fill("past", past, () => [
      past && button("tool", { "aria-label": past }, showPast, icon("trick")),
    ]);
    const ask = () => question && panels.question(question, (...tap) => this.choose(...tap));
    const inStrip = question?.title ? null : question;
    fill("panel", [!inStrip && question, result, result && past, deck], () => [
      !inStrip && ask(),
      result &&
        element(
          "section.panel.result",
          {},
          ...panels.result(result),
          past && button("plain", {}, showPast, past),
        ),
    ]);
    const { offer } = state;
    byId("play").classList.toggle("offering", Boolean(inStrip || offer));
    byId("play").classList.toggle("picking-blind", Boolean(question?.isBlind));
    fill("offer", [inStrip, offer], () => [
      inStrip && ask(),
      offer &&
        element("div.strip", {}, text("p", offer.text ?? ""), overlays.button("plain", offer)),
    ]);
    const room = { width: byId("felt").clientWidth, height: byId("felt").clientHeight };
    fill("felt", [trick, columns, room, deck], () => [
      trick && felt.trick(trick, room),
      columns && felt.columns(columns, room),
    ]);
  }

  /**
   * @private
   * @param {Play} state
   */
  drawTurn(state) {
    const { asked, hasHints, canContinue, result, rematch } = state;
    const hint = this.isHintClosed ? null : state.hint;
    const isCard = state.hand.cards.some((each) => each.card === this.raised);
    const status = this.raised ? word(isCard ? "tapAgain" : "tapAgainToChoose") : state.status;
    const tool = (/** @type {"hint" | "undo"} */ type, /** @type {boolean} */ isOn) => {
      const attributes = { "aria-label": word(type), disabled: !isOn };
      if (type === "hint")
        return button("tool", attributes, () => this.showHint(true), icon("bulb"));
      return button(
        "tool",
        attributes,
        () => this.connection.say({ type, move: state.undo }),
        icon(type),
      );
    };
    fill("status", [status, Boolean(asked)], () => [asked && icon("go"), status]);
    const goOn = () => this.connection.say({ type: "continue" });
    fill("onward", [canContinue, rematch], () => [
      rematch && this.overlays.button("gold", rematch),
      canContinue && button("gold", { "data-action": "continue" }, goOn, word("continue")),
    ]);
    fill("tools", [hasHints, Boolean(asked), state.undo, Boolean(result)], () => [
      hasHints && !result && tool("hint", Boolean(asked)),
      (state.undo || !result) && tool("undo", Boolean(state.undo)),
    ]);
    const close = () => this.showHint(false);
    byId("play").classList.toggle("hinting", Boolean(hint));
    fill("hint", hint, () => [
      hint && element("p", {}, text("b", hint.title), hint.text),
      hint && button("tool", { "aria-label": word("close") }, close, icon("close")),
    ]);
  }

  /**
   * @private
   * @param {boolean} isWanted
   */
  showHint(isWanted) {
    this.isHintClosed = !isWanted;
    if (isWanted && !this.state?.hint) this.connection.say({ type: "hint" });
    this.draw();
  }

  /**
   * @private
   * @param {Play & { deck: string }} state
   */
  drawHand(state) {
    const { result, deck } = state;
    byId("hand").setAttribute("aria-label", word("hand"));
    fill("hand", [state.hand, Boolean(result), deck], () =>
      result ? [] : hand(state.hand, (card) => this.tap(card)),
    );
    byId("play").classList.toggle("scored", Boolean(result));
    byId("play").classList.toggle("answering", this.isAnswering);
    for (const each of byId("play").querySelectorAll("[data-action]")) {
      const action = each.getAttribute("data-action");
      const isNews = action === state.hint?.action && !each.classList.contains("hinted");
      each.classList.toggle("hinted", action === state.hint?.action);
      if (isNews && byId("panel").contains(each)) each.scrollIntoView({ block: "nearest" });
      each.classList.toggle("raised", action === this.raised);
    }
  }

  /**
   * @private
   * @param {Hand["cards"][number]} card
   */
  tap(card) {
    if (card.isLegal) return this.choose(card.card, true);
    if (!this.isAnswering) this.raised = "";
    notify(card.whyNot || word("notNow"));
    this.draw();
  }

  /**
   * @private
   * @param {string} action
   * @param {boolean} needsTwoTaps The first then only raises it.
   */
  choose(action, needsTwoTaps) {
    if (action === this.raised || !needsTwoTaps) return this.answer(action);
    if (this.isAnswering) return;
    this.raised = action;
    notify("");
    this.draw();
  }

  /**
   * @private
   * @param {string} action
   */
  async answer(action) {
    const question = this.state?.asked;
    if (!question || this.isAnswering) return;
    this.isAnswering = true;
    this.draw();
    await this.connection.say({ type: "answer", question, action });
    if (question === this.state?.asked) {
      this.isAnswering = false;
      this.draw();
    }
  }
}

/** An iPhone cannot, and other browsers complain of a page that has not been touched yet. */
function vibrate() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(VIBRATION_MS);
}
