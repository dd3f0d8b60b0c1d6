"""Walks through the page in a pseudo-language. Any text that it shows must be a whole message.

A new screen or sheet needs a few lines here. Each test fails at its end on all that it was shown.
"""

import pytest
from playwright.sync_api import expect

import clifftop
from clifftop.core.steps import path_of
from clifftop.games import GAMES
from clifftop.games.spires import puzzles
from tests import languages
from tests.browser.club.members import signed_in
from tests.browser.pseudo import NAMES, PseudoScreen, fault_in
from tests.kit import random_game, record_of
from tests.server.club.cups import Cup, finish, request_for
from tests.server.club.members import members, seated, won
from tests.servers import Server

every_game = pytest.mark.parametrize("game", GAMES)
PLAYERS = [{"name": NAMES[0]}]
OPTIONS = {"spires": {"talents": "draft"}, "rise": {}, "empire": {"players": 3}}
POSITIONS_SEEN = 6
ABOUT_TO_LOSE = "00000/00020/01300/11120/02000 b2,c2 d4,e5 e -,-"


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    with Server(folder, "--no-rate-limit", env=languages.locales(folder / "locales")) as own:
        yield own
    assert "Traceback" not in own.output, own.output


@pytest.fixture
def reader(browser, server):
    """Opens the page on a new device, which must be shown nothing but whole messages."""
    users = []

    def open_screen(**settings):
        users.append(PseudoScreen(browser, server, **settings))
        return users[-1]

    yield open_screen
    faults = [f"{fault}: {text!r}" for user in users for text, fault in user.faults().items()]
    for user in users:
        user.page.context.close()
    assert not faults, "\n".join(faults)
    assert [error for user in users for error in user.errors] == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("⟦⟦Éṁƀéŕ⟧ ŵóñ.⟧ ⟦Ĥóóŕáý!⟧", None),
        ("⟦Ŕíšé⟧ · ⟦3 ṁóṽéš²⟧ · Clifftop", None),
        ("b2-c3+d4", None),
        ("Undo", "not in the catalogue"),
        ("⟦Ada ţóóķ red.⟧", "not in the catalogue"),
        ("Ada ⟦ŵóñ.⟧", "glued together"),
        ("3 ⟦çáŕðš⟧", "glued together"),
        ("⟦Ýóú ĥáṽé⟧ ⟦ŵóñ.⟧", "glued together"),
        ("⟦Ýóú ŵíñ⟧.", "glued together"),
    ],
)
def test_only_whole_messages_names_and_notation_pass(text, fault):
    assert fault_in(text) == fault


def test_a_missed_text_is_named_though_it_was_shown_only_for_a_moment(browser, server):
    user = PseudoScreen(browser, server)
    user.page.route(
        "**/home/home.js",
        lambda route: route.fulfill(
            content_type="text/javascript",
            body=route.fetch().text().replace('msg("Settings")', '"Settings"'),
        ),
    )
    user.visit().visit("nowhere")
    assert user.faults() == {"Settings": "not in the catalogue"}
    user.page.context.close()


@pytest.mark.server_only
def test_english_asks_for_no_catalogue(screen, server):
    user, asked = screen(server=server, locale="en-US"), []
    user.page.on("request", lambda request: asked.append(request.url))
    user.visit().sees("Three games of towers")
    assert [url for url in asked if "api/ui/messages" in url] == []


@pytest.mark.server_only
def test_without_its_catalogue_the_page_and_the_server_both_speak_english(screen, server):
    user, player = screen(server=server, locale=languages.TAG), server.create()
    user.page.route("**/api/ui/messages", lambda route: route.abort())
    user.sit(player)
    # This one comes by the socket.
    player.play("b2")
    user.wait_until_shown()
    assert languages.OPEN not in user.page.content()
    expect(user.page.locator("html")).to_have_attribute("lang", "en")


def test_plurals_take_the_form_that_the_language_asks_for(reader):
    user = reader().visit()
    expect(user.page.locator("html")).to_have_attribute("lang", languages.TAG.lower())
    forms = user.page.evaluate(
        """async () => {
          const main = document.querySelector("[src$='main.js']").src;
          const file = new URL("widgets/messages.js", main);
          const { plural } = await import(file);
          return [1, 2, 5, 1001].map((count) => plural("{count} move", "{count} moves", count));
        }"""
    )
    assert forms == ["⟦1 ṁóṽé⟧", "⟦2 ṁóṽéš²⟧", "⟦5 ṁóṽéš³⟧", "⟦1,001 ṁóṽéš³⟧"]


