"""What every game has: keyboard play, help, lessons, review and records."""

import re

import pytest
from playwright.sync_api import expect

import clifftop
from clifftop.core.steps import path_of
from clifftop.games import GAMES
from clifftop.games.spires import puzzles
from tests.browser.screens import DESKTOP
from tests.kit import random_game, record_of
from tests.servers import eventually

every_game = pytest.mark.parametrize("game", GAMES)


def reach(page, is_there, key):
    for _ in range(80):
        if page.evaluate(is_there):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reached {is_there}")


@every_game
def test_the_keyboard_alone_makes_moves_and_the_rivals_are_announced(screen, server, game):
    user, bot = (
        screen(DESKTOP).sit(server.create(game, ["human", "easy"])),
        GAMES[game].bot("easy", 1),
    )
    for _ in range(5):
        user.wait_until_shown()
        table = user.table
        if table.state.result:
            break
        move = (
            table.state.moves()[-1] if table.state.moves()[-1] == "end" else bot.choose(table.state)
        )
        move = move.rpartition(" ")[0] + " 0" if move.startswith("lay") else move
        for step in path_of(GAMES[game].presenter.steps(table.state, 0), move):
            is_there = (
                f"document.activeElement.dataset.target == {step.target!r}"
                if step.target
                else f"document.activeElement.innerText == {str(step.label)!r}"
            )
            on_board = (
                step.target and user.page.locator(f'.spots [data-target="{step.target}"]').count()
            )
            if on_board:
                reach(user.page, "Boolean(document.activeElement.closest('.spots'))", "Tab")
            reach(user.page, is_there, "n" if on_board else "Tab")
            user.page.wait_for_timeout(320)
            user.page.keyboard.press("Enter")
        eventually(lambda old=table: user.table.revision > old.revision)
    user.wait_until_shown()
    expect(user.page.locator("#announcer")).to_contain_text("Tide")


def test_arrow_keys_move_over_the_board_and_escape_cancels(screen, server):
    user = screen(DESKTOP).sit(
        server.create(position="00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-")
    )
    user.spot("b4").focus()
    for key in ("Enter", "ArrowRight", "ArrowDown"):
        user.page.keyboard.press(key)
    expect(user.spot("c3")).to_be_focused()
    user.page.keyboard.press("Escape")
    expect(user.prompt).to_contain_text("Tap one of your builders")


@every_game
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_game_a_hint_and_every_sheet_pass_axe(screen, server, game, scheme):
    names = [{"name": "<img src=x>"}, {"name": "W" * 30}]
    user = screen(color_scheme=scheme).sit(
        server.create(game, players=names, open_hands=game == "empire")
    )
    user.play(user.table.state.moves()[0])
    user.press("Hint")
    expect(user.prompt).to_contain_text("Hint:")
    assert user.page.locator(".hint > *, .hinted").count() > 0
    user.check()
    for item, words in (
        ("Game info", "What the marks mean"),
        ("How to play", "What the marks mean"),
        ("Settings", "Ask before"),
    ):
        user.press("Menu", item)
        user.sees(words)
        user.check()
        user.press("Close")
    user.sees("<img src=x>")
    assert user.page.locator("img").count() == 0


def test_sides_lands_and_marks_differ_in_shape_not_only_in_colour(screen):
    shapes = (
        screen()
        .visit()
        .page.evaluate(
            """async () => {
          const main = document.querySelector("[src$='main.js']").src;
          const from = (file) => import(new URL(file, main));
          const files = ["stage/pieces.js", "../spires/marks.js", "../empire/land.js"];
          const [pieces, spires, land] = await Promise.all(files.map(from));
          const shape = (element) => element.outerHTML.replace(/ class="[^"]*"/g, "");
          return [
            ...["ember", "tide", "moss", "plum"].map((side) => shape(pieces.emblem(side))),
            ...["ember", "tide"].map((side) => shape(pieces.figure(side))),
            ...[["move"], ["move", true], ["build"]]
              .map(([kind, wins]) => shape(spires.offer([kind], { wins }))),
            ...Object.values(land.MOTIFS),
          ];
        }"""
        )
    )
    assert len(set(shapes)) == len(shapes) == 12


