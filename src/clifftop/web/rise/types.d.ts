import type { Game } from "../shell/types.js";
import type { EntryUi, Options, Reference, Scene, View } from "./models.js";

/** A step's kind and target say all that the board needs, so it has no `show`. */
type Show = never;

export type Rise = Game<View, Scene, Reference, Show, EntryUi, Options>;
