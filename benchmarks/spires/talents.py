"""Measures the first player's chance in every pairing of talents, with Hard on both sides.

Every pairing gets a few quick games, and later rounds go to those that may be fair. A second stage
plays the likeliest again with a deeper search. The result goes into `measured.json`, and with
--freeze into the newest ruleset's lists of deals and drafts.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations

import numpy as np

from benchmarks.common import arguments, package_file, print_table, publish
from benchmarks.spires import fairness, talents_among
from benchmarks.spires.model import Fit, fit
from benchmarks.spires.pairings import Scores
from clifftop.arena.workers import Workers, open_workers
from clifftop.games.spires import GAME
from clifftop.games.spires.odds import FAIR
from clifftop.games.spires.rules.talents import may_meet

_FIRST_GAMES, _GAMES_A_ROUND = 2, 6


class Survey:
    def __init__(self, talents: Sequence[str], workers: Workers) -> None:
        self.names, self._workers = (None, *talents), workers
        self._stages: list[Scores] = []
        self.allowed = np.array([[may_meet(a, b) for b in self.names] for a in self.names])
        self.allowed[0, 0] = False  # the base game, which has another network
        self.dealable = self.allowed & ~np.eye(len(self.names), dtype=bool)
        self.dealable[0] = self.dealable[:, 0] = False

    def measure(self, scores: Scores, minutes: float) -> Fit:
        """Adds a stage, whose search is deeper than that of the last."""
        effort = fairness.PROVING if self._stages else fairness.SCREENING
        if not self._stages:
            unplayed = self.allowed & (scores.tables(self.names)[0] == 0)
            self._play(scores, np.argwhere(unplayed).tolist(), _FIRST_GAMES)
        self._stages.append(scores)
        while True:
            games, points = np.stack([stage.tables(self.names) for stage in self._stages], axis=1)
            model, spent = fit(games, points), scores.minutes
            sure = (self.dealable & (model.surely_fair >= fairness.SURE)).sum()
            print(f"{spent:.1f} min, {games[-1].sum():,.0f} games, {sure} surely fair", flush=True)
            cells = fairness.next_cells(model, games[-1], self.dealable, effort)
            if spent >= minutes or not cells:
                return model
            self._play(scores, cells, _GAMES_A_ROUND)

    def _play(self, scores: Scores, cells: Sequence[Sequence[int]], games: int) -> None:
        scores.play(self._workers, [(self.names[a], self.names[b]) for a, b in cells], games)

    def strengths(self, model: Fit) -> dict[str, float]:
        """Each talent's mean score against the others, over both seats."""
        either = (model.chance + 1 - model.chance.T) / 2
        return {
            name: round(float(either[number, self.dealable[number]].mean()), 3)
            for number, name in enumerate(self.names)
            if name
        }

    def publish(self, model: Fit) -> None:
        percents = np.clip(np.rint(100 * model.chance), 1, 99).astype(int).astype(object)
        percents[~self.allowed] = None
        figures = {"names": self.names, "first_player": percents.tolist()}
        publish("spires", talents=figures | {"strength": self.strengths(model)})

    def freeze(self, model: Fit) -> None:
        tides = defaultdict(list)
        for ember, tide in fairness.deals(model, self.dealable):
            tides[self.names[ember]].append(str(self.names[tide]))
        drafts = fairness.drafts(model, self.dealable)
        lists = {
            "deals": {ember: " ".join(names) for ember, names in tides.items()},
            "drafts": [" ".join(str(self.names[number]) for number in three) for three in drafts],
        }
        file = package_file("spires", f"rules/fair/{GAME.newest_rules}.json")
        file.write_text(json.dumps(lists, indent=1) + "\n", "utf-8")

    def report(self, model: Fit) -> None:
        deals, drafts = fairness.deals(model, self.dealable), fairness.drafts(model, self.dealable)
        chance, fair = model.chance, model.surely_fair
        counts = Counter(number for cell in deals for number in cell)
        rows = []
        for name, strength in sorted(self.strengths(model).items(), key=lambda item: -item[1]):
            number = self.names.index(name)
            offered = (permutations(three, 2) for three in drafts if number in three)
            gaps = [max(abs(chance[cell] - 0.5) for cell in cells) for cells in offered]
            worst = f"{0.5 + max(gaps):.0%}" if gaps else ""
            rows.append((name.title(), f"{strength:.0%}", counts[number], len(gaps), worst))
        print_table(("Talent", "Score", "Deals", "Drafts", "Their most lopsided game"), rows)
        expected = np.mean([fair[cell] for cell in deals])
        print(f"{len(deals)} deals, of which {expected:.0%} should be fair; {len(drafts)} drafts.")
        print(
            f"In log-odds, the first move is worth {model.first_move:.2f}, and the interactions"
            f" spread by {model.rivalry:.2f} in either seat and {model.seat:.2f} more."
        )
        for cell in deals:
            if fair[cell] < fairness.SURE:
                verdict = "Unsure" if FAIR[0] <= chance[cell] <= FAIR[1] else "NOT FAIR"
                pair = ",".join(str(self.names[number]) for number in cell)
                print(f"{verdict}, but the best that a talent has: {pair} at {chance[cell]:.0%}")


def main() -> None:
    parser = arguments(__doc__)
    stages = {"nargs": 2, "metavar": ("QUICK", "DEEP")}
    parser.add_argument(
        "--minutes", **stages, type=float, default=(30, 150), help="of processor time, in all runs"
    )
    parser.add_argument("--nodes", **stages, type=int, default=(10_000, 100_000), help="a turn")
    parser.add_argument("--among", metavar="A,B,C", help="only these talents, and write nothing")
    parser.add_argument("--freeze", action="store_true", help="never for a released ruleset")
    given = parser.parse_args()
    with open_workers(given.workers) as workers:
        survey = Survey(talents_among(given.among), workers)
        for nodes, minutes in zip(given.nodes, given.minutes, strict=True):
            model = survey.measure(Scores(given.keep, "talents", nodes), minutes)
    survey.report(model)
    if not given.among:
        survey.publish(model)
        if given.freeze:
            survey.freeze(model)


if __name__ == "__main__":
    main()
