// What each route under api/ answers.

import type * as shell from "../types.js";

export interface Routes {
  games: shell.Created;
  records: shell.Created;
  "games/{id}": shell.Snapshot;
  "games/{id}/moves": shell.Snapshot;
  "games/{id}/undo": shell.Snapshot;
  "games/{id}/resign": shell.Snapshot;
  "games/{id}/cancel": shell.Snapshot;
  "games/{id}/branch": shell.Created;
  "games/{id}/join": { seat: number; token: string };
  "games/{id}/log": { log: shell.Entry[] };
  "games/{id}/hint": { revision: number; ui: shell.Sketch & { words: string } };
  "games/{id}/record": string;

  "ui/messages": shell.Messages;
  "ui/summaries": shell.Summary[];
  /** Rows of "0" and "1". */
  "ui/qr": string[];
  "ui/games/{id}/invite": unknown;
  "ui/games/{id}/offer": { id: string };
  "ui/games/{id}/frames": shell.Frame[];
  "ui/games/{id}/warning": { warning: string | null };
  "ui/games/{id}/review/{index}": { judgement: shell.Judgement | null };

  "ui/catalog": shell.Catalog;
  "ui/catalog/{game}": shell.Kit["reference"];
  "ui/catalog/{game}/prepare": { ready: boolean };
  "ui/catalog/{game}/steps": shell.Choice[];
  "ui/catalog/{game}/study": shell.StudyFrame;
  "ui/catalog/{game}/analysis": shell.Line[];
  "ui/catalog/{game}/lessons": shell.Lesson[];
  "ui/catalog/{game}/lessons/{lesson}/{task}": {
    right: boolean;
    hint: string;
    frames: shell.StudyFrame[];
  };
  "ui/catalog/{game}/puzzles": shell.Puzzle[];
  "ui/catalog/{game}/puzzles/{number}": {
    right: boolean;
    frames: shell.StudyFrame[];
    taps: shell.Step[];
  };
}

export type Route = keyof Routes;

/** The routes that are about one game. */
export type GameRoute = Extract<Route, `${"" | "ui/"}games/{id}${string}`>;

export interface Asking {
  /** These fill the route's blanks, and the rest make its query. Undefined ones are left out. */
  params?: Record<string, string | number | undefined>;
  /** Makes it a POST. */
  body?: object;
  token?: string | null;
  seconds?: number;
  /** The best first. Left out, it is the page's own. */
  languages?: readonly string[];
}
