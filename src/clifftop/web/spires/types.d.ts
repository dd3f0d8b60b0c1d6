import type { Game } from "../shell/types.js";
import type { EntryUi, Reference, Scene, Show, View } from "./models.js";

export type * from "./models.js";

export type Spires = Game<View, Scene, Reference, Show, EntryUi, { talents: string }>;
