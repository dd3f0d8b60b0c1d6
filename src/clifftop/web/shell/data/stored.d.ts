// What the browser keeps, by key. It is a stored format: add to it, and change nothing.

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
}

export interface Preferences {
  theme: string;
  sound: boolean;
  warnings: boolean;
  quick: boolean;
  name: string;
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
}

export interface Stored {
  player: KeptPlayer | null;
  preferences: Partial<Preferences>;
  /** This browser's secret for joining games. */
  key: string;
  [byId: `game.${string}`]: KeptGame;
  [byGame: `setup.${string}`]: LastSetup;
  /** By game id, oldest first. */
  [byGame: `results.${string}`]: Record<string, { level: string; won: boolean }>;
  /** The numbers of finished lessons, from 0. */
  [byGame: `finished.${string}`]: number[];
  /** How many lessons the first release saw finished. */
  [byGame: `lessons.${string}`]: number;
  /** The positions of solved puzzles. */
  [byGame: `puzzles.${string}`]: string[];
}
