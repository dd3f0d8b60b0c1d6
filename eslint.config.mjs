/** What Biome cannot check: the oldest browsers, words outside the catalogue, types in comments, layers. */

import css from "@eslint/css";
import browsers from "./scripts/eslint/browsers.mjs";
import jsdoc from "./scripts/eslint/jsdoc.mjs";
import words from "./scripts/eslint/words.mjs";

/** The shell's folders, lowest first. Each imports only from the rows above its own. */
const LAYERS = [
  ["widgets"],
  ["data"],
  ["stage", "settings", "sharing"],
  ["players", "hexmap"],
  ["manual", "setup"],
  ["seats"],
  ["notices", "results"],
  ["play"],
  ["club", "exercises"],
  ["home", "study", "tournaments"],
];
/** All of the shell that a game's folder may import. */
const FOR_GAMES = ["widgets", "stage", "hexmap", "manual"];

/** @param {string} files @param {string} regex of the paths that they may not import */
const restricted = (files, regex) => ({
  files: [`src/clifftop/web/${files}.js`],
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex, message: "Imports point one way." }] },
    ],
  },
});

export default [
  { plugins: { css, browsers, jsdoc }, rules: { "browsers/supported": "error" } },
  { files: ["**/*.css"], language: "css/css" },
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2022 } },
  {
    files: ["src/clifftop/web/**/*.js"],
    rules: { "jsdoc/no-any": "error", "no-restricted-syntax": ["error", ...words] },
  },
  restricted("!(shell|standalone)/*", `^\\.\\./(?!shell/(${FOR_GAMES.join("|")})/)`),
  restricted("!(shell)/*/*", `^\\.\\./\\.\\./(?!shell/(${FOR_GAMES.join("|")})/)`),
  ...LAYERS.flatMap((row, level) =>
    row.map((folder) =>
      restricted(`shell/${folder}/*`, `^\\.\\./(?!(${LAYERS.slice(0, level).flat().join("|")})/)`),
    ),
  ),
];
