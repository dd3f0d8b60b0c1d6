// What the server says of a game and its seats.

import type { Choice, Entry, Json, Result, Sketch, Step, StudyFrame } from "./types.js";

export interface Seat {
  kind: string;
  name: string;
  colour: string | null;
  open?: boolean;
  connected?: boolean;
  score?: number;
  /** The answer to the offer of a rematch. */
  again?: boolean | null;
}

export interface Snapshot {
  id: string;
  game: string;
  revision: number;
  status: "waiting" | "playing" | "over";
  online: boolean;
  options: Json;
  seats: Seat[];
  spectators: number;
  you: number[];
  to_move: number | null;
  result: Result | null;
  view: Json;
  log: Entry[];
  clock: { minutes: number; increment: number; left: number[]; running: boolean } | null;
  invite?: string;
  ui: {
    viewer: number | null;
    open_hands: boolean;
    custom: boolean;
    /** The seats that have left the game, and those that have moved in it. */
    out: number[];
    movers: number[];
    cancellable: boolean;
    /** Seconds left for a seat whose clock has not started. */
    cancelled_in: number | null;
    is_rematch: boolean;
    unnamed: (number | null)[];
    build: string;
    compiling: boolean;
    scene?: Json;
    steps?: Choice[] | null;
    secrets?: Record<string, Json>;
  };
}

export interface Summary {
  id: string;
  game: string;
  status: Snapshot["status"];
  updated: number;
  online: boolean;
  seats: Seat[];
  you: number[];
  to_move: number | null;
  result: Result | null;
  moves: number;
  timed: boolean;
  out: number[];
  rematch: {
    id: string;
    by: number;
    status: "offered" | Snapshot["status"];
    /** Enough have accepted for the others to be left behind. */
    could_start: boolean;
    seated?: boolean;
  } | null;
}

export interface Created {
  id: string;
  token: string;
}
export interface Messages {
  language: string;
  messages: Record<string, string[]>;
  plural_forms: number[];
}
export interface Line {
  move: string;
  score: number;
  line: string[];
  ends_in: number | null;
  taps: Step[];
}
export interface Lesson {
  title: string;
  moral: string;
  asks: string[];
  frame: StudyFrame;
}
export interface Puzzle {
  position: string;
  turns: number;
}
export interface Judgement {
  seat: number;
  move: string;
  chance: number;
  chance_after: number;
  better: string | null;
  plain: boolean;
  decisive: boolean;
  before: StudyFrame;
  sketches: Sketch[];
  punishment: StudyFrame[];
}
