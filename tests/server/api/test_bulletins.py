"""What a socket is sent is put together from kept parts. It must equal a view made afresh."""

import random
from dataclasses import replace

import msgspec
import pytest

from clifftop.core.events import Forfeit
from clifftop.core.messages import ENGLISH
from clifftop.games import GAMES
from clifftop.server.http.answers import encode
from clifftop.server.live.bulletins import Bulletin
from clifftop.table import tokens, views
from clifftop.table.access import Caller
from clifftop.table.clock import Clock
from clifftop.table.setup import HUMAN, Seat, Setup
from clifftop.table.table import Table


def changed(table, rng, now):
    roll, setup = rng.random(), table.setup
    if roll < 0.06:
        return replace(table, setup=setup.with_seats([rng.randrange(2)], name=f"Name {now}"))
    if roll < 0.12:
        return replace(table, setup=setup.with_seats([table.to_move], offers_draw=True))
    if roll < 0.18:
        return Table.replayed(table.id, 1, setup, table.events[:-3])
    if now == 90:
        return table.after(Forfeit(0, "resigned"), now)
    return table.after(rng.choice(table.state.moves()), now)


@pytest.mark.parametrize("game", GAMES)
def test_a_bulletin_follows_moves_names_offers_undos_and_visitors(game):
    rng, seats = random.Random(3), (Seat(HUMAN, tokens.hashed("own")), Seat(HUMAN))
    table = Table.replayed("id", 1, Setup(game, {}, seats, "1", clock=Clock.of(5, 1, 2)), ())
    caller, present, now = Caller("own"), views.Presence(), 0
    bulletin = Bulletin(views.shared_viewer(table, caller, [0]), ENGLISH.translations)
    while not table.result:
        table = changed(table, rng, now := now + 1).at_revision(now)
        if rng.random() < 0.1:
            present = views.Presence(rng.randrange(4), rng.randrange(3))
        if table.result or rng.random() < 0.8:  # Some changes are told together with the next.
            fresh = views.game_state(table, caller, present, now)
            kept = b'{%b,"you":[0]}' % bulletin.encode(table, present, now)
            reader = table.setup.reader(ENGLISH.translations)
            assert msgspec.json.decode(kept) == msgspec.json.decode(encode(fresh, reader))
    assert now > 25
