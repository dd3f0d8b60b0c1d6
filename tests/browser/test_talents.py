"""Every talent by thumb. One page serves all these tests, as there are many."""

import re

import pytest
from playwright.sync_api import expect

from clifftop.core.steps import path_of
from clifftop.games import GAMES
from clifftop.games.spires.presenter.reference import example_start
from clifftop.games.spires.rules import parse
from clifftop.games.spires.rules.squares import NAMES
from clifftop.games.spires.rules.talents import TALENTS
from tests.browser.screens import PHONE, Screen
from tests.kit import record_of
from tests.servers import eventually

PRESENTER = GAMES["spires"].presenter
FLAT = "00000/00000/00000/00000/00000 b2,b4 d2,d4"
TIERED = "00100/00000/00000/01000/20000 b2,b4 d2,d4"


@pytest.fixture(scope="module")
def phone(browser, server):
    device = Screen(browser, server, PHONE)
    yield device
    device.page.context.close()


@pytest.fixture
def user(phone):
    yield phone
    errors, phone.errors[:] = list(phone.errors), []
    assert errors == []


def sit(user, talents, board=FLAT, **body):
    user.sit(user.server.create(position=f"{board} e {talents}", **body))
    user.page.locator("[data-playable]").wait_for()


def says(user, square, words):
    expect(user.spot(square)).to_have_attribute("aria-label", re.compile(re.escape(words)))


def has_played(user, move):
    assert eventually(lambda: user.table.events) == (move,)


