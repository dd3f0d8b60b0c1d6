"""Each engine that was built for WebAssembly is held to the native one."""

import random
from dataclasses import replace

import pytest

from clifftop.api import jobs
from clifftop.core.bots import Analysis, Budget
from clifftop.games import GAMES
from clifftop.games.spires.rules.talents import TALENTS
from tests.browser.screens import PHONE, Screen
from tests.kit import random_game
from tests.site.hosts import Host, built_site
from tests.site.standins import ASK, StaticSite
from tests.site.thinking import in_browser
from tests.spires.positions import rivals_of

SETTINGS = [
    ("spires", {}),
    ("spires", {"supply": "unlimited"}),
    ("spires", {"talents": "draft", "rules": 2}),
    ("rise", {}),
    ("rise", {"start": "long", "variant": "towers"}),
    ("empire", {"players": 2}),
    ("empire", {"players": 3, "difficulty": "hardcore", "rules": 2}),
    ("empire", {"players": 4, "rules": 2}),
]


def comparable(answer):
    """Two maths libraries may round the last digit of a score's `tanh` differently."""
    if isinstance(answer, list):
        return list(map(comparable, answer))
    is_search = isinstance(answer, Analysis)
    return replace(answer, score=round(answer.score, 12)) if is_search else answer


@pytest.fixture(scope="module")
def agrees(browser):
    """Holds a job's answer in the browser to its answer here, and returns it."""
    with Host(built_site()) as host:
        user = Screen(browser, StaticSite(host), PHONE).visit()

        def check(job, state, *arguments):
            there, _ = in_browser(user.page, job, state, *arguments)
            assert comparable(there) == comparable(job(state, *arguments)), str(state)
            return there

        yield check
        user.page.context.close()
    assert user.errors == []


def some_positions(game, count, level="easy", **options):
    """From the start of a game to its end."""
    states = [state for state in random_game(game, 3, 120, level, **options)[0] if not state.result]
    return states[:: max(len(states) // count, 1)]


@pytest.mark.parametrize(("game", "options"), SETTINGS, ids=str)
def test_a_search_finds_the_same_move_score_and_node_count(agrees, game, options):
    found = [
        agrees(GAMES[game].engine.analyse, state, Budget(None, 30_000), random.Random(number))
        for number, state in enumerate(some_positions(game, 8, **options))
    ]
    assert max(analysis.nodes for analysis in found) >= 20_000


@pytest.mark.parametrize(("game", "options"), SETTINGS[::2], ids=str)
def test_so_does_a_search_for_three_lines(agrees, game, options):
    for state in some_positions(game, 3, **options):
        lines = agrees(GAMES[game].engine.lines, state, Budget(None, 20_000), random.Random(1), 3)
        assert len(lines) == min(len(state.moves()), 3)


def test_so_does_a_search_with_each_talent(agrees):
    analyse, nodes = GAMES["spires"].engine.analyse, 0
    for name in TALENTS:
        pair = f"{name},{random.Random(name).choice(rivals_of(name)) or '-'}"
        states, _ = random_game("spires", 3, 12, talents=pair, rules=2)
        for state in (states[0], *[state for state in states if not state.result][-2:]):
            nodes += agrees(analyse, state, Budget(None, 6000), random.Random(1)).nodes
    assert nodes > len(TALENTS) * 6000


@pytest.mark.parametrize(("game", "options"), SETTINGS[::2], ids=str)
def test_normal_and_hard_choose_alike(agrees, game, options):
    for state in some_positions(game, 4, **options):
        for level in ("normal", "hard"):
            bot = GAMES[game].bot(level, 1, Budget(None, 10_000))
            assert state.play(agrees(bot.choose, state))


def test_a_newer_analysis_takes_the_place_of_the_last(device):
    asked = {"params": {"game": "spires"}, "languages": []}
    bodies = [{"position": str(state)} for state in random_game("spires", 1, 6)[0][4:]]
    page = device().visit().page
    answers = page.evaluate(
        f"(all) => Promise.all(all.map({ASK}))",
        [["ui/catalog/{game}/analysis", asked | {"body": body}] for body in bodies],
    )
    assert [status for status, _ in answers] == [409, 409, 200]


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.puzzles])
def test_puzzles_are_proved_alike(agrees, game):
    short = [puzzle for puzzle in GAMES[game].puzzles.shipped() if puzzle["turns"] <= 3]
    for puzzle in short[:: len(short) // 6]:
        state, turns = GAMES[game].rules.parse(puzzle["position"]), puzzle["turns"]
        move = agrees(jobs.puzzle_solution, state, turns)
        assert agrees(jobs.puzzle_answer, state, move, turns)["right"]