@pytest.mark.server_only
def test_the_home_screen_its_sheets_and_errors(reader, server):
    user = reader().visit()
    user.looks_at("Settings")
    user.looks_at("Play a friend online")
    user.opens("Open a record")
    user.page.get_by_role("textbox").fill("1. 2. 3.")
    user.press("Open")
    expect(user.page.locator("dialog .caution")).not_to_be_empty()
    for address in ("nowhere", "game/0", "learn/0", "analysis/rise/0", "analysis/spires/0"):
        user.visit(address).sees("Try again")
    host, over = server.create(seats=["human", "friend"]), server.create(seats=["human", "easy"])
    over.post("/resign")
    for player in (host, over, server.create("rise"), server.online("empire", 3)[0], over):
        user.sit(player)
    user.sit(server.create()).visit().press("Show all {games}")
    user.looks_at("Remove {game} on this device")
    user.looks_at("Remove {game} by invite")


@every_game
def test_setting_up_a_game_and_its_menu(reader, server, game):
    user = reader().sit(server.create(game, ["human", "easy"], players=PLAYERS))
    user.press("Hint")
    user.sees("Hint:")
    for item in ("Game info", "How to play", "Link for spectators", "Move to another device"):
        user.looks_at("Menu", item)
    user.opens("Menu", "New game")
    user.choose_each()
    for mode in ("online", "device", "computer"):
        user.page.locator(f"[value={mode}][type=radio]").check()
    user.press("Close")
    user.opens("Menu", "Resign")
    user.press("Resign")
    user.page.locator("dialog.ending").wait_for()
    user.press("Close")
    user.looks_at("Menu", "Record")
    user.press("Play again")
    expect(user.page.locator("[data-playable]")).to_be_visible()


def _first_of_each_kind(game, states, moves):
    """The numbers of the moves in which a kind of tap is first made."""
    met = set()
    for number, (state, move) in enumerate(zip(states, moves, strict=False)):
        if len(state.moves()) > 1:
            steps = path_of(GAMES[game].presenter.steps(state, state.to_move), move)
            if kinds := {step.kind for step in steps} - met:
                met |= kinds
                yield number


