// Made from the server’s models by `make types`. Change those, not this file.

export interface Problem {
  detail: string;
}

/** To be drawn as a QR code, which comes back as rows of 0 and 1. */
export interface Link {
  link: string;
}

/** The catalogue of the reader's language. For English it has no messages. */
export interface Messages {
  language: string;
  messages: Record<string, string[]>;
  plural_forms: number[];
}

/** One tap. Empty fields are left out. */
export interface Step {
  kind: string;
  target?: string;
  text?: string;
  then?: number;
  label?: string;
  show?: Record<string, unknown>;
}

/** Why some targets are not on offer. */
export interface Refusal {
  targets: string[];
  why: string;
}

/** The taps on offer at one point of a move. */
export interface Choice {
  prompt: string;
  steps: Step[];
  distinct?: boolean;
  refusals?: Refusal[];
}

export interface Result {
  winner: number | null;
  reason: string;
}

/** The places that some words refer to, and those words with the places' names put in. */
export interface Spoken {
  places?: string[];
  spoken?: string;
}

/** One event, as one viewer may know it. */
export interface Entry {
  seat: number;
  move: string;
  text: string;
  ui: Record<string, unknown>;
}

export interface ParagraphBlock {
  kind: "paragraph";
  text: string;
}

export interface ListBlock {
  kind: "list";
  items: string[];
  numbered: boolean;
}

export interface TableBlock {
  kind: "table";
  heads: string[];
  rows: string[][];
}

/** The game's page draws it by its `key`, and `names` are the talents or cards in it. */
export interface Figure {
  key: string;
  names: string[];
  caption: string;
}

export interface FiguresBlock {
  kind: "figures";
  figures: Figure[];
}

/** A figure with no caption, as wide as the page. */
export interface GalleryBlock {
  kind: "gallery";
  key: string;
  names: string[];
}

export interface PageChapter {
  title: string;
  fine_print: boolean;
  blocks: (ParagraphBlock | ListBlock | TableBlock | FiguresBlock | GalleryBlock)[];
}

/** A match between levels, by their titles. `wins` are the first one's. */
export interface MeasuredMatch {
  players: string[];
  options: Record<string, string | number | boolean | null>;
  games: number;
  wins: number;
}

/** `method` says how the `matches` were played. */
export interface HowToPlay {
  chapters: PageChapter[];
  matches: MeasuredMatch[];
  method: string | null;
}

/** Either minutes, with an increment, or days. */
export interface TimeControl {
  minutes?: number;
  increment?: number;
  days?: number | null;
}

export interface NewPlayer {
  name: string;
  device?: string;
}

export interface NewDevice {
  code: string;
  device?: string;
}

export interface Claims {
  games: Record<string, string>;
}

export interface PushKeys {
  p256dh: string;
  auth: string;
}

export interface PushSubscription {
  endpoint: string;
  keys: PushKeys;
}

export interface Subscribe {
  subscription: PushSubscription | null;
}

export interface NewTournament {
  name: string;
  game: string;
  system: "swiss" | "round robin";
  options?: Record<string, unknown>;
  clock?: TimeControl | null;
  rounds?: number | null;
  rated?: boolean;
  listed?: boolean;
  pause?: number;
  grace?: number;
}

export interface Withdrawal {
  player?: string | null;
}

export interface NextRound {
  round: number;
}

export interface Ruling {
  game: string;
  winner: "first" | "second" | "draw" | "neither";
}

export interface Named {
  id: string;
  name: string;
  title: string;
}

export interface SignedIn {
  id: string;
  name: string;
  title: string;
  token: string;
}

export interface SignedUp {
  id: string;
  name: string;
  title: string;
  token: string;
  recovery: string;
}

export interface Session {
  player: SignedIn | null;
}

export interface RecoveryCode {
  recovery: string;
}

export interface DeviceLink {
  code: string;
  seconds: number;
}

export interface Device {
  id: string;
  label: string;
  created: number;
  seen: number;
  notified: boolean;
  current: boolean;
}

export interface Devices {
  devices: Device[];
}

