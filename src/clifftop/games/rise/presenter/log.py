"""An action in words."""

from clifftop.core.board.hexes import Cell, write_cell
from clifftop.core.board.places import Places
from clifftop.core.messages import Message, Player, msg, sentences, term
from clifftop.core.presenter import Entry
from clifftop.games.rise.models import EntryUi
from clifftop.games.rise.rules.actions import Action, read_action
from clifftop.games.rise.rules.position import Tower
from clifftop.games.rise.rules.state import RiseState


def describe(before: RiseState, move: str, after: RiseState) -> Entry:
    action = read_action(move)
    changed = [tower for tower in after.towers if tower not in before.towers]
    text = sentences(
        _deed(action, Player(before.side)), *(_tower_news(tower, before) for tower in changed)
    )
    ui: EntryUi = {
        "kind": action.kind,
        "cells": [write_cell(cell) for cell in action.cells],
        "captured": write_cell(action.captured) if action.captured else None,
        "news": [before.side] if changed else [],
    }
    return Entry(before.side, str(action), text, ui)


def _deed(action: Action, player: Player) -> Message:
    pair, where = Places.of(action.cells[:-1]), Places.of(action.cells[-1:])
    match action.kind:
        case "place":
            return msg("{player} placed a worker{where}.", player=player, where=where)
        case "move":
            return msg("{player} moved a worker{path}.", player=player, path=path_of(action))
        case "jump":
            return msg(
                "{player} jumped{path} and took a worker{where}.",
                player=player,
                path=path_of(action),
                where=Places.of(filter(None, [action.captured])),
            )
        case "strike":
            return msg(
                "{player} gave up two workers{pair} to strike a rival{where}.",
                player=player,
                pair=pair,
                where=where,
            )
        case "drop":
            return msg(
                "{player} gave up two workers{pair} to drop one{where}.",
                player=player,
                pair=pair,
                where=where,
            )
        case "tile":
            return msg("{player} laid a tile{where}.", player=player, where=where)
    return msg("{player} had to pass.", player=player)


def _tower_news(tower: Tower, before: RiseState) -> Message:
    player, where = Player(tower.owner), Places.of([tower.cell])
    if tower.cell not in {standing.cell for standing in before.towers}:
        return msg("{player} founded a tower{where}.", player=player, where=where)
    if before.is_finished(tower):
        return msg("{player}’s tower{where} is finished.", player=player, where=where)
    return msg("{player}’s tower{where} grew a layer.", player=player, where=where)


def path_of(action: Action, over: Cell | None = None) -> Places:
    start, end = map(write_cell, action.cells)
    if over is None:
        return Places((start, end), term("coordinates", "{start} to {end}", start=start, end=end))
    middle = write_cell(over)
    wording = term(
        "coordinates", "{start} over {middle} to {end}", start=start, middle=middle, end=end
    )
    return Places((start, middle, end), wording)
