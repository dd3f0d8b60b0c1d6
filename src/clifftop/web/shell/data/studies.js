/** The studies that this browser keeps. */

/** @import { Study } from "../models.js" */
/** @import { KeptStudy } from "./stored.js" */

import { forget, isFleeting, keptKeys, recall, remember } from "./storage.js";

const PREFIX = "study.";

/** @param {string} key */
export const keptStudy = (key) => recall(`study.${key}`, null);

/** @param {string} key @param {KeptStudy} kept @returns {boolean} whether it will outlast this tab */
export function keepStudy(key, kept) {
  remember(`study.${key}`, kept);
  return !isFleeting(`study.${key}`);
}

/** @param {string} key */
export const forgetStudy = (key) => forget(`study.${key}`);

export const newStudyKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Study} study @returns {string} its address */
export function keepNewStudy(study) {
  const key = newStudyKey();
  keepStudy(key, { study, at: 0, changed: Date.now() });
  return `#/study/${key}`;
}

/** The latest changed first. */
export const keptStudies = () =>
  keptKeys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .flatMap((key) => {
      const kept = keptStudy(key);
      return kept ? { key, ...kept } : [];
    })
    .sort((a, b) => b.changed - a.changed);

/** @param {string} game @param {string} position */
export const positionAddress = (game, position) =>
  `#/analysis/${game}/${encodeURIComponent(position)}`;