export interface Claimed {
  games: string[];
}

export interface Rating {
  rating: number;
  games: number;
  unsure: boolean;
}

export interface RatedPlayer {
  id: string;
  name: string;
  title: string;
  ratings: Record<string, Rating>;
}

export interface FoundPlayers {
  players: Named[];
}

export interface Leader {
  id: string;
  name: string;
  title: string;
  rating: number;
  games: number;
  unsure: boolean;
}

export interface Leaderboard {
  players: Leader[];
}

export interface OwnGame {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  your_turn: boolean;
}

export interface OwnGames {
  games: OwnGame[];
  next: number | null;
}

export interface ListedPlayer {
  kind: string;
  name: string | null;
  player: string | null;
  rating: Rating | null;
}

export interface ListedGame {
  id: string;
  game: string;
  options: Record<string, unknown>;
  clock: TimeControl | null;
  rated: boolean;
  seats: ListedPlayer[];
  moves: number;
}

export interface Lobby {
  games: ListedGame[];
  running: ListedGame[];
}

export interface PastGame {
  id: string;
  game: string;
  ended: number;
  names: string[];
  you: number[];
  result: Result | null;
  gain: number | null;
}

export interface History {
  games: PastGame[];
  next: number | null;
}

export interface Rivalry {
  id: string;
  name: string;
  title: string;
  wins: number;
  draws: number;
  losses: number;
}

export interface Profile {
  id: string;
  name: string;
  title: string;
  ratings: Record<string, Rating>;
  created: number;
  plots: Record<string, [number, number][]>;
  rivals: Rivalry[];
  history: History;
}

export interface RatingChange {
  player: string;
  rating: number;
  gain: number;
}

export interface PlayerNews {
  games: string[];
  challenges: ListedGame[];
}

export interface PushKey {
  key: string;
}

export interface TournamentFacts {
  id: string;
  name: string;
  game: string;
  system: "swiss" | "round robin";
  status: "open" | "running" | "over" | "cancelled";
  options: Record<string, unknown>;
  clock: TimeControl | null;
  rated: boolean;
  players: number;
  round: number;
  planned_rounds: number | null;
}

export interface Tournaments {
  tournaments: TournamentFacts[];
}

export interface Standing {
  player: string;
  title: string | null;
  place: number;
  points: number;
  tie_breaks: number[];
  withdrawn: boolean;
  barred: boolean;
}

export interface Board {
  first: number;
  second: number | null;
  game: string | null;
  points: [number, number] | null;
  how: string | null;
}

export interface TournamentState {
  id: string;
  name: string;
  game: string;
  system: "swiss" | "round robin";
  status: "open" | "running" | "over" | "cancelled";
  options: Record<string, unknown>;
  clock: TimeControl | null;
  rated: boolean;
  players: number;
  round: number;
  planned_rounds: number | null;
  organiser: Named | null;
  next_round_in: number | null;
  ending: boolean;
  takes_newcomers: boolean;
  tie_breaks: string[];
  standings: Standing[];
  rounds: Board[][];
  walkovers: [number, number][];
}

export interface Move {
  revision: number;
  move: string;
}

/** A game as the page is sent it. */
export interface Snapshot {
  id: string;
  game: string;
  online: boolean;
  options: Record<string, unknown>;
  seats: SeatState[];
  spectators: number;
  result: Result | null;
  rematch: Rematch | null;
  rematch_offer: RematchOffer | null;
  listed: boolean;
  rated: boolean;
  tournament: string | null;
  said: Said[];
  revision: number;
  status: "waiting" | "playing" | "over";
  to_move: number | null;
  view: Record<string, unknown> | null;
  clock: ClockState | null;
  draw_offers: number[];
  you: number[];
  invite?: string;
  log: LogEntry[];
  ui: GameUi;
}

export interface Health {
  status: "ok";
}

/** The first message on a socket. */
export interface Greeting {
  token?: string | null;
  seat?: number | string | null;
  language?: string | null;
  ui?: boolean | number | null;
}

