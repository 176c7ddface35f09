// The start of the page. It holds no rule of the game: it shows what the host sends.

/** @import { State } from "./protocol" */
import { Connection } from "./connection.js";
import { byId, fill, text } from "./dom.js";
import { identify } from "./memory.js";
import { useDeck } from "./pictures.js";
import * as plain from "./plain.js";
import { PlayPage } from "./play.js";
import { SeatList } from "./seats.js";
import { loadWords, word } from "./words.js";

const RELOAD_MS = 2000;

function start() {
  const connection = new Connection(showState, showTrouble);
  const play = new PlayPage(connection);
  const seatList = new SeatList(connection);

  /** @param {State} state */
  function showState(state) {
    byId("offline").hidden = true;
    useDeck(state.deck);
    if (state.view === "seats") showPlain(state, () => seatList.content(state));
    else if (state.view === "pad") showPlain(state, () => plain.pad(state));
    else {
      byId("plain").hidden = true;
      fill("plain", null, () => []);
      seatList.doubted = null;
      play.show(state);
    }
  }

  /** @param {import("./connection.js").Trouble} trouble */
  function showTrouble(trouble) {
    byId("offline").hidden = trouble === "no-key";
    fill("offline", trouble, () => [word(trouble === "closed" ? "closed" : "offline")]);
    if (trouble === "no-key") showPlain(trouble, () => [plain.codeForm(connection)]);
  }

  /**
   * @param {unknown} facts
   * @param {() => import("./dom.js").Child[]} make
   */
  function showPlain(facts, make) {
    play.show(null);
    byId("plain").hidden = false;
    fill("plain", facts, () => plain.page(connection, ...make()));
  }

  showPlain("connecting", () => [text("p", word("connecting"))]);
  connection.restart();
}

identify();
loadWords().then(start, () => setTimeout(() => location.reload(), RELOAD_MS));
