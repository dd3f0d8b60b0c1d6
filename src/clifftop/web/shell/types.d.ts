// What the server sends, and what a game's folder gives the shell.

export * from "./snapshots.js";

/** A game's own JSON: its view, scene, reference or log details. */
// biome-ignore lint/suspicious/noExplicitAny: each game narrows it to its own shape
export type Json = any;

export type Child = Node | string | number | null | undefined | false | Child[];

export interface Level {
  name: string;
  title: string;
  blurb: string;
  rung: boolean;
}

export interface GameFacts {
  name: string;
  title: string;
  blurb: string;
  sides: string[];
  colours: string[];
  has_secrets: boolean;
  puzzles: boolean;
  players: [number, number];
  levels: Level[];
}

export interface Catalog {
  games: GameFacts[];
  shared_url: string | null;
  command: string | null;
}

export interface Step {
  kind: string;
  target?: string | null;
  text?: string;
  then?: number;
  label?: string;
  show?: Json;
}

export interface Choice {
  prompt: string;
  steps: Step[];
  distinct?: boolean;
}

export interface Result {
  winner: number | null;
  reason: string;
}

export interface Entry {
  number: number;
  seat: number;
  move: string;
  text: string;
  ui: Json;
}

/** A move that is spoken of and not made: in a hint, or in a review. */
export interface Sketch {
  role: "played" | "reply" | "better";
  taps: Step[];
  words?: string;
  /** Those that the words refer to, and the words with their names put in. */
  places?: string[];
  spoken?: string;
}

export interface Frame {
  view: Json;
  scene: Json;
  steps?: Choice[] | null;
}

/** A frame outside any game: in a lesson, a puzzle, a review or on the analysis board. */
export interface StudyFrame extends Frame {
  position: string;
  result: Result | null;
  entry: Entry;
}

export interface Player {
  name: string;
  colour: string;
  /** A line under the name: "You", a level, "Away". */
  role?: string;
  away?: boolean;
  /** Played on this device. */
  yours?: boolean;
}

/** All that a board draws. */
export interface Picture {
  view: Json;
  scene: Json;
  players: Player[];
  /** The latest log entries, oldest first. */
  entries: Entry[];
  /** The entry that is being read, whose places are to be marked. */
  told?: Entry;
  sketches: Sketch[];
  /** The taps made so far in this move, and those on offer now. */
  path: Step[];
  offered: Step[];
  hint: Step[];
  /** Stands in for the viewer's secrets while they are hidden. */
  curtain?: HTMLElement | null;
  /** With open hands, each person's secrets by seat. */
  secrets?: Record<string, Json>;
}

export interface Host {
  reference: Json;
  /** `unsure` says that the target is small enough for a finger to have slipped. */
  tap(target: string, unsure?: boolean): void;
  take(step: Step): void;
}

export interface Board {
  element: Element;
  above?: HTMLElement;
  tray?: HTMLElement;
  draw(picture: Picture): void;
  /** Shows somebody else's move, before the picture after it is drawn. */
  perform?(entry: Entry, after: Picture): Promise<void>;
  /** Shows what came of the player's own move that they could not foresee. */
  aftermath?(entry: Entry, after: Picture): Promise<void>;
  /** Buttons for the steps on offer, where the usual one for each will not do. */
  buttons?(offered: Step[]): HTMLElement[] | null;
}

export interface OptionFields {
  element: HTMLElement;
  read(): { options: Json; open_hands?: boolean };
  /** Called when the number of players, or of people on this device, changes. */
  update?(players: number, people: number): void;
}

export interface Editor {
  element: HTMLElement;
  /** The view as edited so far. */
  view(): Json;
  tap(target: string): void;
  position(): string;
}

export interface GameUi {
  cover(): SVGElement;
  createBoard(host: Host): Board;
  /** What stands beside a player's name. */
  plate(picture: Picture, seat: number, reference: Json): Child;
  optionFields(reference: Json, last: Json): OptionFields;
  describeOptions(options: Json): string[];
  /** What to say of how the game begins, for as long as that matters. */
  opening?(view: Json, names: string[]): string | null;
  /** Whether the seat to move holds anything that a curtain would hide. */
  hides?(view: Json): boolean;
  /** Why the game ended, for its own reasons; the shell knows forfeits. */
  ending(result: Result, names: string[]): string;
  /** The pieces left, as rows of a label and a count. */
  stock(view: Json, names: string[]): [string, string | number][];
  manual(): Promise<Manual>;
  analysis?: {
    start: string;
    editor(frame: StudyFrame, reference: Json, changed: () => void): Promise<Editor>;
  };
}

export interface Manual {
  chapters(reference: Json): [string, Child][];
  key(): [Child, string][];
}

export interface Kit {
  facts: GameFacts;
  ui: GameUi;
  reference: Json;
}