@every_game
def test_the_lessons_are_offered_and_can_be_tapped_through(screen, game):
    user = screen().visit()
    user.sees("New here?")
    user.visit(f"learn/{game}")
    for lesson in GAMES[game].coach.LESSONS:
        user.learn(game, lesson)
        if lesson is not GAMES[game].coach.LESSONS[-1]:
            user.press("Next lesson")
    user.check()
    assert user.visit().page.locator(".welcome").count() == 0


def test_a_wrong_move_in_a_lesson_is_taken_back_with_a_hint(screen):
    user = screen().visit("learn/spires/1")
    user.tap("b2", "a1", "a2")
    expect(user.prompt).to_contain_text("Not quite")
    expect(user.spot("b2")).to_have_attribute("aria-label", re.compile("Ember’s builder"))


@every_game
def test_a_pasted_record_is_stepped_through_played_on_and_saved(screen, game):
    states, moves = random_game(game, 0, 9, "easy")
    user = screen().visit()
    user.press("Open a record")
    user.page.get_by_role("textbox").fill(f"Game: {game}\nSeed: 0\n\nnonsense")
    user.press("Open")
    user.sees("Line 4")
    record = {
        "name": "game.txt",
        "mimeType": "text/plain",
        "buffer": record_of(game, moves).upper().encode("utf-16"),
    }
    user.page.locator("input[type=file]").set_input_files(record)
    user.sees("The start.")
    user.press("To the end")
    expect(user.prompt).to_contain_text("9 of 9")
    user.press("One move back")
    user.page.keyboard.press("ArrowLeft")
    expect(user.prompt).to_contain_text("7 of 9")
    user.check()
    user.press("Play from here", "No computer")
    assert user.table.state == states[7]
    user.page.go_back()
    user.sees("7 of 9")
    user.press("Play from here", "Start")
    assert user.table.setup.start().view(None) == states[7].view(None)
    user.press("Menu", "Resign", "Resign")
    user.page.locator("dialog.ending").wait_for()
    user.press("Close", "Menu", "Record")
    with user.page.expect_download() as download:
        user.tap_on(user.page.get_by_role("link", name="Download"))
    assert download.value.path().read_text("utf-8").startswith("Clifftop record 1")


def test_a_review_explains_a_mistake_plays_it_out_and_offers_another_try(screen, server):
    position = "00000/00020/01300/11120/02000 b2,c2 d4,e5 e -,-"
    user = screen().sit(server.load(record_of("spires", ["b2-a1+a2", "d4-c3"], position=position)))
    user.press("Review")
    expect(user.prompt).to_contain_text("Tide might reply: Move from d4 to c3. This wins the game.")
    assert (
        user.page.locator(".turning-point").count()
        == user.page.locator(".hint .arrow").count()
        == 1
    )
    user.check()
    user.press("Play it out", "Back to the mistake", "Try it again")
    user.page.locator("dialog").wait_for()
    user.press("Start")
    assert str(user.table.state) == position


@pytest.mark.parametrize("game", ["rise", "empire"])
def test_a_review_fills_in_its_graph(screen, server, game):
    player = server.load(record_of(game, random_game(game, 0, 12, "easy")[1]))
    player.post("/resign")
    user = screen().sit(player)
    user.press("Review")
    expect(user.page.locator(".mistakes")).to_contain_text(re.compile("[Mm]istake"))
    assert user.page.locator(".chances .area, .chances .line").count() == 2
    for area in user.page.locator(".chances .area").all():
        assert area.evaluate("a => a.getBBox().width == a.ownerSVGElement.viewBox.baseVal.width")


