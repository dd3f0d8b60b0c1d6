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

/** A talent's badge on a square, or a figure in its place. */
export interface Token {
  talent: string;
  square: string;
  label: string;
  figure: number | null;
}

export interface Scene {
  wins: string[][];
  shortages: string[];
  tokens: Token[];
  statuses: (string | null)[];
}

/** What one action does to the board, as the page previews and animates it. */
export interface Show {
  source?: string;
  to?: string;
  on?: string;
  level?: number;
  cap?: boolean;
  wins?: boolean;
  builders?: string[][];
  tokens?: Token[];
}

export interface EntryUi {
  pick?: string;
  place?: string;
  effects?: Show[];
}

export interface Example {
  squares: string[];
  crossed: string[];
  effects: Show[];
  after: View;
  tokens: Token[];
}

export interface TalentFacts {
  name: string;
  title: string;
  classic: string;
  power: string;
  ruling: string;
  glyph: string;
  example: Example;
  builders: number | null;
  memory_title: string | null;
  bans: Record<string, string>;
}

export interface Reference {
  box: Record<string, number>;
  talents: TalentFacts[];
  suggested: string[];
  wins: Record<string, string>;
}
