// The form on which a phone enters a round, a penalty or a bonus. The host works everything out.
// An answer only changes the marks, so no button is replaced under a quick finger.

/** @import { Content, Overlays } from "./overlays.js" */
/** @import { Answer, Form } from "./protocol" */
import { toggle } from "./dialog.js";
import { button, byId, element, text } from "./dom.js";
import { notify } from "./notice.js";
import { emblem, nameOf, points } from "./pictures.js";
import { TypedPoints } from "./typed_points.js";

export class EntryForm {
  /**
   * @param {Overlays} overlays
   * @param {Form} form
   */
  constructor(overlays, form) {
    this.overlays = overlays;
    this.name = form.name;
    this.showsMore = Boolean(form.more?.isOpen);
    /** @type {TypedPoints | null} */
    this.typed = null;
  }

  /**
   * @param {Form} form
   * @returns {Content}
   */
  content(form) {
    this.typed = form.typed && (this.typed ?? new TypedPoints(form.typed, form.people));
    const asked = form.questions.map(({ title, most }) => [title, most]);
    return {
      title: form.title,
      facts: [form.name, form.people, form.more, asked, Boolean(form.blind)],
      make: () => [
        element("p.remark"),
        form.blind &&
          toggle(form.blind.label, false, (isOn) => this.enter("blind", { value: +isOn })),
        form.more && this.more(form.more),
        ...form.questions.map((_, part) => this.question(form, part)),
        ...(this.typed?.fields() ?? []),
        element("div.buttons.ways-out"),
      ],
      makeFooter: () => [
        element("p", { role: "status" }),
        button("gold", { "data-action": "write" }, () => this.write()),
      ],
      update: () => this.update(form),
    };
  }

  /**
   * @private
   * @param {Form} form
   */
  update(form) {
    const part = (/** @type {string} */ selector) => byId("overlay").querySelector(selector);
    const say = (/** @type {string} */ selector, /** @type {string} */ words) =>
      part(selector)?.textContent === words || part(selector)?.replaceChildren(words);
    say(".remark", form.remark);
    say("footer p", form.status);
    say("footer button", form.write);
    part("footer p")?.classList.toggle("problem", form.isWrong);
    part("[role=switch]")?.setAttribute("aria-checked", String(form.blind?.isOn));
    const waysOut = form.waysOut.map((offer) => this.overlays.button("plain", offer));
    part(".ways-out")?.replaceChildren(...waysOut);
    const rows = byId("overlay").querySelectorAll(".answer");
    for (const [index, answer] of form.questions.flatMap((each) => each.answers).entries()) {
      if (rows[index]) mark(rows[index], answer);
    }
  }

  /**
   * @private
   * @param {NonNullable<Form["more"]>} more
   */
  more(more) {
    const lists = more.choices.map(({ field, label, options, chosen }) => {
      const entries = options.map((name, index) =>
        element("option", { selected: index === chosen }, name),
      );
      const list = /** @type {HTMLSelectElement} */ (element("select", {}, ...entries));
      list.addEventListener("change", () => this.enter(field, { value: list.selectedIndex }));
      return element("label", {}, text("small", label), list);
    });
    const fold = element(
      "details",
      { open: this.showsMore },
      text("summary", more.label),
      ...lists,
    );
    fold.addEventListener("toggle", () => {
      this.showsMore = fold.hasAttribute("open");
    });
    return fold;
  }

  /**
   * @private
   * @param {Form} form
   * @param {number} part
   */
  question(form, part) {
    const { title = "", most = null } = form.questions[part] ?? {};
    const rows = form.people.map((person, seat) => {
      const who = [emblem(person), nameOf(person), element("span.mark")];
      if (most === null)
        return button("plain.answer", {}, () => this.enter("name", { part, seat }), ...who);
      const keys = Array.from({ length: most + 1 }, (_, value) =>
        button("plain", {}, () => this.enter("count", { part, seat, value }), String(value)),
      );
      const named = { role: "group", "aria-label": person.name };
      return element("div.answer", named, ...who, element("div.keys", {}, ...keys));
    });
    return element(
      "div.answers",
      { role: "group", "aria-label": title },
      text("h3", title),
      ...rows,
    );
  }

  /**
   * @private
   * @param {string} field
   * @param {{ value?: number, part?: number, seat?: number }} numbers
   */
  enter(field, numbers) {
    this.overlays.connection.say({ type: "enter", form: this.name, field, ...numbers });
  }

  /** @private */
  write() {
    const typed = this.typed ? this.typed.read() : { note: "", points: [] };
    if (typeof typed === "string") return notify(typed);
    this.overlays.connection.say({ type: "write", form: this.name, ...typed });
  }
}

/**
 * @param {Element} row
 * @param {Answer} answer
 */
function mark(row, answer) {
  row.classList.toggle("worked-out", answer.isWorkedOut);
  row
    .querySelector(".mark")
    ?.replaceChildren(answer.mark, answer.points ? points(answer.points) : "");
  if (row.matches("button")) row.setAttribute("aria-pressed", String(Boolean(answer.mark)));
  for (const [count, key] of row.querySelectorAll(".keys button").entries()) {
    key.setAttribute("aria-pressed", String(count === answer.count));
  }
}
