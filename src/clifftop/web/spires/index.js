/** Spires, as the shell asks for it. */

/** @import { GameUi } from "../shell/types.js" */
/** @import { Spires } from "./types.js" */

import { msg } from "../shell/widgets/messages.js";
import { SpiresBoard } from "./board.js";
import { talentOf } from "./talents/badges.js";
import { GALLERY_TITLE, openGallery, talentButton } from "./talents/gallery.js";
import { describeOptions, optionFields } from "./talents/options.js";

const PIECES = [
  [msg("Level-1 tiers"), "level_1"],
  [msg("Level-2 tiers"), "level_2"],
  [msg("Level-3 tiers"), "level_3"],
  [msg("Caps"), "caps"],
];

/** @type {GameUi<Spires>} */
export default {
  styles: ["talents/style.css"],
  createBoard: (host) => new SpiresBoard(host),
  plate({ view, scene }, seat, reference) {
    const talent = talentOf(view.talents[seat], reference);
    return talent && talentButton(talent, scene.statuses?.[seat], reference);
  },
  optionFields,
  describeOptions,
  ending({ winner, reason }, names, reference) {
    if (reason === "repeated") return msg("The same position came up for the third time.");
    if (winner === null) return msg("The game reached its limit of turns, and nobody had won.");
    if (reason === "blocked")
      return msg("{player} has no move left.", { player: names[1 - winner] });
    return reference.wins[reason] ?? msg("{player} climbed to level 3.", { player: names[winner] });
  },
  stock: ({ box }) => PIECES.map(([label, key]) => [label, box?.[key] ?? msg("no limit")]),
  finale: () => import("./finale.js"),
  manual: () => import("./manual.js"),
  browse: { title: GALLERY_TITLE, open: openGallery },
  analysis: {
    start: "00000/00000/00000/00000/00000 b3,c3 c2,c4 e -,-",
    editor: async (...details) => (await import("./editor.js")).createEditor(...details),
  },
};
