// Made from the server’s models by `make types`. Change those, not this file.

export interface View {
  position: string;
  phase: "draft" | "place" | "play" | "over";
  to_move: number | null;
  heights: number[];
  caps: string[];
  builders: string[][];
  talents: (string | null)[];
  memories: string[];
  offer: string[];
  no_climb: boolean;
  box: Record<string, number> | null;
}

/** What a talent has on a square. A badge with a `figure` shows that in place of its glyph. */
export interface Token {
  talent: string;
  seat: number;
  square: string;
  label: string;
  figure: number | null;
  look: "badge" | "spent" | "seal" | "statue";
}

export interface Scene {
  wins: string[][];
  shortages: string[];
  tokens: Token[];
  statuses: (string | null)[];
  barred: string | null;
}

/** A builder that changes place without a step. It is new, or is removed, where one is None. */
export interface Forced {
  seat: number;
  source: string | null;
  to: string | null;
}

/** What one action does to the board, as the page previews and animates it. */
export interface Show {
  source?: string;
  to?: string;
  wraps?: number[];
  on?: string;
  level?: number;
  cap?: boolean;
  picks?: string;
  heading?: string;
  wins?: boolean;
  spends?: boolean;
  denied?: boolean;
  dooms?: string[];
  forced?: Forced[];
  tokens?: Token[];
}

export interface EntryUi {
  pick?: string;
  place?: string;
  effects?: Show[];
}

/** The board after a move that shows a talent off. */
export interface Example {
  squares: string[];
  crossed: string[];
  effects: Show[];
  heights: number[];
  caps: string[];
  builders: string[][];
  tokens: Token[];
  barred: string | null;
}

/** What a talent keeps. Its text is a state and then some squares, with a colon between. */
export interface Keeping {
  title: string;
  states: [string, string][];
  squares: number;
  look: "badge" | "spent" | "seal" | "statue";
}

export interface TalentFacts {
  name: string;
  title: string;
  classic: string;
  family: string;
  power: string;
  ruling: string;
  glyph: string;
  example: Example;
  builders: number | null;
  keeps: Keeping | null;
  bans: Record<string, string>;
}

/** Ember's chances to win, in per cent. */
export interface Odds {
  table: number[][];
  fair: number[];
}

export interface Reference {
  box: Record<string, number>;
  talents: TalentFacts[];
  families: Record<string, string>;
  odds: Odds;
  suggested: string[];
  wins: Record<string, string>;
}
