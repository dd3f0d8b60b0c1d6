// Empire's models, under the one name that the shell's types take.

import type { Game } from "../shell/types.js";
import type { EntryUi, Options, Reference, Scene, Show, View } from "./models.js";

export type Empire = Game<View, Scene, Reference, Show, EntryUi, Options>;