export interface GameMessage {
  id: string;
  game: string;
  online: boolean;
  options: Record<string, unknown>;
  seats: SeatState[];
  spectators: number;
  result: Result | null;
  rematch: Rematch | null;
  rematch_offer: RematchOffer | null;
  listed: boolean;
  rated: boolean;
  tournament: string | null;
  said: Said[];
  revision: number;
  status: "waiting" | "playing" | "over";
  to_move: number | null;
  view: Record<string, unknown> | null;
  clock: ClockState | null;
  draw_offers: number[];
  you: number[];
  invite?: string;
  log: LogEntry[];
  ui: GameUi;
  type: "game";
}

export interface PingMessage {
  type: "ping";
}

export interface MoveMessage {
  revision: number;
  move: string;
  type: "move";
}

/** The answer to a move that was not made. */
export interface RefusedMessage {
  detail: string;
  type: "refused";
  status: number;
}

/** What the socket follows has changed, and is to be fetched again. */
export interface NewsMessage {
  type: "news";
}

/** The last message on a socket that is refused. */
export interface ErrorMessage {
  detail: string;
  type: "error";
}

/** What came of importing an export. */
export interface Imported {
  added: number;
  known: number;
  unreadable: number;
  kept: Record<string, unknown>;
}

export interface Person {
  name?: string | null;
  colour?: string | null;
  birthday?: string | null;
}

export interface NewGame {
  game: string;
  seats: string[];
  options?: Record<string, unknown>;
  players?: (Person | null)[];
  clock?: TimeControl | null;
  open_hands?: boolean;
  position?: string | null;
  seed?: unknown;
  listed?: boolean;
  rated?: boolean;
  challenge?: string | null;
}

export interface Invite {
  invite: string;
}

export interface Join {
  name?: string | null;
  colour?: string | null;
  birthday?: string | null;
  invite?: string | null;
  key?: string | null;
}

export interface Undo {
  revision: number;
}

export interface Resign {
  seat?: number | null;
}

export interface Say {
  phrase: string;
}

export interface Draw {
  agree?: boolean;
}

export interface Point {
  moves: number;
  seat: number;
}

export interface Branch {
  moves: number;
  seat: number;
  level: string;
}

export interface Offer {
  answer: "yes" | "no" | "start";
}

/** The games that a browser holds: each id, with its token. */
export interface HeldGames {
  games: Record<string, string | null>;
}

export interface Created {
  id: string;
  token: string;
  invite: string | null;
}

export interface Joined {
  seat: number;
  token: string;
}

export interface NamedSeat {
  kind: string;
  name: string;
  colour: string | null;
}

export interface SeatState {
  kind: string;
  name: string;
  colour: string | null;
  open: boolean;
  connected: boolean;
  score: number;
  player: string | null;
}

export interface LogEntry {
  seat: number;
  move: string;
  text: string;
  ui: Record<string, unknown>;
  number: number;
}

export interface ClockState {
  minutes: number;
  increment: number;
  days: number | null;
  left: number[];
  running: boolean;
}

export interface Said {
  seat: number;
  phrase: string;
  text: string;
  moves: number;
}

export interface RematchOffer {
  by: number;
}

export interface Rematch {
  id: string;
  by: number;
}

/** What an ordinary move leaves as it was. */
export interface SettingState {
  id: string;
  game: string;
  online: boolean;
  options: Record<string, unknown>;
  seats: SeatState[];
  spectators: number;
  result: Result | null;
  rematch: Rematch | null;
  rematch_offer: RematchOffer | null;
  listed: boolean;
  rated: boolean;
  tournament: string | null;
  said: Said[];
}

export interface PlayState {
  revision: number;
  status: "waiting" | "playing" | "over";
  to_move: number | null;
  view: Record<string, unknown> | null;
  clock: ClockState | null;
  draw_offers: number[];
}

export interface OwnState {
  you: number[];
  invite?: string;
}