@every_game
def test_each_kind_of_tap_then_the_ending_and_looking_back(reader, server, game):
    states, moves = random_game(game, 0, level="easy", **OPTIONS[game])
    user = reader()
    for number in _first_of_each_kind(game, states, moves):
        player = server.load(record_of(game, moves[:number], **OPTIONS[game]))
        user.sit(player)
        user.make(states[number], moves[number])
        player.wait(lambda game, number=number: game["log"] and game["log"][-1]["number"] > number)
    user.sit(server.load(record_of(game, moves, **OPTIONS[game]))).wait_until_shown()
    # With the game over, each button beside the board can only open a sheet.
    user.page.locator(".above button, .tray button").evaluate_all(
        "(buttons) => buttons.forEach((button) => button.click())"
    )
    # Its review would take minutes.
    user.page.route("**/review", lambda route: None)
    user.visit(f"replay/{user.game_id}/0").sees("The start.")
    user.looks_at("Play from here")
    lines = user.page.locator(".log button")
    for number in range(len(moves), 0, -len(moves) // POSITIONS_SEEN):
        lines.nth(number - 1).dispatch_event("click")
        expect(lines.nth(number - 1)).to_have_attribute("aria-current", "step")


def test_a_warning_an_undo_and_the_review_of_a_mistake(reader, server):
    user = reader(warnings=True).sit(server.create(position=ABOUT_TO_LOSE))
    state = clifftop.parse("spires", ABOUT_TO_LOSE)
    user.make(state, "b2-a1+a2")
    user.sees("Are you sure?")
    user.press("Play it")
    user.make(state.play("b2-a1+a2"), "d4-c3")
    user.page.locator("dialog.ending").wait_for()
    user.press("Review", "Play it out", "Back to the mistake")
    user.looks_at("Try it again")
    user.press("Back to the game", "Menu", "Undo")
    expect(user.page.locator("[data-playable]")).to_be_visible()


@pytest.mark.server_only
@pytest.mark.parametrize("game", ["spires", "empire"])
def test_an_online_game_from_its_invite_to_its_rematch(reader, server, game):
    host = server.create(game, ["human", "friend"], players=PLAYERS, clock={"minutes": 30})
    user, friend = reader().sit(host), reader().visit(f"join/{host.id}/{host.invite}")
    user.press("Copy")
    friend.press("Take the seat")
    for each in (user, friend):
        expect(each.page.locator(".shelf .clock")).to_be_visible()
    user.looks_at("Menu", "Cancel the game")
    friend.visit(f"seat/{host.id}/{host.token}").sees("Stay as {player}")
    user.page.context.set_offline(True)
    expect(user.page.locator(".banner")).not_to_be_empty()
    user.page.context.set_offline(False)
    user.visit(f"replay/{host.id}").sees("Back to the game")
    host.post("/resign")
    user.press("Rematch")
    user.sees("A rematch is offered.")
    friend.visit(f"game/{host.id}").press("Accept")
    for each in (user, friend):
        expect(each.page.locator(".shelf .clock")).to_be_visible()
    # It is the turn of one of them, who is told so on any other screen.
    mover = user if user.page.locator("[data-playable]").count() else friend
    mover.visit().sees("Your turn in {game}, and your time is running.")


@every_game
def test_every_lesson(reader, game):
    user = reader()
    for number, lesson in enumerate(GAMES[game].coach.LESSONS, 1):
        user.page.goto(f"{user.url}/#/learn/{game}/{number}")
        expect(user.page.locator("h1")).to_contain_text(user.reader.read(lesson.title))
    user.looks_at("All lessons")


def test_a_lesson_and_a_puzzle_with_wrong_and_right_moves(reader):
    user = reader().visit("learn/spires/1")
    user.tap("b2", "a1", "a2")
    user.sees("Not quite.")
    user.visit("learn/spires/2").learn("spires", GAMES["spires"].coach.LESSONS[1])
    number, puzzle = next(
        (n, p) for n, p in enumerate(puzzles.shipped(), 1) if p["position"].endswith("-,-")
    )
    state = clifftop.parse("spires", puzzle["position"])
    right = puzzles.solution(state, 2)
    user.visit(f"puzzle/spires/{number}").press("Show the move")
    user.page.locator(".board .hint").first.wait_for(state="attached")
    user.make(state, next(move for move in state.moves() if move != right))
    user.press("Try again")
    user.make(state, right)
    user.sees("Right. Your rival made the best defence. Keep going.")
    state = state.play(right).play(puzzles.answer(state, right, 2)["reply"])
    user.make(state, puzzles.solution(state, 1))
    user.sees("Solved!")
    user.looks_at("All puzzles")


def test_the_study_board_and_its_editor(reader):
    user = reader().visit(f"analysis/spires/{ABOUT_TO_LOSE}")
    user.page.locator(".lines button").first.dispatch_event("click")
    user.page.wait_for_url("**/#/study/*")
    user.looks_at("Share")
    user.looks_at("Comment")
    for item in ("Title and date", "Your studies", "Keyboard"):
        user.looks_at("Menu", item)
    user.looks_at("Menu", "Position as text")
    user.press("Set up")
    user.sees("Choose a piece, then tap the board.")
    user.tap("a5")
    user.press("Done")


@pytest.mark.server_only
def test_the_lobby_the_leaderboard_and_a_tournament(reader, server):
    ada, bo, *others = members(server, *NAMES, *NAMES, NAMES[0])
    cup = Cup(bo.post("/api/tournaments", **request_for(name=NAMES[1])).json()["id"], bo, {})
    for player in (ada, bo, *others):
        cup.enter(player)
    won([ada, bo], rated=True)
    bo.create("empire", ["human", "friend", "easy"], listed=True)
    user = signed_in(reader(), ada)
    user.visit("club").visit("leaderboard").visit("tournaments")
    user.opens("Create a tournament")
    user.opens("Spires")
    user.choose_each()
    address = f"tournament/{cup.id}"
    user.press("Open it for entries")
    user.sees("Nobody has entered yet.")
    user.looks_at("Cancel the tournament")
    for seats in cup.begin():
        finish(seats, None)
    for view in ("standings", "pairings", "crosstable", "projector"):
        user.visit(f"{address}/{view}")
    cup.do("end")
    user.sees("Finished")
    user.visit(address)


@pytest.mark.server_only
def test_a_players_profile_account_challenges_and_draws(reader, server):
    ada, bo = members(server, *NAMES)
    for _ in range(2):
        won([ada, bo], rated=True)
    challenge = bo.create(challenge=ada.id, rated=True, clock={"days": 3})
    sent, (own, rival) = ada.create(challenge=bo.id), seated([ada, bo], clock={"days": 1})
    user = signed_in(reader(), ada).visit().visit(f"join/{challenge.id}").visit(f"game/{sent.id}")
    user.visit(f"player/{bo.id}").visit("account")
    for sheet in ("Add a device", "Make a new recovery code", "Sign out", "Delete your account"):
        user.looks_at(sheet)
    user.visit(f"game/{own.id}").looks_at("Say something")
    rival.post("/draw")
    user.opens("Accept")
    user.press("Agree")
    user.sees("The players agreed to it.")
    guest = reader().visit(f"device/{ada.link()}").visit("account")
    guest.press("I already have a name here")
    guest.sees("Type your recovery code.")
