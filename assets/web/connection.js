// The link to the host: states come as server-sent events, and messages go by POST.

/** @import { Message, State } from "./protocol" */
import { fallBackOnStoredKey, recall, remember } from "./memory.js";
import { notify } from "./notice.js";
import { language, word } from "./words.js";

const PING_MS = 4000;
const RETRY_MS = 400;
const FIRST_PATIENCE_MS = 1200;
const MOST_PATIENCE_MS = 5000;
const SENDING_TRIES = 8;
const FORBIDDEN = 403;
const TOO_MANY = 429;

/** @typedef {"offline" | "closed" | "no-key"} Trouble */

export class Connection {
  /**
   * @param {(state: State) => void} onState
   * @param {(trouble: Trouble) => void} onTrouble
   */
  constructor(onState, onTrouble) {
    this.onState = onState;
    this.onTrouble = onTrouble;
    /** @type {EventSource | null} */
    this.events = null;
    this.timer = 0;
    /** @type {Trouble} Why no state comes, if none does. */
    this.silence = "offline";
    this.patience = FIRST_PATIENCE_MS;
    // A phone that was locked may hold a dead connection and not know it, so start afresh.
    document.addEventListener("visibilitychange", () => this.restart());
    addEventListener("pageshow", (event) => event.persisted && this.restart());
    addEventListener("online", () => this.restart());
    setInterval(() => this.ping(), PING_MS);
  }

  restart() {
    this.patience = FIRST_PATIENCE_MS;
    this.connect();
  }

  /**
   * What comes of a message shows in the next state, and a failure in a notice. An answer names
   * its question, and an entry its form, so each is sent until it gets through, and counts once.
   * @param {Message} message
   */
  async say(message) {
    notify("");
    const most = ["answer", "write"].includes(message.type) ? SENDING_TRIES : 1;
    for (let tries = 1; tries <= most; tries++) {
      const response = await post(address("/say"), message);
      // A repeat is refused if an earlier try did arrive.
      if (response && !response.ok && tries === 1) notify(word("refused"));
      if (response) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    notify(word("lost"));
  }

  /**
   * Join with the short code from the screen. Returns why that failed, or an empty text.
   * @param {string} code
   */
  async join(code) {
    const response = await post("/code", { code });
    if (!response) return word("lost");
    if (!response.ok) return word(response.status === TOO_MANY ? "codeWait" : "codeWrong");
    remember("key", (await response.json()).key);
    this.restart();
    return "";
  }

  /** @private */
  connect() {
    this.close();
    if (!recall("key")) return this.onTrouble("no-key");
    if (document.hidden) return;
    this.events = new EventSource(`${address("/events")}&language=${language()}`);
    this.events.addEventListener("message", (event) => {
      clearTimeout(this.timer);
      this.silence = "offline";
      this.onState(JSON.parse(event.data));
    });
    this.events.addEventListener("open", () => remember("key", recall("key")));
    this.events.addEventListener("closed", () => {
      this.silence = "closed";
    });
    this.events.addEventListener("pong", () => clearTimeout(this.timer));
    this.events.addEventListener("error", () => this.recover());
    this.expectWithin(this.patience);
  }

  /**
   * The host answers on the stream, so each side learns that the other is still there.
   * @private
   */
  ping() {
    if (this.events?.readyState !== EventSource.OPEN) return;
    post(address("/say"), { type: "ping" });
    this.expectWithin(PING_MS / 2);
  }

  /**
   * @private
   * @param {number} ms
   */
  expectWithin(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.patience = Math.min(this.patience * 1.5, MOST_PATIENCE_MS);
      this.onTrouble(this.silence);
      this.connect();
    }, ms);
  }

  /**
   * A stream does not tell why it failed. If the host refused it, a message finds out the cause.
   * @private
   */
  async recover() {
    const wasRefused = this.events?.readyState === EventSource.CLOSED;
    this.close();
    const response = wasRefused ? await post(address("/say"), { type: "ping" }) : null;
    if (this.events) return; // It has been restarted meanwhile.
    if (response?.status === FORBIDDEN) {
      return fallBackOnStoredKey() ? this.connect() : this.onTrouble("no-key");
    }
    this.onTrouble(this.silence);
    this.timer = setTimeout(() => this.connect(), RETRY_MS);
  }

  /** @private */
  close() {
    clearTimeout(this.timer);
    this.events?.close();
    this.events = null;
  }
}

/** @param {string} path */
function address(path) {
  return `${path}?${new URLSearchParams({ key: recall("key"), phone: recall("phone") })}`;
}

/**
 * Returns null if no response came.
 * @param {string} url
 * @param {object} body
 */
async function post(url, body) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PING_MS / 2);
  try {
    const headers = { "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify(body), signal: giveUp.signal };
    return await fetch(url, request);
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