def test_a_win_is_kept_celebrated_once_and_the_next_step_of_the_ladder_suggested(screen):
    user = screen().visit()
    user.press("Play Spires", "Start")
    assert user.play_to_the_end("hard").winner == 0
    user.sees("Your first win against Easy!")
    expect(user.page.get_by_role("img", name="You have beaten 1 of")).to_be_visible()
    user.check()
    user.press("Close", "Undo")
    expect(user.prompt).to_contain_text("Your turn")
    assert user.play_to_the_end("hard").winner == 0
    expect(user.page.locator(".level-up")).to_have_count(0)
    user.press("Next step: play Easy 2")
    user.page.get_by_role("dialog", name="New game").wait_for()
    user.sees("won 1 of 1")
    user.press("Start")
    user.sees("Easy 2")


def test_a_puzzle_refuses_a_wrong_move_and_is_kept_once_solved(screen):
    user = screen().visit()
    user.press("Today’s easy Spires puzzle")
    user.sees("There is only one solution")
    user.check()
    number, puzzle = next(
        (n, p) for n, p in enumerate(puzzles.shipped(), 1) if p["position"].endswith("-,-")
    )
    state = clifftop.parse("spires", puzzle["position"])
    right = puzzles.solution(state, 2)
    user.visit(f"puzzle/spires/{number}").sees(f"Puzzle {number}")
    user.make(state, next(move for move in state.moves() if move != right))
    user.press("Try again")
    user.make(state, right)
    user.sees("best defence")
    state = state.play(right).play(puzzles.answer(state, right, 2)["reply"])
    user.make(state, puzzles.solution(state, 1))
    user.sees("Solved!")
    user.page.reload()
    user.press("All puzzles")
    user.sees(re.compile(r"1 of \d+ solved"))


@pytest.mark.server_only
def test_a_game_keeps_its_own_ruleset_and_a_new_one_gets_the_newest(screen, server):
    """The page is told of a ruleset 99, and shown the first in its place."""
    user, asked = screen(), []

    def catalog(route):
        offered = route.fetch().json()
        route.fulfill(json=offered | {"games": [game | {"rules": 99} for game in offered["games"]]})

    def reference(route):
        path, _, rules = route.request.url.rpartition("=")
        asked.append(rules)
        route.continue_(url=f"{path}=1")

    user.page.route("**/api/ui/catalog", catalog)
    user.page.route("**/api/ui/catalog/rise?*", reference)
    user.sit(server.create("rise")).press("Menu", "Step through")
    user.sees("Ember to move.")
    user.visit("learn/rise").visit(f"game/{server.create('rise').id}")
    assert asked == ["1"]
    with user.page.expect_request("**/api/games") as creation:
        user.press("Menu", "New game", "Start")
    assert (asked, creation.value.post_data_json["options"]["rules"]) == (["1", "99"], 99)


@pytest.mark.server_only
def test_a_game_loads_when_it_is_chosen_and_a_failure_can_be_tried_again(screen):
    user = screen()
    user.page.route("**/empire/board.js", lambda route: route.abort())
    user.visit()
    expect(user.page.locator(".game-card .cover > svg")).to_have_count(len(GAMES))
    user.press("Play Empire")
    user.sees("This page could not be loaded.")
    user.page.unroute("**/empire/board.js")
    user.press("Try again", "Play Empire")
    user.sees("New game of Empire")


@pytest.mark.server_only
def test_the_log_beside_the_board_keeps_its_lines_and_shows_the_newest(screen, server):
    _, moves = random_game("rise", 1, level="easy")
    user = screen(DESKTOP).sit(server.load(record_of("rise", moves[:40], 1)))
    lines = user.page.locator(".aside .log li")
    kept = lines.last.element_handle()
    user.play(moves[40])
    expect(lines.last.locator("small")).to_have_text("41")
    expect(lines.last).to_be_in_viewport(ratio=0.9)
    expect(lines.first).not_to_be_in_viewport()
    assert kept.evaluate("(line) => line.isConnected")
    user.press("Undo")
    expect(lines.last.locator("small")).not_to_have_text("41")
