// The start of the page. It holds no rule of the game: it shows what the host sends.

/** @import { State } from "./protocol" */
import { setAtTable } from "./awake.js";
import { Connection } from "./connection.js";
import { byId, fill, text } from "./dom.js";
import { identify } from "./memory.js";
import { opener } from "./menu.js";
import { Overlays } from "./overlays.js";
import { PadPage } from "./pad.js";
import { useDeck } from "./pictures.js";
import * as plain from "./plain.js";
import { PlayPage } from "./play.js";
import { SeatList } from "./seats.js";
import { loadWords, word } from "./words.js";

/** @typedef {(facts: unknown, make: () => import("./dom.js").Child[]) => void} Show */

const RELOAD_MS = 2000;

function start() {
  const connection = new Connection(showState, showTrouble);
  const overlays = new Overlays(connection);
  const play = new PlayPage(connection, overlays);
  const pad = new PadPage(overlays);
  const seatList = new SeatList(connection);

  /** @param {State} state */
  function showState(state) {
    byId("offline").hidden = true;
    useDeck(state.deck);
    setAtTable(true);
    if (state.view === "seats") showWithoutMenu(state, () => seatList.content(state));
    else if (state.view === "pad") {
      const facts = { ...state, form: state.form?.hasNews && state.form.title };
      showPlain(facts, () => plain.page([opener(overlays, "menu")], pad.content(state)));
      pad.showDialogs(state);
    } else {
      byId("plain").hidden = true;
      fill("plain", null, () => []);
      seatList.doubted = null;
      play.show(state);
    }
  }

  /** @param {import("./connection.js").Trouble} trouble */
  function showTrouble(trouble) {
    setAtTable(false);
    byId("offline").hidden = trouble === "no-key";
    fill("offline", trouble, () => [word(trouble === "closed" ? "closed" : "offline")]);
    if (trouble === "no-key") showWithoutMenu(trouble, () => [plain.codeForm(connection)]);
  }

  /** @type {Show} */
  function showWithoutMenu(facts, make) {
    overlays.show({ contents: {}, offers: [] });
    showPlain(facts, () => plain.page(plain.languageButtons(connection), make()));
  }

  /** @type {Show} */
  function showPlain(facts, make) {
    play.show(null);
    byId("plain").hidden = false;
    fill("plain", facts, make);
  }

  showWithoutMenu("connecting", () => [text("p", word("connecting"))]);
  connection.restart();
}

identify();
loadWords().then(start, () => setTimeout(() => location.reload(), RELOAD_MS));
