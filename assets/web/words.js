// The page's language, and the few words that it says by itself.

/** @import { Word } from "./protocol" */
import { recall, remember } from "./memory.js";

/** @type {Record<string, Record<Word, string>>} */
let catalogue = {};

/** Start in the language that was chosen on this phone, or else in the browser's. */
export async function loadWords() {
  catalogue = await (await fetch("/words.json")).json();
  const wanted = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  document.documentElement.lang = wanted.find((code) => code in catalogue) ?? "en";
}

export function language() {
  return document.documentElement.lang;
}

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
  remember("language", code);
}

/** Every language but the present one, each under its own name. */
export function otherLanguages() {
  const others = Object.entries(catalogue).filter(([code]) => code !== language());
  return others.map(([code, words]) => ({ code, name: words.language }));
}

/** @param {Word} name */
export function word(name) {
  return catalogue[language()]?.[name] ?? "";
}
