// Made from the server’s models by `make types`. Change those, not this file.

/** A tile that has not been laid. */
export interface FaceView {
  colour: string;
  boost: boolean;
}

/** `edges` gives the space that owns each of its six edges. */
export interface TileView {
  colour: string;
  boost: boolean;
  cell: string;
  rotation: number;
  edges: number[];
}

export interface TowerView {
  space: string;
  owner: number;
  level: number;
}

/** `backs` has the colours of their cards, and `tall` counts their level-3 towers. */
export interface PlayerView {
  backs: string[];
  tall: number;
  out: boolean;
}

/** With no `space`, it is aimed at the victim's hand. */
export interface AttackView {
  kind: string;
  victim: number;
  space: string | null;
  warded: boolean;
}

/** A card that is known to be in another hand. With no `holder`, it is not known in whose. */
export interface ClueView {
  card: string;
  holder: number | null;
}

/** What one seat may know. `decks` and `stack` give only their sizes. */
export interface View {
  difficulty: string;
  first: number;
  round: number;
  active: number;
  to_move: number | null;
  phase: string;
  question: string | null;
  tiles: TileView[];
  towers: TowerView[];
  players: PlayerView[];
  hand: string[] | null;
  known: ClueView[];
  known_to_all: ClueView[];
  decks: Record<string, number>;
  piles: Record<string, string[]>;
  stack: number;
  revealed: FaceView | null;
  attack: AttackView | null;
  instants: string[];
  spent: string[];
}

/** `unplayable` says why each of the viewer's cards cannot be played now. */
export interface Scene {
  unplayable: Record<string, string>;
  shortages: string[];
}

/** `counts` gives its copies in each colour's deck. */
export interface CardFacts {
  title: string;
  text: string;
  instant: boolean;
  counts: Record<string, number>;
}

/** `count` is of its tiles in the stack. `colour` and `deck` are words for its colour. */
export interface LandFacts {
  name: string;
  colour: string;
  deck: string;
  count: number;
  boosts: number;
}

/** `hands` has the starting cards in turn order, and is empty if there are none. */
export interface LayoutFacts {
  title: string;
  brutal: boolean;
  tiles: TileView[];
  hands: string[][];
}

/** A ruleset. `layouts` goes by the number of players, and then by name. */
export interface Reference {
  cards: Record<string, CardFacts>;
  lands: Record<string, LandFacts>;
  layouts: Record<string, Record<string, LayoutFacts>>;
  even_start_card: string | null;
  towers_to_win: number;
  last_round: number;
}

/** The card that a button plays, or the `edges` of a tile in one rotation. */
export interface Show {
  card?: string;
  edges?: number[];
}

/** `cards` are those that the move showed to everyone. A forfeit has neither key. */
export interface EntryUi {
  cards?: string[];
  news?: number[];
}

export interface Options {
  rules: number;
  players: number;
  layout: string | null;
  difficulty: string;
  first: number;
  even_start: boolean;
}
