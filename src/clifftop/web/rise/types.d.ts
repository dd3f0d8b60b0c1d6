import type { Game } from "../shell/types.js";
import type { EntryUi, Options, Reference, Scene, View } from "./models.js";

/** A step's kind and target say all that the board needs, so it has no `show`. */
type Show = never;

/** While a position is set up, any free cell beside the board can take a tile. */
type Editing = { is_editing?: boolean };

export type Rise = Game<View, Scene & Editing, Reference, Show, EntryUi, Options>;
