"""An action as a coach would tell somebody to make it."""

from clifftop.core.board.hexes import neighbours
from clifftop.core.board.places import Places
from clifftop.core.messages import Player, Words, msg, term
from clifftop.games.rise.presenter.log import path_of
from clifftop.games.rise.rules.actions import read_action
from clifftop.games.rise.rules.state import RiseState


def name(state: RiseState, move: str) -> Words:
    action = read_action(move)
    if action.kind == "pass":
        return term("advice to take no action", "Pass.")
    pair, where = Places.of(action.cells[:-1]), Places.of(action.cells[-1:])
    rival, around = Player(1 - state.side), neighbours(action.cells[-1])
    is_by_rival = not state.rivals.isdisjoint(around)
    match action.kind:
        case "place" if is_by_rival:
            return msg("Place a worker{where} next to {rival}.", where=where, rival=rival)
        case "place":
            return msg("Place a worker{where}.", where=where)
        case "move" if is_by_rival:
            return msg("Move a worker{path} next to {rival}.", path=path_of(action), rival=rival)
        case "move":
            return msg("Move a worker{path}.", path=path_of(action))
        case "jump":
            path = path_of(action, action.captured)
            return msg("Jump over {rival}’s worker{path}.", rival=rival, path=path)
        case "strike":
            return msg("Give up two workers{pair} to strike{where}.", pair=pair, where=where)
        case "drop":
            return msg("Give up two workers{pair} to drop one{where}.", pair=pair, where=where)
    if is_by_rival:
        return msg("Lay a tile{where} next to {rival}.", where=where, rival=rival)
    return msg("Lay a tile{where}.", where=where)
