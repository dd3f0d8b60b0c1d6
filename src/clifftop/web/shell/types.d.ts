// What the server sends, and what a game's folder gives the shell.

import type { HowToPlay } from "./models.js";

export * from "./snapshots.js";

/** A game's own JSON: its view, scene, reference or log details. */
// biome-ignore lint/suspicious/noExplicitAny: each game narrows it to its own shape
export type Json = any;

/** What the shell counts on in every game's models. */
export interface Models {
  /** `position` is needed by a game whose steps are sent in parts. */
  view: { to_move: number | null; position?: string };
  scene: object;
  reference: object;
  show: object;
  entryUi: object;
  options: object;
}

/**
 * A game's own models, which the types below take as `G`. Its folder names them once:
 * `export type Rise = Game<View, Scene, Reference, Show, EntryUi, Options>`.
 */
export interface Game<View extends Models["view"], Scene, Reference, Show, EntryUi, Options> {
  view: View;
  scene: Scene;
  reference: Reference;
  show: Show;
  entryUi: EntryUi;
  options: Options;
}

type Loose = Game<Json, Json, Json, Json, Json, Json>;

/** The places that some words refer to, and those words with the places' names put in. */
export interface Spoken {
  places?: string[];
  spoken?: string;
}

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
  rules: number;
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

export interface Step<G extends Models = Loose> {
  kind: string;
  target?: string | null;
  text?: string;
  then?: number;
  label?: string;
  show?: G["show"];
}

export interface Choice<G extends Models = Loose> {
  prompt: string;
  steps: Step<G>[];
  distinct?: boolean;
}

export interface Result {
  winner: number | null;
  reason: string;
}

export interface Entry<G extends Models = Loose> {
  number: number;
  seat: number;
  move: string;
  text: string;
  ui: G["entryUi"] & Spoken & { news?: number[] };
}

/** A move that is spoken of and not made: in a hint, or in a review. */
export interface Sketch<G extends Models = Loose> extends Spoken {
  role: "played" | "reply" | "better";
  taps: Step<G>[];
  words?: string;
}

export interface Frame<G extends Models = Loose> {
  view: G["view"];
  scene: G["scene"] & { shortages?: string[] };
  steps?: Choice<G>[] | null;
}

/** A frame outside any game: in a lesson, a puzzle, a review or on the analysis board. */
export interface StudyFrame<G extends Models = Loose> extends Frame<G> {
  position: string;
  rules?: number;
  result: Result | null;
  entry: Entry<G>;
}

export interface Player {
  name: string;
  colour: string;
  /** A line under the name, such as a level. It is only ever shown. */
  role?: string;
  /** Played on this device, perhaps as one seat of several. */
  yours?: boolean;
  /** The only seat that is played on this device, so the board may take its side. */
  isViewer?: boolean;
  isComputer?: boolean;
  away?: boolean;
}

/** All that a board draws. */
export interface Picture<G extends Models = Loose> {
  view: G["view"];
  scene: G["scene"] & { shortages?: string[] };
  players: Player[];
  /** The latest log entries, oldest first. */
  entries: Entry<G>[];
  /** The entry that is being read, whose places are to be marked. */
  told?: Entry<G>;
  sketches: Sketch<G>[];
  /** The taps made so far in this move, and those on offer now. */
  path: Step<G>[];
  offered: Step<G>[];
  hint: Step<G>[];
  /** Stands in for the viewer's secrets while they are hidden. */
  curtain?: HTMLElement | null;
  /** With open hands, each person's secrets by seat. */
  secrets?: Record<string, Partial<G["view"]>>;
}

export interface Host<G extends Models = Loose> {
  reference: G["reference"];
  /** `unsure` says that the target is small enough for a finger to have slipped. */
  tap(target: string, unsure?: boolean): void;
  take(step: Step<G>): void;
}

export interface Board<G extends Models = Loose> {
  element: Element;
  above?: HTMLElement;
  tray?: HTMLElement;
  draw(picture: Picture<G>): void;
  /** Shows somebody else's move, before the picture after it is drawn. */
  perform?(entry: Entry<G>, after: Picture<G>): Promise<void>;
  /** Shows what came of the player's own move that they could not foresee. */
  aftermath?(entry: Entry<G>, after: Picture<G>): Promise<void>;
  /** Buttons for the steps on offer, where the usual one for each will not do. */
  buttons?(offered: Step<G>[]): HTMLElement[] | null;
}

export interface OptionFields<G extends Models = Loose> {
  element: HTMLElement;
  read(): { options: Partial<G["options"]>; open_hands?: boolean };
  /** Called when the number of players, or of people on this device, changes. */
  update?(players: number, people: number): void;
}

export interface Editor<G extends Models = Loose> {
  element: HTMLElement;
  /** The view as edited so far. */
  view(): G["view"];
  tap(target: string): void;
  position(): string;
}

export interface GameUi<G extends Models = Loose> {
  cover(): SVGElement;
  createBoard(host: Host<G>): Board<G>;
  /** What stands beside a player's name. */
  plate(picture: Picture<G>, seat: number, reference: G["reference"]): Child;
  optionFields(reference: G["reference"], last: Partial<G["options"]>): OptionFields<G>;
  /** Short labels, which are shown side by side. */
  describeOptions(options: G["options"], reference: G["reference"]): string[];
  /** What to say of how the game begins, for as long as that matters. */
  opening?(view: G["view"], names: string[]): string | null;
  /** Whether the seat to move holds anything that a curtain would hide. */
  hides?(view: G["view"]): boolean;
  /** Why the game ended, in whole sentences, for its own reasons; the shell knows forfeits. */
  ending(result: Result, names: string[], reference: G["reference"]): string;
  /** The pieces left, as rows of a label and a count. */
  stock(view: G["view"], names: string[]): [string, string | number][];
  manual(): Promise<Manual<G>>;
  analysis?: {
    start: string;
    editor(
      frame: StudyFrame<G>,
      reference: G["reference"],
      changed: () => void,
    ): Promise<Editor<G>>;
  };
}

export interface Manual<G extends Models = Loose> {
  /** The pictures that the chapters name, by key. `names` are the talents or cards to show. */
  figures: Record<string, (reference: G["reference"], names: string[]) => Child>;
  key(): [Child, string][];
}

export interface Kit<G extends Models = Loose> {
  facts: GameFacts;
  /** The number of the ruleset that `reference` describes. */
  rules: number;
  ui: GameUi<G>;
  reference: G["reference"] & { manual: HowToPlay };
}
