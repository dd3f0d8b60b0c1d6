// What a game's folder gives the shell, and is given by it. Every type of the shell's comes from here.

import type { Entry, Frame, Models, Sketch, Step, StudyFrame } from "./answers.js";
import type { GameFacts, HowToPlay, Result } from "./models.js";
import type { SoundName } from "./widgets/instruments.js";

export type * from "./answers.js";
export type {
  Catalog,
  Created,
  GameFacts,
  Greeting,
  Level,
  Messages,
  NamedSeat,
  Person,
  Prepare,
  Puzzle,
  Result,
  Summary,
} from "./models.js";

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

export type Child = Node | string | number | null | undefined | false | Child[];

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
export interface Picture<G extends Models = Models> extends Omit<Frame<G>, "steps"> {
  players: Player[];
  /** The latest log entries, oldest first. */
  entries: Entry<G>[];
  /** The entry that is being read, whose places are to be marked. */
  told?: Entry<G>;
  sketches: Sketch<G>[];
  /** The taps made so far in this move, and those on offer now. */
  path: Step<G>[];
  offered: Step<G>[];
  /** Why each of some targets is not on offer. */
  refused: Record<string, string>;
  /** The target just tapped, while the player is asked which of its steps they mean. */
  asking?: string;
  hint: Step<G>[];
  /** Stands in for the viewer's secrets while they are hidden. */
  curtain?: HTMLElement | null;
  /** With open hands, each person's secrets by seat. */
  secrets?: Record<string, Partial<G["view"]>>;
}

/** All that the players' plates are drawn from. */
export type Standing<G extends Models = Models> = Pick<
  Picture<G>,
  "view" | "scene" | "players" | "secrets"
>;

export interface Host<G extends Models = Models> {
  reference: G["reference"];
  /** `unsure` says that the target is small enough for a finger to have slipped. */
  tap(target: string, unsure?: boolean): void;
  take(step: Step<G>): void;
}

export interface Board<G extends Models = Models> {
  element: Element;
  above?: HTMLElement;
  tray?: HTMLElement;
  draw(picture: Picture<G>): void;
  /** Shows somebody else's move, before the picture after it is drawn. */
  perform?(entry: Entry<G>, after: Picture<G>): Promise<void>;
  /** Shows what came of the player's own move that they could not foresee. */
  aftermath?(entry: Entry<G>, after: Picture<G>): Promise<void>;
  /** Buttons for the steps on offer, where the usual one for each will not do. */
  buttons?(offered: Step<G>[], isHinted: (step: Step<G>) => boolean): HTMLElement[] | null;
}

export interface OptionFields<G extends Models = Models> {
  element: HTMLElement;
  /** What is chosen for each player goes by person, with this one first, unless sides are `swapped`. */
  read(swapped?: boolean): { options: Partial<G["options"]>; open_hands?: boolean };
  /** Called when the seating changes. `side` is this person's seat, or null if lots decide it. */
  update?(players: number, people: number, side: number | null): void;
}

export interface Editor<G extends Models = Models> {
  element: HTMLElement;
  /** The view as edited so far. */
  view(): G["view"];
  scene(): Partial<G["scene"]>;
  tap(target: string): void;
  position(): string;
}

/** A game's picture. The home screen loads it without the rest of the game. */
export interface Cover {
  /** The style sheets that it needs, other than `style.css`. */
  styles?: string[];
  draw(): SVGElement;
}

export interface GameUi<G extends Models = Models> {
  /** The style sheets that it needs, other than its cover's. */
  styles?: string[];
  createBoard(host: Host<G>): Board<G>;
  /** What stands beside a player's name. */
  plate(standing: Standing<G>, seat: number, reference: G["reference"]): Child;
  optionFields(reference: G["reference"], last: Partial<G["options"]>): OptionFields<G>;
  /** Short labels, which are shown side by side. */
  describeOptions(options: G["options"], reference: G["reference"]): string[];
  /** What to say of how the game begins, for as long as that matters. */
  opening?(view: G["view"], names: string[]): string | null;
  /** Whether the seat to move holds anything that a curtain would hide. */
  hides?(view: G["view"]): boolean;
  /** Why the game ended, in whole sentences, for its own reasons; the shell knows forfeits. */
  ending(result: Result, names: string[], reference: G["reference"], view: G["view"]): string;
  /** Its own scene for a win, or null where the reason has none. `colour` is the winner's. */
  finale(): Promise<{
    finale(
      result: Result,
      colour: string,
      view: G["view"],
      reference: G["reference"],
    ): Finale | null;
  }>;
  /** The pieces left, as rows of a label and a count. */
  stock(view: G["view"], names: string[]): [string, string | number][];
  manual(): Promise<Manual<G>>;
  /** Opens a list of all that has a trial. */
  browse?: { title: string; open(reference: G["reference"]): unknown };
  analysis?: {
    start: string;
    editor(
      frame: StudyFrame<G>,
      reference: G["reference"],
      changed: () => void,
    ): Promise<Editor<G>>;
  };
}

/** The scene that a game ends with, made of the parts in `stage/finale.js`. */
export interface Finale {
  name: string;
  sound: SoundName;
  /** Where the light comes from. */
  focus: [x: number, y: number];
  actors: Child;
}

export interface Manual<G extends Models = Models> {
  /** The pictures that the chapters name, by key. `names` are the talents or cards to show. */
  figures: Record<string, (reference: G["reference"], names: string[]) => Child>;
  key(): [Child, string][];
}

/** What it takes to list a game. */
export interface Face {
  facts: GameFacts;
  /** The game's place in the catalog, from 0. */
  place: number;
  cover: Cover;
}

export interface Kit<G extends Models = Models> extends Face {
  /** The number of the ruleset that `reference` describes. */
  rules: number;
  ui: GameUi<G>;
  reference: G["reference"] & { manual: HowToPlay };
}