/** A game as one caller may see it. */
export interface GameState {
  id: string;
  game: string;
  online: boolean;
  options: Record<string, unknown>;
  seats: SeatState[];
  spectators: number;
  result: Result | null;
  rematch: Rematch | null;
  rematch_offer: RematchOffer | null;
  listed: boolean;
  rated: boolean;
  tournament: string | null;
  said: Said[];
  revision: number;
  status: "waiting" | "playing" | "over";
  to_move: number | null;
  view: Record<string, unknown> | null;
  clock: ClockState | null;
  draw_offers: number[];
  you: number[];
  invite?: string;
  log: LogEntry[];
}

export interface Log {
  revision: number;
  log: LogEntry[];
}

export interface Moves {
  revision: number;
  moves: string[];
  partial?: boolean;
}

/** What the page needs to draw a position, and to play in it. */
export interface Frame {
  view: Record<string, unknown>;
  scene: Record<string, unknown>;
  steps: Choice[] | null;
}

/** What only the page is told of a game. The last three come once play has started. */
export interface GameUi {
  viewer: number | null;
  open_hands: boolean;
  custom: boolean;
  out: number[];
  movers: number[];
  cancellable: boolean;
  drawable: boolean;
  hosts: boolean;
  challenge: boolean;
  cancelled_in: number | null;
  is_rematch: boolean;
  unnamed: (number | null)[];
  build: string;
  compiling: boolean;
  scene?: Record<string, unknown>;
  steps?: Choice[] | null;
  secrets?: Record<string, Record<string, unknown>>;
}

/** How far a game has got. It is stored, so that a list of games needs no replay. */
export interface Progress {
  to_move: number | null;
  result: Result | null;
  moves: number;
  out?: number[];
}

export interface ListedSeat {
  kind: string;
  name: string;
  colour: string | null;
  again: boolean | null;
}

export interface ListedRematch {
  id: string;
  by: number;
  status: "offered" | "waiting" | "playing" | "over";
  could_start: boolean;
  seated?: boolean;
}

/** A game in a list. */
export interface Summary {
  id: string;
  game: string;
  status: "waiting" | "playing" | "over";
  updated: number;
  online: boolean;
  timed: boolean;
  tournament: string | null;
  listed: boolean;
  challenged: string | null;
  seats: ListedSeat[];
  you: number[];
  to_move: number | null;
  result: Result | null;
  moves: number;
  out: number[];
  rematch: ListedRematch | null;
}

/** Where to go after answering an offer: the rematch if it has begun, or else the old game. */
export interface NextGame {
  id: string;
}

export interface Tried {
  position: string;
  move?: string | null;
}

export interface Start {
  position?: string | null;
}

/** A position on the study board: an earlier one, and the moves since. */
export interface Reached {
  position: string;
  since?: string[];
  names?: string[];
  seat?: number | null;
}

export interface MoveAt {
  position: string;
  since?: string[];
  names?: string[];
  seat?: number | null;
  move: string;
}

export interface Deepening {
  position: string;
  since?: string[];
  names?: string[];
  seat?: number | null;
  turn?: number;
}

export interface PlayFrom {
  position: string;
  since?: string[];
  names?: string[];
  seat?: number | null;
  side: number;
  level: string;
}

/** `after` is the place in the list, from 1, of the move before it, or 0 for the start. */
export interface StudyMove {
  after: number;
  move: string;
  comment?: string;
}

/** All that a record holds. Browsers keep it, so add to it and change nothing. */
export interface Study {
  game: string;
  options: Record<string, unknown>;
  seed: string | null;
  position: string | null;
  names: string[];
  date: string;
  event: string;
  verdict: Result | null;
  comment: string;
  moves: StudyMove[];
}

/** A record, compressed for a link. */
export interface Packed {
  packed: string;
}

/** The start of a move. Each tap is its step's place in its choice. */
export interface Begun {
  position: string;
  taps: number[];
}

/** The moves of a puzzle so far. With no `move`, it asks for the solution. */
export interface Attempt {
  played: string[];
  move?: string | null;
}

