// The server's models, with types for the parts that it leaves to each game.

import type * as sent from "./models.js";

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

/** A tap: one that is on offer, or one of a move that is known already. */
export interface Step<G extends Models = Models> extends Omit<sent.Step, "target" | "show"> {
  target?: sent.Tap["target"];
  show?: G["show"] | null;
}

export interface Choice<G extends Models = Models> extends Omit<sent.Choice, "steps"> {
  steps: Step<G>[];
}

export interface Entry<G extends Models = Models> extends Omit<sent.Entry, "ui"> {
  /** `news` lists the seats to which something happened unasked. */
  ui: G["entryUi"] & sent.Spoken & { news?: number[] };
}

export interface Sketch<G extends Models = Models>
  extends Omit<sent.Sketch, "role" | "taps" | "move"> {
  move?: string;
  /** The engine's lines go by their rank. */
  role: sent.Sketch["role"] | "first" | "second" | "third";
  taps: Step<G>[];
}

export interface Frame<G extends Models = Models> {
  view: G["view"];
  scene: G["scene"] & { shortages?: string[] };
  /** With these, it can be played in. */
  steps?: Choice<G>[] | null;
}

/** `Sent`, with the types of `Own` where they share a key. */
type With<Sent, Own> = Omit<Sent, keyof Own> & Own;

export type StudyFrame<G extends Models = Models> = With<sent.StudyFrame, Frame<G>>;
export type BoardFrame = With<sent.BoardFrame, Frame>;
export type PlayedOnBoard = With<sent.PlayedOnBoard, Frame & { entry: Entry }>;
export type AnalysisLine = With<sent.AnalysisLine, { taps: Step[] }>;
export type PlayedFrame = With<sent.PlayedFrame, Frame & { entry: Entry }>;
export type LogEntry = With<sent.LogEntry, Entry>;
export type Log = With<sent.Log, { log: LogEntry[] }>;
export type Hint = With<sent.SketchedHint, { ui: Sketch }>;
export type Lesson = With<sent.Lesson, { frame: StudyFrame }>;
export type Trial = With<sent.Trial, { frame: StudyFrame; taps: Step[] }>;
export type Verdict = With<sent.Verdict, { frames: PlayedFrame[] }>;
export type LessonVerdict = With<sent.LessonVerdict, Verdict>;

type Explanation = { sketches: Sketch[]; punishment: PlayedFrame[] };
export type Judgement = With<sent.Judgement, Partial<Explanation>>;
export type Mistake = With<sent.Judgement, Explanation>;
export type Review = With<sent.Review, { judgement: Judgement | null }>;

export type Snapshot = With<
  sent.Snapshot,
  {
    view: Frame["view"] | null;
    log: LogEntry[];
    ui: With<sent.GameUi, Partial<Omit<Frame, "view">>>;
  }
>;

export type SocketMessage =
  With<sent.GameMessage, Snapshot> | sent.NewsMessage | sent.PingMessage | sent.ErrorMessage;
