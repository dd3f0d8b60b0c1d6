import { prefer, preferences } from "../data/storage.js";
import { toggle } from "../widgets/fields.js";
import { msg } from "../widgets/messages.js";

/** The switch that mutes what others say at the board. */
export const phrasesSetting = () =>
  toggle(msg("Show what other players say"), preferences().phrases, (phrases) =>
    prefer({ phrases }),
  ).element;
