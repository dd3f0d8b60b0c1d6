"""How fast the engines and the rules are, on one thread."""

import argparse
import random
import re
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import clifftop
from clifftop.core.board.hexes import write_cell
from clifftop.core.bots import Budget
from clifftop.core.messages import ENGLISH
from clifftop.games import GAMES
from clifftop.games.spires import engine
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.state import SpiresState
from clifftop.games.spires.rules.talents import TALENTS
from clifftop.outside.engines import EngineBot, split_command
from clifftop.server.http.answers import encode
from clifftop.table import views
from clifftop.table.access import Caller
from clifftop.table.setup import Seat, Setup
from clifftop.table.table import RECENT, Table
from clifftop.table.tokens import hashed

T = TypeVar("T")

SPIRES = GAMES["spires"]
START = "00000/00000/00000/00000/00000 b4,d2 b2,d4 e -,-"
MIDDLE_GAMES = (
    "00000/00020/01000/01000/00000 b4,d3 b3,e5 e",
    "00200/01000/10001/01000/00000 a3,d3 b2,b4 e",
    "00110/00000/00111/00000/20000 b5,e4 b1,b3 t",
    "00000/10210/21010/23100/00201 b4,c2 a4,b3 t",
    "00110/00030/02002/01020/00000 c2,d5 d3,e2 e",
)


def timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def middle_games(talents: str) -> list[SpiresState]:
    return [parse(f"{position} {talents}") for position in MIDDLE_GAMES]


def search(talents: str, budget: Budget) -> tuple[float, float, int]:
    """Nodes a second, the median depth, and the nodes in all."""
    states = middle_games(talents)
    found, seconds = timed(
        lambda: [SPIRES.engine.analyse(s, budget, random.Random(0)) for s in states]
    )
    nodes = sum(analysis.nodes for analysis in found)
    return nodes / seconds, statistics.median(analysis.depth for analysis in found), nodes


def spires(peer: str | None) -> None:
    SPIRES.compile()
    leaves, seconds = timed(lambda: SPIRES.engine.perft(clifftop.parse("spires", START), 5))
    print(f"Spires perft: {leaves / seconds / 1e6:,.0f} M leaves/s")
    for talents, threads in (("-,-", 1), ("-,-", 2), ("mason,porter", 1)):
        rate, depth, _ = search(talents, Budget(500, threads=threads))
        print(
            f"Spires search, {talents}, {threads} threads:"
            f" {rate / 1e6:.1f} M nodes/s, depth {depth}"
        )
    print(f"Spires search: {searched_rate() / 1e6:.2f} M positions/s have their turns looked at")
    print("Spires signature:", signature())
    if peer:
        _peer_speed(peer)
    slowest = max(_hards_time(_open_board(name)) for name in TALENTS)
    print(f"Spires Hard, each talent against the Runner on an open board: {slowest:.3f} s at most")
    rich = parse(START.replace("-,-", "banker[40],runner"))
    print(f"Spires Hard, as a Banker with 40 builds saved: {_hards_time(rich):.3f} s")


def _open_board(talent: str) -> SpiresState:
    """As `START`, with the Runner to move second. A third builder goes in the middle."""
    state = clifftop.new("spires", talents=f"{talent},runner")
    squares = [["b4", "d2", "c3"], ["b2", "d4"]]
    while state.phase == "place":
        legal = state.moves()
        state = state.play(next((at for at in squares[state.side] if at in legal), legal[0]))
    return state


def _hards_time(state: SpiresState) -> float:
    bot = clifftop.bot("spires", "hard")
    return timed(partial(bot.choose, state))[1]


def searched_rate() -> float:
    """The strictest count of nodes, which leaves out every leaf."""
    searched, seconds = 0, 0.0
    for state in middle_games("-,-"):
        searcher = engine.searcher_for(state, Budget())
        seconds += timed(partial(searcher.think, state, Budget()))[1]
        searched += int(searcher.record["searched"])
    return searched / seconds


def signature() -> int:
    """The nodes of some searches to a fixed depth. Any change in how it searches moves it."""
    nodes, budget = 0, Budget(None, 10**7)
    for state in middle_games("-,-") + middle_games("mason,porter"):
        searcher = engine.searcher_for(state, budget)
        searcher.think(state, budget, depth=7)
        nodes += int(searcher.record["nodes"])
    return nodes


def _peer_speed(command: str) -> None:
    """Its last line before a move must read "info nodes N depth D seconds S"."""
    peer, found = EngineBot("The peer", split_command(command), 500, 10), []
    for position in MIDDLE_GAMES:
        peer.choose(clifftop.parse("spires", f"{position} -,- unlimited"))
        found.append([float(number) for number in re.findall(r"[0-9.]+", peer.info)[:3]])
    nodes, depths, seconds = zip(*found, strict=True)
    print(
        f"The peer: {sum(nodes) / sum(seconds) / 1e6:.2f} M nodes/s,"
        f" depth {statistics.median(depths):g}"
    )


def rise() -> None:
    cells = [(q, r) for q in range(30) for r in range(2)]
    marks = (
        write_cell(cell) + ("e" if n < 30 else "t" if n % 2 else "") for n, cell in enumerate(cells)
    )
    position = f"{'/'.join(marks)} 101 2 100 0,0"
    listings = [timed(clifftop.parse("rise", position).moves) for _ in range(9)]
    print(
        f"Rise: {len(listings[0][0]):,} moves listed in"
        f" {statistics.median(s for _, s in listings) * 1000:.1f} ms"
    )
    seats = (Seat("human", hashed("token")),) * 2
    table = Table.replayed("id", 1, Setup("rise", {}, seats, position=position), ())
    while table.state is not None and len(table.events) < RECENT:
        table = table.extended(
            [next(move for move in table.state.moves() if move.startswith("move"))]
        )
    game = views.snapshot(table, Caller("token"), views.Presence(), 0, build="", compiling=False)
    message = encode(game, table.setup.reader(ENGLISH.translations))
    print(f"Rise: the page's message there, with a full log, is {len(message) / 1000:.1f} kB")
    state, bot = clifftop.parse("rise", position), clifftop.bot("rise", "hard")
    print(f"Rise Hard there: {timed(lambda: bot.choose(state))[1]:.3f} s")


def empire() -> None:
    state, easy, hard = (
        clifftop.new("empire", players=4, seed=1),
        clifftop.bot("empire", "easy", seed=1),
        clifftop.bot("empire", "hard"),
    )
    times = []
    while len(times) < 8 and state.result is None:
        if state.round > 3 and len(state.moves()) > 3:
            times.append(timed(lambda: hard.choose(state))[1])  # noqa: B023
        state = state.play(easy.choose(state))
    print(f"Empire Hard at a table of four: {max(times):.3f} s at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", help="the command of an outside Spires engine")
    spires(parser.parse_args().peer)
    rise()
    empire()


if __name__ == "__main__":
    main()
