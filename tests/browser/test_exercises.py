"""Daily puzzles, puzzles' hints, lessons' ticks, and setting up a position."""

import re
from datetime import datetime, timedelta
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

import clifftop
from clifftop.games import GAMES
from clifftop.games.spires import puzzles
from tests.browser.screens import DESKTOP

BANNED = "00000/00000/01000/00000/00000 b2,b4 d2,d4 e -,warden noclimb"


def ticks(user):
    rows = user.page.locator(".aside .menu-item").all_inner_texts()
    return [number for number, row in enumerate(rows, 1) if "Finished" in row]


def finish(user, game, number):
    lesson = GAMES[game].coach.LESSONS[number - 1]
    user.visit(f"learn/{game}/{number}")
    user.learn(game, lesson)


@pytest.mark.server_only
@pytest.mark.parametrize("answered", [True, False], ids=["after the answer", "before it"])
def test_the_bulb_takes_back_a_wrong_move_and_shows_the_right_one(screen, answered):
    puzzle, user, held = puzzles.shipped()[0], screen().visit("puzzle/spires/1"), []
    state = clifftop.parse("spires", puzzle["position"])
    if not answered:
        user.page.route("**/puzzles/0", lambda route: held.append(route), times=1)
    user.make(state, "c3-b4+a5")
    if answered:
        user.sees("Not that one")
    user.press("Show the move")
    for route in held:
        route.continue_()
    expect(user.prompt).to_have_text(re.compile(r"wins in \d turns\. [A-Z].+\. This .+\. *$"))
    expect(user.spot("c3")).to_have_attribute("aria-label", re.compile("builder"))
    assert user.page.locator(".hint .arrow").count() > 0
    user.make(state, puzzles.solution(state, puzzle["turns"]))
    user.sees("best defence")


def solve(user):
    """Whichever puzzle of Spires the page asks the server for next."""
    with user.page.expect_request("**/spires/position") as asked:
        user.page.reload()
    position = asked.value.post_data_json["position"]
    puzzle = next(each for each in puzzles.shipped() if each["position"] == position)
    state = clifftop.parse("spires", position)
    for left in range(puzzle["turns"], 0, -1):
        user.sees(f"wins in {left} turn")
        user.make(state, move := puzzles.solution(state, left))
        if reply := puzzles.answer(state, move, left)["reply"]:
            state = state.play(move).play(reply)
    user.sees("Solved!")
    return puzzles.difficulty(puzzle)


@pytest.mark.server_only
def test_a_days_easy_and_hard_puzzles_are_ticked_each_on_its_own_until_tomorrow(screen):
    def ticked():
        user.visit()
        return user.page.locator(".daily .solved").evaluate_all("a => a.map(a => a.ariaLabel)")

    user, noon = screen(), datetime(2027, 1, 2, 12)
    easy, hard = (f"Today’s {size} Spires puzzle · solved" for size in ("easy", "hard"))
    user.page.clock.set_system_time(noon)
    assert solve(user.visit("puzzle/spires")) == "easy"
    user.press("Try the hard one")
    user.sees("Hard puzzle")
    assert ticked() == [easy]
    assert solve(user.visit("puzzle/spires/hard")) == "hard"
    assert ticked() == [easy, hard]
    user.check()
    user.page.clock.set_system_time(noon + timedelta(days=1))
    user.page.reload()
    assert ticked() == []


@pytest.mark.server_only
def test_no_daily_puzzle_comes_again_within_a_year(screen):
    user = screen().visit()
    for game in (name for name, each in GAMES.items() if each.puzzles):
        counts = user.page.evaluate(
            """async (game) => {
              const main = document.querySelector("[src$='main.js']").src;
              const { dailyNumber } = await import(new URL("exercises/daily.js", main));
              const all = await (await fetch(`api/ui/catalog/${game}/puzzles`)).json();
              const days = [...Array(365).keys()];
              return ["easy", "hard"].map(
                (size) => new Set(days.map((day) => dailyNumber(all, size, day))).size);
            }""",
            game,
        )
        assert counts == [365, 365]


@pytest.mark.parametrize("game", GAMES)
def test_finishing_only_the_last_lesson_gives_one_tick(screen, game):
    user, last = screen(DESKTOP), len(GAMES[game].coach.LESSONS)
    finish(user, game, last)
    assert ticks(user) == [last]
    user.visit(f"learn/{game}").sees(f"1/{last}")
    assert ticks(user) == [last]
    assert user.visit().page.locator(".welcome").count() == 0


def test_a_phone_can_list_the_lessons_and_skip_to_one(screen):
    user = screen().visit("learn/rise")
    user.press("All lessons", "Break a ring")
    user.sees("4/5 Break a ring")


def test_the_first_releases_count_of_lessons_keeps_its_meaning(screen):
    user = screen(DESKTOP).visit()
    user.page.evaluate("localStorage['clifftop.1.lessons.spires'] = '2'")
    user.visit("learn/spires").sees(str(GAMES["spires"].coach.LESSONS[2].tasks[0].ask))
    assert ticks(user) == [1, 2]
    finish(user, "spires", 4)
    assert ticks(user) == [1, 2, 4]


def as_text(user):
    user.press("Menu", "Position as text")
    text = user.page.get_by_role("textbox").input_value()
    user.press("Close")
    return text


def test_set_up_keeps_all_of_a_position(screen):
    user = screen()
    for position in (
        BANNED + " unlimited",
        "00000/00000/00000/00000/00000 - - t -,- offer:mason,porter,warden",
        "00000/00000/03000/00000/00000 b3,b4 d2,d4 t -,- won:e",
        "00000/00000/03000/00000/00000 b3,b4 d2,d4 t acrobat,- won:e leapt",
        "0000x/0000y/0000z/00004/00000 b3,b4 d2,d4 t -,- resigned:e",
    ):
        user.visit().visit(f"analysis/spires/{position}")
        user.press("Set up", "Done")
        assert as_text(user) == position


def test_set_up_is_shared_as_it_stands_and_a_flag_can_be_turned_off(screen):
    user = screen().visit(f"analysis/spires/{BANNED}")
    user.press("Set up")
    user.choose("2")
    user.tap("a5")
    user.press("Share")
    link, edited = user.page.get_by_label("Link to this position").input_value(), "2" + BANNED[1:]
    assert unquote(link).endswith(f"spires/{edited}")
    user.press("Close")
    expect(user.page).to_have_url(link)

    user.page.get_by_label("Tide’s talent").select_option("mason")
    user.press("Share")
    user.sees("noclimb can follow only a turn by one of these talents: Warden or Miner")
    user.page.get_by_role("checkbox", name="No moving up").uncheck()
    user.page.get_by_role("checkbox", name="No limit on pieces").check()
    user.press("Done")
    assert as_text(user) == edited.replace("warden noclimb", "mason unlimited")
