// Keeping the screen on. A page on a home network has no Wake Lock, so it plays a silent video.

import { element } from "./dom.js";
import { recall, remember } from "./memory.js";

const REWIND_AFTER_SECONDS = 5;

// WebKit sleeps through a video that is muted or has `loop`, so this one is wound back by hand.
const video = /** @type {HTMLVideoElement} */ (
  element("video.spoken", {
    src: "/web/blank.mp4",
    preload: "none",
    playsinline: true,
    disableremoteplayback: true,
    "aria-hidden": "true",
  })
);
let isAtTable = false;

document.body.append(video);
video.addEventListener("timeupdate", () => {
  if (video.currentTime > REWIND_AFTER_SECONDS) video.currentTime = 0;
});
// A browser lets it start only during a tap, so each tap tries again.
addEventListener("click", follow, { capture: true });
document.addEventListener("visibilitychange", follow);

export function staysAwake() {
  return recall("awake") !== "no";
}

/** @param {boolean} isWanted */
export function setStaysAwake(isWanted) {
  remember("awake", isWanted ? "yes" : "no");
  follow();
}

/** @param {boolean} isNow Whether a table answers. Once it has gone, the phone may sleep. */
export function setAtTable(isNow) {
  if (isNow === isAtTable) return;
  isAtTable = isNow;
  follow();
}

function follow() {
  if (!isAtTable || !staysAwake() || document.hidden) video.pause();
  else if (video.paused) video.play().catch(() => {});
}