def pieces(state):
    """As a screen reader's labels begin, from the top left."""
    owners = {
        at: side for side, own in zip(("Ember", "Tide"), state.builders, strict=True) for at in own
    }
    for at in sorted(range(len(NAMES)), key=lambda at: -(at // 5)):
        built = "capped" if at in state.caps else f"level {state.heights[at]}"
        yield f"{NAMES[at]}, {built}" + (f", {owners[at]}’s builder" if at in owners else "")


def shows(user, state):
    seen = [re.match(r"\w+, [^,]+(, \w+’s builder)?", label)[0] for label in user.labels()]
    assert seen == list(pieces(state))
    assert user.page.locator(".builder").count() == sum(map(len, state.builders))


@pytest.mark.parametrize("name", TALENTS)
def test_a_talents_special_move_is_cancelled_and_then_made_by_tapping(user, name):
    talent = TALENTS[name]
    state = example_start(talent)
    first, after = PRESENTER.steps(state, 0), state.play(talent.example.move)
    *taps, last = path_of(first, talent.example.move)
    user.sit(user.server.create(position=str(state)))
    user.page.locator("[data-playable]").wait_for()
    if any(step.kind == "use" or "forced" in (step.show or ()) for step in taps) or taps[3:]:
        before = user.labels()
        user.take(first, taps)
        user.press("Cancel move")
        assert user.labels() == before
    user.take(first, taps)
    expect(user.prompt).to_contain_text(str(taps[-1].then.prompt))
    user.take(taps[-1].then, [last])
    expect(user.prompt).to_contain_text("Ember wins" if after.result else "Tide’s turn")
    assert user.table.state == after
    shows(user, after)
    assert user.page.locator(".builder.banned").count() == 2 * after.no_climb


def test_a_power_is_skipped_or_taken_back_and_stays_unspent(user):
    sit(user, "slinger,-")
    user.tap("b2", "c3", "b2")
    assert not user.page.locator(".offer").count()
    user.press("Add caps")
    user.tap("a5")
    says(user, "a5", "capped")
    user.press("Take back the last tap")
    says(user, "a5", "level 0. Cap here")
    user.press("End turn")
    has_played(user, "b2-c3+b2")
    expect(user.page.get_by_role("button", name="Slinger, power ready")).to_be_visible()


def test_a_tap_that_could_mean_two_things_asks_which(user):
    sit(user, "thatcher[b2],-")
    user.tap("b4", "c4")
    says(user, "a1", "Cap here")
    says(user, "b3", "Build here, Cap here")
    user.tap("b3")
    assert user.page.locator(".offer").count() == 1
    user.press("A cap")
    has_played(user, "b4-c4^b3")


def test_a_walk_that_comes_back_on_itself_is_sent_without_its_loop(user):
    sit(user, "lamplighter,-")
    user.tap("b2", "a2", "a3", "a2", "a3", "a4")
    user.press("Build from here")
    user.tap("a5")
    has_played(user, "b2-a2-a3-a4+a5")


def test_a_banker_with_twelve_saved_builds_counts_them_down(user):
    sit(user, "banker[12],-")
    says(user, "b2", "12 builds saved")
    user.tap("b2", "c3")
    for count, square in enumerate(["b2", "d3", "c2", "b3"] * 2):
        expect(user.prompt).to_contain_text(f"You have {13 - count} builds")
        user.tap(square)
    expect(user.page.locator(".statuses")).to_have_text("")
    user.press("End turn")
    has_played(user, "b2-c3" + "+b2+d3+c2+b3" * 2)
    says(user, "c3", "5 builds saved")


def test_the_wind_is_set_by_a_compass_and_shows_to_both_sides(user):
    sit(user, "miller,-")
    user.tap("b2", "c3", "b2")
    user.press("Bar a way")
    user.check()
    user.press("Bar north")
    expect(user.page.locator(".vane")).to_be_visible()
    expect(user.page.get_by_role("button", name="Miller, no steps north")).to_be_visible()
    user.tap("d2", "d3")
    expect(user.prompt).to_have_text("The Miller has barred all steps north.")


def test_tokens_show_on_the_board_and_to_a_screen_reader(user):
    sit(user, "notary[1:a1+b2],sculptor[c3]", TIERED)
    says(user, "a1", "the Notary’s seal")
    says(user, "b2", "Ember’s builder, the Notary’s seal")
    says(user, "c3", "the Sculptor’s statue")
    assert [user.page.locator(f".{look}-token").count() for look in ("seal", "statue")] == [2, 1]
    sit(user, "weaver[b2],archer[used]")
    says(user, "b2", "the Weaver’s mark")
    says(user, "d2", "power spent")
    assert [user.page.locator(f".{look}-token").count() for look in ("badge", "spent")] == [1, 2]


def test_a_bound_rival_is_told_why_a_builder_or_a_square_is_not_offered(user):
    sit(user, "-,drover", "00000/00000/00000/00000/10000 b2,b5 d2,d4")
    why = "The Drover makes you move up whenever you can"
    says(user, "b5", why)
    user.tap("b5")
    expect(user.prompt).to_contain_text(why)
    user.tap("b2")
    expect(user.prompt).to_contain_text("Tap a gold square")
    assert user.page.locator(".barred").count() == 8
    user.tap("c3")
    expect(user.prompt).to_contain_text(why)
    user.check()
    user.tap("a1", "a2")
    has_played(user, "b2-a1+a2")


def test_a_denied_win_a_removal_and_a_slide_are_shown_before_the_tap(user):
    sit(user, "plasterer,-", "00000/00000/00100/00000/00000 a5,b2 d3,e5")
    user.tap("b2", "c3")
    says(user, "b4", "Build here, the builder on d3 is removed")
    assert user.page.locator(".removed").count() == 1
    sit(user, "-,gatekeeper", "00000/00000/32000/00000/00000 b3,e1 a5,e5")
    user.tap("b3")
    says(user, "a3", "Move here, which does not win")
    expect(user.prompt).to_contain_text("The Gatekeeper denies you a win")
    sit(user, "-,polisher", "00000/00000/00000/00000/00000 a1,a5 e1,e4")
    user.tap("a1")
    says(user, "b2", "the builder on b2 goes to e5")
    user.tap("b2")
    says(user, "e5", "Ember’s builder")
    user.tap("d5")
    expect(user.page.locator(".log")).to_contain_text("The Polisher slid it on to e5.")


def test_each_of_the_computers_builders_glides_to_its_own_square(user):
    """Its one turn steps from a1 to a2, and hauls the builder on e5 to a1."""
    position = "xxxx0/xxxxx/0xxxx/0xxxx/0x000 d1,e1 a1,e5 e archer,roper unlimited"
    user.sit(user.server.create(seats=["human", "easy"], position=position))
    figures = user.page.locator(".builder:has(.tide)").element_handles()
    user.play("d1-c1+d1")
    says(user, "a2", "Tide’s builder")
    assert [figure.get_attribute("data-part-of") for figure in figures] == ["a2", "a1"]


def test_a_hint_and_a_review_name_a_power_and_a_long_hint_leads_tap_by_tap(user):
    board, ride = "00000/00000/00000/00000/01230 a1,a5 e3,e5", "a1-b1-c1-d1"
    sit(user, "jockey,-", board)
    user.press("Hint")
    expect(user.prompt).to_contain_text(f"Hint: {ride}, with the Jockey’s power.")
    arrows = user.page.locator(".board .hint .arrow")
    expect(arrows).to_have_count(3)
    user.tap("a1", "b1")
    expect(user.page.locator(".hinted")).to_have_text("Ride on")
    user.press("Ride on")
    expect(arrows).to_have_count(1)
    says(user, "c1", "the suggested move")
    user.press("Cancel move")
    record = record_of("spires", ["e5-d5+e5", ride], position=f"{board} t jockey,-")
    user.sit(user.server.load(record)).press("Review")
    expect(user.prompt).to_contain_text(f"It allows {ride}, with the Jockey’s power.")


def test_a_hint_crosses_out_the_builder_that_it_removes(user):
    sit(user, "archer,-", "00000/00000/00023/00000/00000 a5,b2 d3,a1")
    user.press("Hint")
    expect(user.prompt).to_contain_text("@d3, with the Archer’s power.")
    expect(user.page.locator(".board .hint .removed")).to_have_count(1)


def test_a_position_that_stands_for_the_third_time_ends_in_a_draw(user):
    player = user.server.create(
        position="00000/00000/00000/00000/00000 b2,b4 d2,e2 e teamster,wrecker"
    )
    there, back = ("b2-a2,b4-a4", "d2-d1+d2@d2"), ("a2-b2,a4-b4", "d1-d2+d1@d1")
    player.play(*there, *back, *there, back[0])
    user.sit(player).play(back[1])
    expect(user.page.get_by_role("dialog", name="A draw")).to_contain_text("the third time")
    user.press("Close")


def test_the_editor_sets_up_any_crew_and_what_each_talent_keeps(user):
    # The engine's lines are not needed, and it may have to compile.
    user.page.route("**/prepare", lambda route: None)
    user.visit(f"analysis/spires/{TIERED} e -,-").press("Set up")

    def becomes(talents, builders="b2,b4"):
        position = str(parse(f"{TIERED} e {talents}".replace("b2,b4", builders)))
        eventually(
            lambda: user.page.evaluate("decodeURIComponent(location.hash)").endswith(position)
        )

    def select(label, option):
        user.page.get_by_role("combobox", name=label).select_option(label=option)

    select("Ember’s talent", "Notary")
    select("Tide’s talent", "Miller")
    select("Tide: Barred direction", "no steps west")
    user.choose("Ember: Seals")
    user.tap("a1", "c5")
    says(user, "a1", "Seals")
    user.check()
    becomes("notary[1:a1+c5],miller[w]")
    select("Ember’s talent", "Smuggler")
    select("Ember: Power spent", "power spent")
    select("Tide’s talent", "Banker")
    select("Tide: Builds saved", "12 builds saved")
    user.choose("Ember$")
    user.tap("a1")
    becomes("smuggler[used],banker[12]", "a1,b2,b4")
