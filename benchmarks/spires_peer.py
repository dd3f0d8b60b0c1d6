"""Plays Hard against an outside engine, given as a command that speaks the engine protocol."""

from benchmarks.common import arguments, played, print_table
from clifftop.arena.ratings import rate
from clifftop.arena.workers import open_workers
from clifftop.core.state import Json
from clifftop.games.spires.rules.rulesets import FIRST_RULESET

OPENING = 6  # four builders placed, and a turn each, by Easy


def talent_pairings() -> list[str]:
    """All of them. The first half has every two different talents meet."""
    names = list(FIRST_RULESET.pool)
    return [
        f"{ember},{names[(number + gap) % len(names)]}"
        for gap in range(1, len(names) + 1)
        for number, ember in enumerate(names)
    ]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("command")
    parser.add_argument("--ms", type=int, default=100)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1, help="for the openings")
    parser.add_argument("--talents", action="store_true", help="spread over the 100 pairings")
    given = parser.parse_args()
    pairings = talent_pairings()[: max(given.games // 2, 1)] if given.talents else ["off"]
    each, players = max(given.games // len(pairings) // 2, 1) * 2, ["hard", f"cmd:{given.command}"]
    rounds: list[float] = []
    games = forfeits = 0
    with open_workers(given.workers) as workers:
        for seed, talents in enumerate(pairings, given.seed):
            options: Json = {"talents": talents, "supply": "unlimited"}
            match = played(
                workers, given.keep, "spires", players, each, options, OPENING, given.ms, seed
            )
            rounds += match.rounds
            games += match.summary()["distinct"]
            forfeits += match.summary()["forfeits"]
    rating = rate(rounds)
    score = f"{rating.score:.1%} ({rating.score_low:.1%} to {rating.score_high:.1%})"
    elo = f"{rating.elo:+.0f} ({rating.elo_low:+.0f} to {rating.elo_high:+.0f})"
    print_table(
        ("ms", "Games", "Score", "Elo", "Forfeits"),
        [(given.ms, games, score, elo, forfeits)],
    )


if __name__ == "__main__":
    main()
