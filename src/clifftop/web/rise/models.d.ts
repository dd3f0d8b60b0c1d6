// Made from the server’s models by `make types`. Change those, not this file.

export interface Tower {
  cell: string;
  owner: number;
  layers: number;
  growing: boolean;
}

export interface View {
  position: string;
  to_move: number | null;
  turn: number;
  actions_left: number;
  turns_to_draw: number;
  tiles: string[];
  tiles_left: number;
  workers: string[][];
  supply: number[];
  towers: Tower[];
}

/** A ring that is one worker short. */
export interface Gap {
  seat: number;
  centre: string;
  gap: string;
}

export interface Scene {
  jumpable: Record<string, number>;
  gaps: Gap[];
  deciding_turn: number | null;
  shortages?: string[];
}

export interface Start {
  name: string;
  title: string;
  blurb: string;
  position: string;
}

/** How Hard did against itself from one start. */
export interface Balance {
  games: number;
  first_wins: number;
  second_wins: number;
  lopsided: boolean;
}

export interface Reference {
  tiles: number;
  workers: number;
  towers: number;
  layers: number;
  last_turn: number;
  quiet_turns: number;
  countdown: number;
  deciding_turn: number;
  starts: Start[];
  balances: Record<string, Balance>;
}

export interface Options {
  start: string;
  variant?: string;
}

export interface EntryUi {
  kind: string;
  cells: string[];
  captured: string | null;
  news: number[];
}
