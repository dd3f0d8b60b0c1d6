"""The study board: variations, the engine, keeping and sharing."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import clifftop
from clifftop.games import GAMES
from tests.browser.screens import DESKTOP
from tests.empire.positions import arranged
from tests.kit import ROOT, random_game, record_of

KEPT = ROOT / "tests" / "stored" / "study-1" / "kept.json"
OPEN = "00000/00000/00000/00000/00000 b3,c3 c2,c4 e -,-"
MARKUP = "<img src=x> # 2. b4 (why?)"


def record_shown(user):
    user.press("Menu", "Record")
    text = user.page.get_by_label("The record").input_value()
    user.press("Close")
    return clifftop.read_record(text)


def without_the_engine(user):
    user.page.route("**/prepare", lambda route: None)
    return user


@pytest.mark.parametrize("game", GAMES)
def test_a_variation_is_played_commented_on_kept_shared_promoted_and_deleted(screen, server, game):
    states, moves = random_game(game, 0, 4, "easy")
    other = next(move for move in states[0].moves() if move != moves[0])
    player = server.load(record_of(game, moves))
    player.post("/resign", seat=0)
    user = screen().sit(player).visit(f"replay/{player.id}/0")
    user.press("Moves")
    user.make(states[0], other)
    user.tap_on(user.page.locator(".log .fork button"))
    expect(user.prompt).to_contain_text("Variation, move 1.")
    user.press("Comment")
    user.page.get_by_role("textbox").fill(MARKUP)
    user.press("Done")
    user.check()

    user.page.reload()
    expect(user.prompt).to_contain_text("Variation, move 1.")
    user.press("Moves")
    expect(user.page.locator(".log .comment")).to_have_text(MARKUP)
    user.press("Share")
    friend = screen(DESKTOP)
    friend.page.goto(user.page.get_by_label("Link to this study").input_value() + ".")
    expect(friend.prompt).to_contain_text("Variation, move 1.")
    friend.check()
    friend.press("Promote")
    promoted, played = record_shown(friend).root.children
    assert (promoted.move, promoted.comment, played.move) == (other, MARKUP, moves[0])

    user.press("Close", "Delete", "Delete")
    expect(user.prompt).to_contain_text("The start.")
    expect(user.page.get_by_role("button", name="Delete")).to_be_disabled()
    assert [node.move for node in record_shown(user).root.walk()][1:5] == moves


def test_a_study_that_a_release_kept_opens_whole_and_is_listed_until_it_is_deleted(screen):
    user = screen().visit()
    user.page.evaluate("(kept) => localStorage['clifftop.1.study.1'] = kept", KEPT.read_text())
    user.press("Study board")
    user.tap_on(user.page.get_by_role("link", name="Club night"))
    expect(user.prompt).to_contain_text(re.compile("2 of 2.*Ada placed.*agreed"))
    record = record_shown(user)
    assert (record.names, record.date, record.event) == (("Ada", ""), "3 May", "Club night")
    assert record.result == clifftop.Result(None, "agreed")
    assert [(node.move, node.comment) for node in record.root.walk()] == [
        (None, "Two ways to begin."),
        ("b4", ""),
        ("d2", "The usual place."),
        ("c3", ""),
    ]
    user.press("Home", "Study board", "Delete the study Club night", "Delete")
    expect(user.page.get_by_role("link", name="Club night")).to_have_count(0)
    user.visit("study/1").sees("This browser has no such study")


@pytest.mark.server_only
def test_the_keyboard_walks_and_changes_the_tree_and_a_second_tab_keeps_up(screen):
    user = screen(DESKTOP).visit()
    user.press("Open a record")
    user.page.get_by_role("textbox").fill("Game: spires\n1. b4\n2. d2 # Solid.\n(2. c3)\n3. a1")
    user.press("Open")
    user.sees("Solid.")
    first = user.page
    user.open_a_tab().visit(first.url.partition("#/")[2])
    for key, shown in (
        ("End", "3 of 3."),
        ("ArrowDown", "Variation, move 2."),
        ("p", "2 of 2."),
        ("ArrowUp", "Variation, move 2."),
        ("ArrowRight", "Variation, move 3."),
        ("Delete", "Variation, move 2."),
        ("Home", "The start."),
    ):
        user.page.keyboard.press(key)
        expect(user.prompt).to_contain_text(shown)
    expect(first.locator(".log button")).to_contain_text(["b4", "c3", "d2"])
    expect(first.locator(".log button")).to_have_count(3)


@pytest.mark.server_only
def test_a_game_that_goes_on_keeps_its_variations(screen, server):
    player = server.create()
    player.play("b4")
    user = screen(DESKTOP).sit(player)
    user.press("Study this game")
    user.make(server.table(player.id).state, "a1")
    expect(user.prompt).to_contain_text("Variation, move 2.")
    user.page.keyboard.press("ArrowLeft")
    expect(user.prompt).to_contain_text("1 of 1.")
    user.press("Back to the game")
    user.play("d2")
    user.press("Study this game")
    expect(user.prompt).to_contain_text(re.compile(r"2 of 2\..*d2"))
    expect(user.page.locator(".log .fork")).to_contain_text("a1")


@pytest.mark.parametrize("game", GAMES)
def test_three_lines_are_drawn_go_on_deepening_and_can_be_played(screen, game):
    state = next(s for s in random_game(game, 1, 30, "easy")[0][6:] if len(s.moves()) > 3)
    user = screen().visit()
    user.press("Open a record")
    user.page.get_by_role("textbox").fill(f"{state}\n")
    user.press("Open")
    lines = user.page.locator(".lines button")
    expect(lines).to_have_count(3)
    expect(lines.first).to_contain_text("%")
    assert not re.search(r"\d,-?\d|\d-[a-e]\d", user.page.locator(".lines").inner_text())
    user.sees(re.compile(r"Depth \d+"))
    if not GAMES[game].has_secrets:
        for rank in ("first", "second", "third"):
            expect(user.page.locator(f".board .{rank} .badge").first).to_be_attached()
    user.press("Stop the engine")
    user.check()
    user.tap_on(lines.last)
    user.page.wait_for_url("**/#/study/*")
    assert record_shown(user).root.state == state


@pytest.mark.server_only
def test_a_line_that_loses_is_not_praised(screen):
    user = screen().visit("analysis/spires/32300/00000/00000/00000/00000 e1,e2 b5,a1 e -,-")
    expect(user.page.locator(".lines .tag")).to_have_text([re.compile("Loses")] * 3)
    expect(user.page.locator(".lines .reason")).to_have_count(0)


@pytest.mark.server_only
def test_the_engine_is_asked_again_until_it_is_stopped_and_a_shallower_answer_is_ignored(screen):
    user, turns = screen(), []

    def answer(route):
        turns.append(turn := route.request.post_data_json["turn"])
        depth = (5, 9, 7)[min(turn, 2)]
        line = {"move": "b3-a3+a4", "name": "Move.", "score": 0, "line": [], "taps": []}
        route.fulfill(json=[line | {"depth": depth, "nodes": depth, "is_proved": False}])

    user.page.route("**/analysis", answer)
    with user.page.expect_response(lambda response: len(turns) > 4):
        user.visit(f"analysis/spires/{OPEN}")
    user.press("Stop the engine")
    user.sees("Depth 9")
    assert turns[:5] == [0, 1, 2, 3, 4]


def test_a_position_is_set_up_shared_and_copied_and_pasted_in_santorini_ais_form(screen):
    user = screen().visit("analysis/spires")
    user.press("Set up")
    user.choose("2")
    user.tap("c3")
    user.choose("3")
    user.tap("d3")
    user.press("Done")
    user.sees("Wins in 1")
    user.press("Share")
    friend = screen(DESKTOP)
    friend.page.goto(user.page.get_by_label("Link to this position").input_value())
    friend.sees("Wins in 1")
    friend.press("Menu", "Position as text")
    friend.choose("santorini-ai")
    field = friend.page.get_by_role("textbox")
    expect(field).to_have_value(re.compile("^0000000000002300000000000/1/mortal:"))
    field.fill("0000000000001000000000000/2/mortal:B4,D2/artemis:D4,B2")
    friend.press("Load")
    friend.sees("Tide to move")


@pytest.mark.server_only
def test_a_mistake_takes_the_comment_and_the_engine_works_beside_it(screen, server):
    position = "00000/00020/01300/11120/02000 b2,c2 d4,e5 e -,-"
    record = record_of("spires", ["b2-a1+a2", "d4-c3"], position=position)
    user = screen(DESKTOP).sit(server.load(record))
    user.press("Review")
    user.sees("Better:")
    user.press("Show the best moves")
    user.page.locator(".lines button").first.wait_for()
    user.press("Comment")
    user.sees("Comment on move 1")


@pytest.mark.server_only
def test_no_key_acts_during_set_up_and_a_held_delete_takes_one_move(screen):
    user = without_the_engine(screen(DESKTOP)).visit()
    user.press("Open a record")
    user.page.get_by_role("textbox").fill("Game: spires\n1. b4\n2. d2\n3. a1")
    user.press("Open")
    user.sees("The start.")
    user.press("To the end")
    user.sees("3 of 3.")
    user.press("Set up")
    user.page.locator(".editor").wait_for()
    for key in ("Delete", "Home", "e"):
        user.page.keyboard.press(key)
    user.press("Cancel")
    expect(user.prompt).to_contain_text("3 of 3.")
    for _ in range(3):
        user.page.keyboard.down("Delete")
        expect(user.prompt).to_contain_text("2 of 2.")
    assert len(record_shown(user).root.mainline()) == 2


@pytest.mark.server_only
def test_empire_is_seen_by_whoever_is_to_move_or_by_a_chosen_seat(screen):
    state = arranged("0,0a:0:1 1,0a:1:2", "r.topple", "b.ward")
    user = screen().visit(f"analysis/empire/{quote(str(state), safe='')}")
    expect(user.page.locator(".tray")).to_contain_text("Topple")
    user.press("Whose cards to see")
    with user.page.expect_request(lambda r: "analysis" in r.url and r.post_data_json["seat"] == 1):
        user.tap_on(user.page.get_by_role("radio", name="Tide"))
    user.press("Done")
    expect(user.page.locator(".tray")).to_contain_text("Ward")
    user.sees("Ember is to move, with cards that Tide can only guess.")
    expect(user.page.locator(".lines button").first).to_be_disabled()


@pytest.mark.server_only
def test_an_unfinished_game_of_empire_is_studied_with_the_hidden_dealt_afresh(screen, server):
    player = server.create("empire", ["human", "easy"])
    player.wait_for_turn()
    user = without_the_engine(screen()).sit(player)
    user.press("Study this game", "Study this position")
    user.sees("Empire: study")
    true, studied = server.table(player.id).state, record_shown(user).root.state
    assert studied.view(0) == true.view(0)
    assert studied.decks != true.decks


@pytest.mark.server_only
def test_a_running_online_game_can_only_be_looked_back_at(screen, server):
    player, _ = server.online("spires")
    user = screen(DESKTOP).sit(player)
    expect(user.page.get_by_role("button", name="Study this game")).to_have_count(0)
    user.visit(f"replay/{player.id}/review").sees("The start.")
    assert user.page.locator("[data-playable], .engine, .review").count() == 0
    assert user.page.get_by_role("button", name="Play from here").count() == 0


@pytest.mark.server_only
def test_a_puzzle_opens_with_one_tap_and_a_full_store_is_told_of(screen):
    user = screen().visit("puzzle/spires/1")
    user.press("Study this position")
    user.sees("Spires: study")
    user.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    state = record_shown(user).root.state
    user.make(state, state.moves()[0])
    user.sees("This browser will not keep the study")
    user.page.reload()
    expect(user.prompt).to_contain_text("1 of 1.")
