// Points that are typed, with their note. An iPhone's number keys have no minus, so it is a button.

/** @import { Person, Typed } from "./protocol" */
import { button, element, text } from "./dom.js";
import { emblem, nameOf } from "./pictures.js";
import { word } from "./words.js";

export class TypedPoints {
  /**
   * The fields are made once, so they keep what is typed while their form is closed.
   * @param {Typed} typed
   * @param {Person[]} people
   */
  constructor(typed, people) {
    this.typed = typed;
    this.note = input({ value: typed.note?.text ?? "", maxlength: typed.note?.longest ?? 0 });
    this.rows = people.map((person, seat) => {
      const start = typed.points[seat] ?? 0;
      const value = start ? Math.abs(start) : "";
      const digits = input({ value, inputmode: "numeric", "aria-label": person.name });
      const sign = button("plain", { "aria-label": word("sign") }, () =>
        setMinus(sign, !isMinus(sign)),
      );
      setMinus(sign, start ? start < 0 : typed.isLoss);
      digits.addEventListener("input", () => takeTypedSign(digits, sign));
      return { person, digits, sign };
    });
  }

  fields() {
    const { note } = this.typed;
    return [
      note && element("label", {}, text("small", note.label), this.note),
      ...this.rows.map(({ person, digits, sign }) =>
        element("div.typed", {}, emblem(person), nameOf(person), sign, digits),
      ),
    ];
  }

  /** What has been typed, or else a sentence about the field that now has the focus. */
  read() {
    const faulty = this.rows.find(
      ({ digits }) => !/^\d*$/.test(digits.value.trim()) || Number(digits.value) > this.typed.most,
    );
    faulty?.digits.focus();
    if (faulty) return this.typed.problem;
    const points = this.rows.map((row) => Number(row.digits.value) * (isMinus(row.sign) ? -1 : 1));
    return { note: this.note.value, points };
  }
}

/** @param {import("./dom.js").Attributes} attributes */
function input(attributes) {
  return /** @type {HTMLInputElement} */ (element("input", { autocomplete: "off", ...attributes }));
}

/** @param {Element} sign */
function isMinus(sign) {
  return sign.getAttribute("aria-pressed") === "true";
}

/**
 * @param {Element} sign
 * @param {boolean} isOn
 */
function setMinus(sign, isOn) {
  sign.setAttribute("aria-pressed", String(isOn));
  sign.textContent = isOn ? "−" : "+";
}

/**
 * A sign that is typed or pasted moves to the button.
 * @param {HTMLInputElement} digits
 * @param {Element} sign
 */
function takeTypedSign(digits, sign) {
  const [, typed, rest = ""] = digits.value.match(/^\s*([-−–+])(.*)/) ?? [];
  if (!typed) return;
  setMinus(sign, typed !== "+");
  digits.value = rest;
}
