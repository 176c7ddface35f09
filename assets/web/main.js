// The start of the page. It holds no rule of the game: it shows what the host sends.

/** @import { State } from "./protocol" */
import { Connection } from "./connection.js";
import { byId, fill, text } from "./dom.js";
import { identify } from "./memory.js";
import { useDeck } from "./pictures.js";
import * as plain from "./plain.js";
import { PlayPage } from "./play.js";
import { loadWords, word } from "./words.js";

const RELOAD_MS = 2000;

function start() {
  const connection = new Connection(showState, showTrouble);
  const play = new PlayPage(connection);

  /** @param {State} state */
  function showState(state) {
    byId("offline").hidden = true;
    useDeck(state.deck);
    if (state.view === "seats") showPlain(state, () => plain.seats(state, connection));
    else if (state.view === "pad") showPlain(state, () => plain.pad(state));
    else {
      byId("plain").hidden = true;
      fill("plain", null, () => []);
      play.show(state);
    }
  }

  /** @param {"offline" | "no-key"} trouble */
  function showTrouble(trouble) {
    byId("offline").hidden = trouble !== "offline";
    fill("offline", null, () => [word("offline")]);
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
