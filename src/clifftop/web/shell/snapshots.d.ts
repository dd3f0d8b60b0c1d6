// What the server says of a game and its seats.

import type { Choice, Entry, Json, Result } from "./types.js";

export interface Seat {
  kind: string;
  name: string;
  colour: string | null;
  open?: boolean;
  connected?: boolean;
  score?: number;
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
  rematch: { id: string; by: number } | null;
  invite?: string;
  ui: {
    viewer: number | null;
    open_hands: boolean;
    custom: boolean;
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
}
