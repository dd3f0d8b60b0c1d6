// What each route under api/ takes and answers.

import type * as own from "../answers.js";
import type * as sent from "../models.js";

type Get<Answer> = { sending: { body?: never }; answer: Answer };
type Post<Body, Answer> = { sending: { body: Body }; answer: Answer };
type Nothing = Record<string, never>;

/** A `Snapshot` has its `ui` only if the query has `ui`. */
interface Routes {
  games: Post<sent.NewGame, sent.Created>;
  records: Post<Blob, sent.Created>;
  "games/{id}": Get<own.Snapshot>;
  "games/{id}/log": Get<own.Log>;
  "games/{id}/hint": Get<own.Hint>;
  "games/{id}/record": Get<string>;
  "games/{id}/join": Post<sent.Join, sent.Joined>;
  "games/{id}/moves": Post<sent.Move, own.Snapshot>;
  "games/{id}/undo": Post<sent.Undo, own.Snapshot>;
  "games/{id}/resign": Post<sent.Resign, own.Snapshot>;
  "games/{id}/cancel": Post<Nothing, own.Snapshot>;
  "games/{id}/branch": Post<sent.Branch, sent.Created>;
  "games/{id}/draw": Post<sent.Draw, own.Snapshot>;
  "games/{id}/say": Post<sent.Say, own.Snapshot>;

  // These are only on a server.
  players: Post<sent.NewPlayer, sent.SignedUp>;
  devices: Post<sent.NewDevice, sent.SignedIn>;
  /** Beside the page, and not under api/. */
  "../session": Get<sent.Session>;
  "players/{id}": Get<sent.RatedPlayer>;
  "players?name={name}": Get<sent.FoundPlayers>;
  "players/{id}/games": Post<sent.Claims, sent.Claimed>;
  "players/{id}/devices": Get<sent.Devices>;
  "players/{id}/devices/{device}/revoke": Post<Nothing, unknown>;
  "players/{id}/links": Post<Nothing, sent.DeviceLink>;
  "players/{id}/recovery": Post<Nothing, sent.RecoveryCode>;
  "players/{id}/export": Get<unknown>;
  "players/{id}/delete": Post<Nothing, unknown>;
  lobby: Get<sent.Lobby>;
  "leaderboard/{game}": Get<sent.Leaderboard>;
  tournaments: Post<sent.NewTournament, sent.TournamentState>;
  /** The question mark only tells it from the route above. */
  "tournaments?": Get<sent.Tournaments>;
  "tournaments/{id}": Get<sent.TournamentState>;
  "tournaments/{id}/enter": Post<Nothing, sent.TournamentState>;
  "tournaments/{id}/withdraw": Post<sent.Withdrawal, sent.TournamentState>;
  "tournaments/{id}/rounds": Post<sent.NextRound, sent.TournamentState>;
  "tournaments/{id}/ruling": Post<sent.Ruling, sent.TournamentState>;
  "tournaments/{id}/end": Post<Nothing, sent.TournamentState>;
  "ui/links": Post<{ code: string }, sent.Named>;
  "ui/players/{id}/profile": Get<sent.Profile>;
  "ui/players/{id}/history": Get<sent.History>;
  "ui/players/{id}/news": Get<sent.PlayerNews>;
  "ui/games/{id}/ratings": Get<sent.RatingChange[]>;
  "ui/push": Post<sent.Subscribe, unknown>;
  "ui/push/key": Get<sent.PushKey>;

  "ui/messages": Get<sent.Messages>;
  "ui/summaries": Post<sent.HeldGames, sent.Summary[]>;
  /** Only on the static site. */
  "ui/import": Post<Blob, sent.Imported>;
  "ui/qr": Post<sent.Link, string[]>;
  "ui/games/{id}/frames": Get<own.Frame[]>;
  "ui/games/{id}/study": Get<sent.Study>;
  "ui/games/{id}/imagined": Post<sent.Point, sent.Reached>;
  "ui/games/{id}/invite": Post<sent.Invite, unknown>;
  "ui/games/{id}/offer": Post<sent.Offer, sent.NextGame>;
  "ui/games/{id}/warning": Post<sent.Move, sent.MoveWarning>;

  "ui/catalog": Get<sent.Catalog>;
  "ui/catalog/{game}": Get<own.Models["reference"] & { manual: sent.HowToPlay }>;
  "ui/catalog/{game}/lessons": Get<own.Lesson[]>;
  "ui/catalog/{game}/trials/{name}": Get<own.Trial>;
  "ui/catalog/{game}/puzzles": Get<sent.Puzzle[]>;
  "ui/catalog/{game}/prepare": Post<sent.Prepare, sent.Readiness>;
  "ui/catalog/{game}/steps": Post<sent.Begun, own.Choice[]>;
  "ui/catalog/{game}/lessons/{lesson}/{task}": Post<sent.Tried, own.LessonVerdict>;
  "ui/catalog/{game}/puzzles/{number}": Post<sent.Attempt, own.Verdict | sent.Solution>;

  "ui/studies/tell": Post<sent.Study, sent.ToldStudy>;
  "ui/studies/write": Post<sent.Study, sent.WrittenStudy>;
  "ui/studies/read": Post<Blob, sent.Study>;
  "ui/studies/unpack": Post<sent.Packed, sent.Study>;
  "ui/catalog/{game}/study": Post<sent.Start, sent.Study>;
  "ui/catalog/{game}/position": Post<sent.Reached, own.BoardFrame>;
  "ui/catalog/{game}/move": Post<sent.MoveAt, own.PlayedOnBoard>;
  "ui/catalog/{game}/forms": Post<sent.Reached, sent.Form[]>;
  "ui/catalog/{game}/analysis": Post<sent.Deepening, own.AnalysisLine[]>;
  "ui/catalog/{game}/review": Post<sent.MoveAt, own.Review>;
  "ui/catalog/{game}/games": Post<sent.PlayFrom, sent.Created>;
}

export type Route = keyof Routes;

/** The routes that are about one game. */
export type GameRoute = Extract<Route, `${"" | "ui/"}games/{id}${string}`>;

export type Answer<R extends Route> = Routes[R]["answer"];

/** These fill a route's blanks, and the rest make its query. Undefined ones are left out. */
export type Params = Record<string, string | number | undefined>;

export type Asking<R extends Route> = Routes[R]["sending"] & {
  params?: Params;
  token?: string | null;
  seconds?: number;
  /** The best first. Left out, it is the page's own. */
  languages?: readonly string[];
};
