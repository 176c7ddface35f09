// The player's own cards. The host says which are legal, and why the others are not.

/** @import { Hand } from "./protocol" */
import { button, element } from "./dom.js";
import { card } from "./pictures.js";

/**
 * @param {Hand} held
 * @param {(card: Hand["cards"][number]) => void} onTap
 */
export function hand(held, onTap) {
  const count = held.faceDown + held.cards.length;
  const place = (/** @type {number} */ index) => ({ "--offset": index - (count - 1) / 2 });
  const backs = Array.from({ length: held.faceDown }, (_, index) =>
    element("li", place(index), card(null)),
  );
  const faces = held.cards.map((each, index) => {
    const attributes = {
      "data-action": each.card,
      "aria-label": each.name,
      title: each.whyNot || false,
      disabled: !each.isLegal,
    };
    const pressable = button("", attributes, () => onTap(each), card(each.card));
    const item = element(`li.${each.whyNot ? "illegal" : ""}`, place(index), pressable);
    // A disabled button gets no taps, so they are caught behind it.
    if (!each.isLegal) item.addEventListener("click", () => onTap(each));
    return item;
  });
  return [...backs, ...faces];
}
