"""A tournament's games: one match for each pair of players."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path

from clifftop.arena.journal import TOURNAMENT_FILE, keep_plan
from clifftop.arena.match import Match
from clifftop.arena.players import Player
from clifftop.arena.playing import MOST_KEPT, Outcome, Plan, derive_seed, play_labelled
from clifftop.arena.tournament.entrants import Entrant
from clifftop.arena.workers import Workers
from clifftop.core.errors import InvalidInput
from clifftop.core.game import Game
from clifftop.core.messages import msg, plural
from clifftop.core.messages.catalogues import terminal_reader
from clifftop.outside.faults import Fault

# So many players meet each rival in turn, so that a worker has their processes at hand.
_BLOCK = MOST_KEPT - 2
_LONGEST_EVENT = 100


def name_event(game: Game, given: str) -> str:
    if len(given) > _LONGEST_EVENT or not given.isprintable():
        raise InvalidInput(
            msg("An event’s name is one line of {most} characters at most.", most=_LONGEST_EVENT)
        )
    return given.strip() or terminal_reader().read(msg("{game} tournament", game=game.title))


@dataclass(frozen=True, slots=True)
class Pairing:
    players: tuple[int, int]  # their places in the tournament, in the order of the match
    match: Match


class Tournament:
    """`plan` has no players, and is what the matches share. `games` are for each pair."""

    def __init__(
        self,
        plan: Plan,
        entrants: Sequence[Entrant],
        games: int,
        withdraw_after: int = 0,
        folder: Path | None = None,
    ) -> None:
        self.plan, self.entrants, self.games = plan, entrants, games
        self.names = [each.player.name for each in entrants]
        self._players = [each.player for each in entrants]
        self._withdraw_after, self._folder = withdraw_after, folder
        if folder:
            shared = {key: getattr(plan, key) for key in ("game", "options", "seed", "opening")}
            refusal = msg(
                "{folder} holds a tournament with a different value for “{key}”. Choose"
                " another folder."
            )
            keep_plan(
                folder / TOURNAMENT_FILE, {"format": 1, **shared}, refusal.filled(folder=folder)
            )
        pairs = sorted(combinations(range(len(entrants)), 2), key=lambda p: (p[0] // _BLOCK, p[1]))
        self.pairings = [self._pair(*pair) for pair in pairs]
        self._timeouts, self._finishers = Counter[int](), set[int]()
        for pairing in self.pairings:
            for outcome in pairing.match.outcomes:
                self._note(pairing, outcome)

    @property
    def played(self) -> int:
        return sum(pairing.match.played for pairing in self.pairings)

    @property
    def total(self) -> int:
        return len(self.pairings) * self.games

    def to_load(self) -> list[int]:
        """The Python bots that have games to play."""
        unfinished = (each for each in self.pairings if each.match.played < self.games)
        waiting = {place for pairing in unfinished for place in pairing.players}
        return [place for place in sorted(waiting) if self._players[place].plugin]

    def load(self, workers: Workers) -> Iterator[None]:
        """Tries each file once, so that one that hangs as it loads is not waited for again."""
        tasks = [(place, self._players[place]) for place in self.to_load()]
        for place, player in workers.run(_load, tasks):
            self._players[place] = player
            yield

    def play(self, workers: Workers) -> Iterator[tuple[Pairing, Outcome]]:
        # Each is made when a worker is about to be free, so that it knows of any withdrawal.
        tasks = (
            (index, self._plan_now(pairing), number)
            for index, pairing in enumerate(self.pairings)
            for number in pairing.match.missing
        )
        for index, outcome in workers.run(play_labelled, tasks):
            pairing = self.pairings[index]
            pairing.match.add(outcome)
            self._note(pairing, outcome)
            yield pairing, outcome

    def _pair(self, earlier: int, later: int) -> Pairing:
        # With an odd number of games, everyone still moves first about as often as second.
        orders = [(earlier, later), (later, earlier)][:: 1 if (earlier + later) % 2 else -1]
        # A latecomer moves the others down the list, and their games still stand.
        order = max(
            orders, key=lambda each: bool((kept := self._folder_of(each)) and kept.exists())
        )
        seed = derive_seed(self.plan.seed, *(self.names[place] for place in order)) % 10**9
        plan = replace(self.plan, players=tuple(self._players[p] for p in order), seed=seed)
        return Pairing(order, Match(plan, self.games, folder=self._folder_of(order)))

    def _folder_of(self, order: tuple[int, int]) -> Path | None:
        """A bot whose code has changed gets new folders, and so plays again."""
        words = (re.sub(r"\W+", "_", self.names[place])[-24:] for place in order)
        mark = derive_seed(*((self.names[p], self.entrants[p].version) for p in order)) % 16**8
        return self._folder and self._folder / f"{'-'.join(words)}-{mark:08x}"

    def _note(self, pairing: Pairing, outcome: Outcome) -> None:
        if not outcome.causes:
            self._finishers.update(pairing.players)
        for player, cause in outcome.causes:
            if cause == "time" and player not in outcome.absent:
                self._timeouts[pairing.players[player]] += 1

    def _plan_now(self, pairing: Pairing) -> Plan:
        return replace(pairing.match.plan, players=tuple(map(self._player_now, pairing.players)))

    def _player_now(self, place: int) -> Player:
        if place in self._finishers or not 0 < self._withdraw_after <= self._timeouts[place]:
            return self._players[place]
        why = plural(
            "It was withdrawn, because it had run out of time in {count} game and finished none.",
            "It was withdrawn, because it had run out of time in {count} games and finished none.",
            self._withdraw_after,
        )
        return replace(self._players[place], absence=("time", why))


def _load(task: tuple[int, Player]) -> tuple[int, Player]:
    place, player = task
    try:
        if player.plugin:
            player.plugin.load(player.limits)
    except Fault as fault:
        why = msg("It failed to load. {cause}", cause=fault.words)
        return place, replace(player, absence=(fault.cause, why))
    return task
