"""A move in words, and as the effects that the page animates."""

from itertools import pairwise

from clifftop.core.presenter import Entry
from clifftop.core.state import Json
from clifftop.core.text import listing, tidy
from clifftop.games.spires.presenter.effects import effect
from clifftop.games.spires.rules.moves import read_actions
from clifftop.games.spires.rules.state import SpiresState


def describe(before: SpiresState, move: str, after: SpiresState) -> Entry:
    seat, text = before.side, tidy(move).replace(" ", "")
    if before.offer:
        name = str(after.talents[seat])
        return Entry(seat, f"pick {name}", f"{{{seat}}} picked the {name.title()}.", {"pick": name})
    if before.phase == "place":
        return Entry(seat, text, f"{{{seat}}} placed a builder on {text}.", {"place": text})
    effects = effects_of(before, text)
    sentence = f"{{{seat}}} {listing(_clauses(effects, after), 'and')}."
    if after.no_climb:
        sentence += f" {{{1 - seat}}} cannot move up next turn."
    return Entry(seat, text, sentence, {"effects": effects})


def effects_of(state: SpiresState, move: str) -> list[Json]:
    turns = state.unfold(read_actions(move))
    return [effect(before, after) for before, after in pairwise(turns) if after.last != "select"]


def _clauses(effects: list[Json], after: SpiresState) -> list[str]:
    clauses, builder = [], None
    for done in effects:
        if "on" in done:
            verb = "capped" if "cap" in done else f"built level {done['level']} on"
            clauses.append(f"{verb} {done['on']}")
            continue
        source = "on" if done["from"] == builder else done["from"]
        clauses.append(f"moved {source} to {done['to']}")
        builder = done["to"]
        if done.get("displaced") == done["from"]:
            clauses.append(f"swapped a rival to {done['displaced']}")
        elif "displaced" in done:
            clauses.append(f"pushed a rival to {done['displaced']}")
    if after.verdict is not None:
        clauses.append("won by the leap" if after.verdict.reason == "leapt" else "won on level 3")
    return clauses
