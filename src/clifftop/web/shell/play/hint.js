/** Asks for a hint, and draws it. */

/** @import { Seated } from "../seats/seated.js" */
/** @import { Stage } from "../stage/stage.js" */

import { wordsOf } from "../stage/marks.js";
import { headed } from "../stage/stage.js";
import { msg } from "../widgets/messages.js";
import { toast } from "../widgets/sheets.js";

/** @param {Stage} stage @param {Seated} seated @param {() => number} revision the one on the screen */
export async function showHint(stage, seated, revision) {
  if (stage.showing?.curtain) return toast(msg("A hint may name your cards, so show them first."));
  stage.cancel();
  stage.update({ say: msg("Looking for a good move"), busy: true });
  const asked = revision();
  const hint = await seated
    .ask("games/{id}/hint", {})
    .finally(() => asked === revision() && stage.update({ say: "", busy: false }));
  if (hint.revision === revision())
    stage.update({ lead: "", say: headed(msg("Hint:"), wordsOf(hint.ui)), sketches: [hint.ui] });
}
