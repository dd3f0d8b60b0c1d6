"""How each talent fared in a match."""

from collections import defaultdict
from collections.abc import Sequence

from clifftop.arena.playing import Outcome, Plan
from clifftop.core.state import Json

NO_TALENT = "none"  # a seat without one, against a seat that has one


def talent_scores(plan: Plan, outcomes: Sequence[Outcome]) -> Json:
    """By name, the best first: its results in all hands, and in each player's."""
    held: dict[str, list[tuple[int, int | None]]] = defaultdict(list)  # by whom, and who won
    for outcome in outcomes:
        for player, talent in zip(plan.seated(outcome.number), outcome.talents, strict=False):
            held[talent or NO_TALENT].append((player, outcome.winner))
    players, scores = range(len(plan.players)), {}
    for talent, games in sorted(held.items()):
        by_player = [_tally([game for game in games if game[0] == player]) for player in players]
        scores[talent] = {**_tally(games), "by_player": by_player}
    return dict(sorted(scores.items(), key=lambda item: -item[1]["score"]))


def _tally(games: Sequence[tuple[int, int | None]]) -> Json:
    wins = sum(winner == player for player, winner in games)
    draws = sum(winner is None for _, winner in games)
    score = (wins + draws / 2) / len(games) if games else None
    return {"games": len(games), "wins": wins, "draws": draws, "score": score}
