"""Plays Empire with Hard at every seat: wins by seat, length, and the use of actions and cards."""

import statistics
from collections import Counter
from typing import cast

from benchmarks.common import arguments, played, print_table, replays
from clifftop.arena.workers import open_workers
from clifftop.core.records.reader import Replay
from clifftop.core.ruleset import FIRST_RULES
from clifftop.games.empire.rules import RULESETS, EmpireState
from clifftop.games.empire.rules.legality import question
from clifftop.games.empire.rules.playing import Play

HARD = "hard:nodes=20000"
SETUPS = ((2, {}), (2, {"even_start": True}), (3, {}), (4, {}))


def count_uses(replay: Replay, uses: Counter[tuple[str, str]]) -> None:
    winner = replay.states[-1].result and replay.states[-1].result.winner
    for state, text in zip(
        cast(list[EmpireState], replay.states), replay.record.events, strict=False
    ):
        move, play = state.check(str(text)), Play(state)
        play.move(move)
        uses.update(("drawn", h.card.kind) for h in play.happenings if h.what == "drew" and h.card)
        if question(state) == "action":
            uses["action", move.verb] += 1
        elif move.verb in ("play", "resolve", "ward"):
            kind = move.card.kind if move.card else "ward"
            uses["played", kind] += 1
            uses["expected", kind] += 12 // state.players
            uses["won", kind] += 12 * (state.decider == winner)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--games", type=int, default=72, help="for each set-up")
    parser.add_argument("--rules", type=int, default=FIRST_RULES)
    given = parser.parse_args()
    uses, seats = Counter[tuple[str, str]](), []
    with open_workers(given.workers) as workers:
        for players, options in SETUPS:
            chosen = {"rules": given.rules, **options}
            match = played(workers, given.keep, "empire", [HARD] * players, given.games, chosen)
            games = replays(match)
            for game in games:
                count_uses(game, uses)
            rates = " / ".join(
                f"{wins / given.games:.0%}" for wins in match.summary()["wins_by_seat"]
            )
            rounds = statistics.fmean(cast(EmpireState, game.states[-1]).round for game in games)
            seats.append(
                (f"{players}{', even start' * bool(options)}", given.games, rates, f"{rounds:.1f}")
            )
    print_table(("Players", "Games", "Wins by seat, in turn order", "Mean rounds"), seats)
    actions = {verb: count for (what, verb), count in uses.items() if what == "action"}
    print_table(
        ("Action", "Share"),
        [(verb, f"{count / sum(actions.values()):.1%}") for verb, count in actions.items()],
    )
    cards = [
        (
            str(title),
            f"{uses['drawn', kind] / given.games / len(SETUPS):.1f}",
            f"{uses['played', kind] / max(uses['drawn', kind], 1):.0%}",
            f"{uses['won', kind] / max(uses['expected', kind], 1):.2f}",
        )
        for kind, title in RULESETS[given.rules].titles.items()
    ]
    print_table(("Card", "Drawn a game", "Played", "Its player’s wins, over an even share"), cards)


if __name__ == "__main__":
    main()
