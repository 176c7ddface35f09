// The list of seats. A tap on a name only asks, since the wrong name would show a hand.

/** @import { Connection } from "./connection.js" */
/** @import { Seats } from "./protocol" */
import { button, element, text } from "./dom.js";
import { emblem, nameOf } from "./pictures.js";
import { word } from "./words.js";

export class SeatList {
  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
    /** @type {number | null} The seat that has been tapped, and not yet confirmed. */
    this.doubted = null;
    this.rows = element("div.seats");
  }

  /** @param {Seats} list */
  content(list) {
    const cancel = () => this.connection.say({ type: "leave" });
    this.doubt(list, this.doubted);
    return [
      text("h1", list.title),
      element("p", { role: "status" }, list.note),
      list.canCancel && button("plain", {}, cancel, word("cancel")),
      this.rows,
    ];
  }

  /**
   * @private
   * @param {Seats} list
   * @param {number | null} seat
   */
  doubt(list, seat) {
    this.doubted = seat;
    const rows = list.seats.map((each) =>
      each.seat === seat && each.isOffered ? this.question(list, each) : this.row(list, each),
    );
    this.rows.replaceChildren(...rows);
  }

  /**
   * @private
   * @param {Seats} list
   * @param {Seats["seats"][number]} each
   */
  row(list, each) {
    const tap = () => {
      if (!each.question) return this.sit(each.seat);
      this.doubt(list, each.seat);
      /** @type {HTMLElement | null} */ (this.rows.querySelector(".doubt .plain"))?.focus({
        preventScroll: true,
      });
    };
    const attributes = { "data-seat": each.seat, disabled: !each.isOffered };
    const words = [nameOf(each), text("small", each.note)];
    return button("plain.who", attributes, tap, emblem(each), ...words);
  }

  /**
   * The question takes the place of the name, so the second half of a double tap lands on words.
   * @private
   * @param {Seats} list
   * @param {Seats["seats"][number]} each
   */
  question(list, each) {
    const no = button("plain", {}, () => this.doubt(list, null), word("no"));
    const sit = () => this.sit(each.seat);
    return element(
      "div.doubt",
      { role: "group", "aria-label": each.question },
      element("p", {}, emblem(each), text("b", each.question)),
      element(
        "div.buttons",
        {},
        no,
        button("gold", { "data-seat": each.seat }, sit, word("itIsMe")),
      ),
    );
  }

  /**
   * @private
   * @param {number} seat
   */
  sit(seat) {
    this.doubted = null;
    this.connection.say({ type: "sit", seat });
  }
}
