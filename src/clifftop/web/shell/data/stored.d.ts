// What the browser keeps, by key. It is a stored format: add to it, and change nothing.

import type { Study } from "../models.js";

export interface KeptGame {
  token: string | null;
  /** The tokens of other seats that were opened here. */
  others?: string[];
  /** How many moves have been shown. */
  seen?: number;
  /** The last that was shown. */
  revision?: number;
  /** A move that the server has not answered yet. */
  pending?: { revision: number; move: string } | null;
  /** From the home screen. */
  removed?: boolean;
  /** The token is a guest's, but the seat has since become the player's. */
  claimed?: boolean;
}

export interface Preferences {
  theme: string;
  /** Whether games that are not on the screen chime. `muted` silences those too. */
  sound: boolean;
  warnings: boolean;
  quick: boolean;
  phrases: boolean;
  name: string;
  muted: boolean;
  /** Whether moves are also written as a record has them. */
  notation: boolean;
  /** Whether Spires' board is seen from the side. */
  tilted: boolean;
  /** Whether each tower of Spires shows its level as a number. */
  numbers: boolean;
  /** A tag such as "de", or "" for the browser's own. */
  language: string;
}

/** What was chosen in the new-game sheet. */
export interface LastSetup {
  mode?: string;
  level?: string;
  side?: string;
  players?: string;
  clock?: string;
  options?: object;
}

export interface KeptPlayer {
  id: string;
  name: string;
  token: string;
  /** Until the games that this browser held as a guest have all been claimed. */
  claiming?: boolean;
}

export interface KeptStudy {
  study: Study;
  /** Where it opens: the place in `study.moves`, from 1, or 0 for the start. */
  at: number;
  /** In milliseconds since 1970. */
  changed: number;
}

export interface Stored {
  player: KeptPlayer | null;
  /** Whether the server has been asked who is here, since the storage was last empty. */
  greeted: boolean;
  /** Whether a guest has turned down the offer to keep their games under a name. */
  nameless: boolean;
  /** The code that the home-screen app starts from, once it has been dealt with. */
  app: string;
  preferences: Partial<Preferences>;
  /** This browser's secret for joining games. */
  key: string;
  [byId: `game.${string}`]: KeptGame;
  [byKey: `study.${string}`]: KeptStudy | null;
  [byGame: `setup.${string}`]: LastSetup;
  /** By game id, oldest first. */
  [byGame: `results.${string}`]: Record<string, { level: string; won: boolean }>;
  /** The levels whose first win has been celebrated. An Undo does not take that back. */
  [byGame: `celebrated.${string}`]: string[];
  /** The numbers of finished lessons, from 0. */
  [byGame: `finished.${string}`]: number[];
  /** How many lessons the first release saw finished. */
  [byGame: `lessons.${string}`]: number;
  /** The positions of solved puzzles. */
  [byGame: `puzzles.${string}`]: string[];
}
