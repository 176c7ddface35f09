// What the finger did last, by which the page tells a tap that was meant from one that was not.

const DOUBLE_TAP_MS = 1000;
const DOUBLE_TAP_PIXELS = 40;
const CLICK_MS = 400; // A later click comes from a key or a screen reader, and not from that finger.

/** @type {PointerEvent | null} */
let last = null;
let isRepeat = false;
let liftedAt = -Infinity;
/** @type {WeakSet<Element>} */
let present = new WeakSet();

addEventListener(
  "pointerdown",
  (event) => {
    isRepeat =
      last !== null &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
    last = event;
    present = new WeakSet(document.querySelectorAll("button"));
  },
  { capture: true },
);
addEventListener(
  "pointerup",
  () => {
    liftedAt = performance.now();
  },
  { capture: true },
);
// iOS shows a button as pressed only on a page that listens to touches.
addEventListener("touchstart", () => {}, { passive: true });

/**
 * Whether a button has come onto the page during the tap that is just ending.
 * @param {Element} button
 */
export function cameUnderFinger(button) {
  return performance.now() - liftedAt < CLICK_MS && !present.has(button);
}

/** Whether the last tap may have been the second half of a double tap. */
export function mayBeDoubleTap() {
  return isRepeat && last !== null && performance.now() - last.timeStamp < DOUBLE_TAP_MS;
}
