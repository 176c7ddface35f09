// Pictures that are drawn on a canvas. A browser's forced dark mode recolours any other kind,
// and then a black card has no rank or suit.

import { element } from "./dom.js";

const MOST_KEPT = 160;

/** @type {Map<string, Promise<HTMLImageElement>>} */
const images = new Map();
/** @type {Map<string, HTMLCanvasElement>} Drawing an SVG is slow, so each size of it is kept. */
const drawn = new Map();
const sizes = new ResizeObserver((entries) => entries.forEach(resize));

/**
 * A picture that takes its size from the styles. One of the class "icon" takes the text's colour.
 * @param {string} classes
 * @param {string} source
 * @param {string} name What a screen reader says. Without one, it passes the picture over.
 */
export function picture(classes, source, name = "") {
  const spoken = { role: "img", "aria-label": name || false, "aria-hidden": !name && "true" };
  const size = { width: 0, height: 0 };
  const canvas = element(`canvas.${classes}`, { "data-source": source, ...size, ...spoken });
  sizes.observe(canvas);
  return canvas;
}

/**
 * A picture that fails to load is asked for again the next time.
 * @param {string} source
 */
export function load(source) {
  const loading =
    images.get(source) ??
    new Promise((resolve) => {
      const image = new Image();
      image.addEventListener("load", () => resolve(image));
      image.addEventListener("error", () => images.delete(source));
      image.src = source;
    });
  images.set(source, loading);
  return loading;
}

/** @param {ResizeObserverEntry} entry */
async function resize({ target, contentRect }) {
  const canvas = /** @type {HTMLCanvasElement} */ (target);
  // Safari allows canvases only so much memory, and is slow to free that of a removed one.
  canvas.width = Math.ceil(contentRect.width * devicePixelRatio);
  canvas.height = Math.ceil(contentRect.height * devicePixelRatio);
  if (!canvas.isConnected) sizes.unobserve(canvas);
  const image = await load(canvas.dataset.source ?? "");
  const context = canvas.width && canvas.height ? canvas.getContext("2d") : null;
  if (!context) return;
  context.globalCompositeOperation = "copy";
  context.drawImage(atSize(image, canvas.width, canvas.height), 0, 0);
  if (canvas.classList.contains("icon")) {
    context.globalCompositeOperation = "source-in";
    context.fillStyle = getComputedStyle(canvas).color;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
}

/**
 * @param {HTMLImageElement} image
 * @param {number} width
 * @param {number} height
 */
function atSize(image, width, height) {
  const key = `${image.src} ${width} ${height}`;
  const kept = drawn.get(key);
  if (kept) return kept;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  if (drawn.size >= MOST_KEPT) drawn.clear();
  drawn.set(key, canvas);
  return canvas;
}