export interface Prepare {
  options?: Record<string, unknown>;
  position?: string | null;
}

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
  side_colours: string[];
  colours: string[];
  has_secrets: boolean;
  rules: number;
  puzzles: boolean;
  players: [number, number];
  levels: Level[];
}

export interface Catalog {
  games: GameFacts[];
  languages: string[];
  shared_url: string | null;
  command: string | null;
}

/** Whether the engine that was asked for has been compiled. */
export interface Readiness {
  ready: boolean;
}

/** A frame outside any game: in a lesson, a puzzle, a review or on the study board. */
export interface StudyFrame {
  view: Record<string, unknown>;
  scene: Record<string, unknown>;
  steps: Choice[] | null;
  position: string;
  rules: number;
  result: Result | null;
}

/** With the log entry of the move that led to it. */
export interface PlayedFrame {
  view: Record<string, unknown>;
  scene: Record<string, unknown>;
  steps: Choice[] | null;
  position: string;
  rules: number;
  result: Result | null;
  entry: Entry;
}

/** A frame on the study board. */
export interface BoardFrame {
  view: Record<string, unknown>;
  scene: Record<string, unknown>;
  steps: Choice[] | null;
  position: string;
  rules: number;
  result: Result | null;
  is_whole: boolean;
  forced: string | null;
}

export interface PlayedOnBoard {
  view: Record<string, unknown>;
  scene: Record<string, unknown>;
  steps: Choice[] | null;
  position: string;
  rules: number;
  result: Result | null;
  is_whole: boolean;
  forced: string | null;
  entry: Entry;
}

export interface ToldNode {
  entry: Entry | null;
  position: string | null;
}

/** A study's start, and then each of its moves. */
export interface ToldStudy {
  rules: number;
  names: string[];
  nodes: ToldNode[];
}

export interface WrittenStudy {
  packed: string;
  record: string;
}

/** A position in one notation, or why it has none. */
export interface Form {
  title: string;
  text: string;
  refusal: string;
}

/** A step of a move that is known already. */
export interface Tap {
  kind: string;
  target: string | null;
  label: string;
  show: Record<string, unknown> | null;
}

/** A move that is spoken of and not made: in a hint, or in a review. */
export interface Sketch {
  places?: string[];
  spoken?: string;
  role: "played" | "reply" | "better";
  move: string;
  taps: Tap[];
  words: string;
}

export interface Hint {
  revision: number;
  move: string;
  reason: string;
}

export interface SketchedHint {
  revision: number;
  move: string;
  reason: string;
  ui: Sketch;
}

/** What to ask before a move that loses at once. */
export interface MoveWarning {
  warning: string | null;
}

/** How good a move was. The last two come only with a mistake. */
export interface Judgement {
  seat: number;
  move: string;
  chance: number;
  chance_after: number;
  better: string | null;
  plain: boolean;
  decisive: boolean;
  sketches?: Sketch[];
  punishment?: PlayedFrame[];
}

/** An event that nobody chose has no judgement. */
export interface Review {
  judgement: Judgement | null;
}

export interface AnalysisLine {
  move: string;
  name: string;
  reason: string;
  reply: string;
  score: number;
  depth: number;
  nodes: number;
  line: string[];
  is_proved: boolean;
  turns: number | null;
  taps: Tap[];
}

export interface Lesson {
  title: string;
  moral: string;
  asks: string[];
  frame: StudyFrame;
}

/** A position to try a talent in. `taps` suggest a move, and `options` give a game with it. */
export interface Trial {
  title: string;
  ask: string;
  sequel: string;
  frame: StudyFrame;
  taps: Tap[];
  options: Record<string, string | number | boolean | null>;
}

/** Whether a move in a lesson or a puzzle was right, and what followed it. */
export interface Verdict {
  right: boolean;
  frames: PlayedFrame[];
}

export interface LessonVerdict {
  right: boolean;
  frames: PlayedFrame[];
  hint: string;
}

export interface Puzzle {
  position: string;
  turns: number;
  seed: number;
  difficulty: "easy" | "hard" | null;
}

export interface Solution {
  taps: Tap[];
  told?: Sketch;
}
