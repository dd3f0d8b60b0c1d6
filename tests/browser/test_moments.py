"""Endings, sounds, low time, and Undo in the bar."""

import pytest
from playwright.sync_api import expect

import clifftop
from tests.browser.screens import NARROW
from tests.empire.positions import arranged
from tests.kit import record_of
from tests.rise.boards import RING, board

pytestmark = pytest.mark.server_only

CLIMB = "23000/00000/00000/00000/00000 a5,a1 e1,e2 e -,-"
HEIR = "1,0a:0:3 0,-1a:0:3 0,-1b:0:3 0,-1c:0:3 0,-2a:0:2 0,0a:1:1"

_WIDGET = """(name) =>
  import(document.querySelector("script[type=module]").src.replace("main", `widgets/${name}`))"""
_COUNT_NOTES = """window.notes = 0;
AudioBufferSourceNode.prototype.start = new Proxy(AudioBufferSourceNode.prototype.start, {
  apply: (...call) => (window.notes++, Reflect.apply(...call)) });"""
# Each sound's peak, and its loudest tenth of a second in decibels.
_RENDER = """async ({ SOUND_NAMES, strike }) => {
  const [rate, measured] = [22050, {}];
  for (const name of SOUND_NAMES) {
    const audio = new OfflineAudioContext(1, 2 * rate, rate);
    strike(audio, name, 0, 1);
    const samples = (await audio.startRendering()).getChannelData(0);
    let [peak, energy, most] = [0, 0, 0];
    samples.forEach((sample, n) => {
      energy += sample ** 2 - (samples[n - rate / 10] ?? 0) ** 2;
      [peak, most] = [Math.max(peak, Math.abs(sample)), Math.max(most, energy)];
    });
    measured[name] = [peak, 10 * Math.log10(most / (rate / 10))];
  }
  return measured;
}"""
# The time is held still, and the delays place each sound.
_NOTES_OF_MOVES = """async ({ sound, wakeSounds }, gap) => {
  await wakeSounds();
  const now = (window.later = (window.later ?? 1e6) + 1e6);
  [performance.now, window.notes] = [() => now, 0];
  for (let n = 0; n < 20; n++) sound("move", n * gap);
  delete performance.now;
  return window.notes;
}"""


@pytest.mark.parametrize(
    ("state", "move", "scene"),
    [
        (clifftop.parse("spires", CLIMB), "a5-b5", "climb ember"),
        (
            board(RING, "2,0", towers="0,0e2 3,0e3 4,0e3", counts="12 1 11"),
            "tile 2,1",
            "third-tower ember",
        ),
        (arranged(HEIR, phase="action"), "build 0,-2a", "crowning ember"),
    ],
    ids=["spires", "rise", "empire"],
)
def test_a_win_has_its_own_scene_and_a_resignation_only_flags(screen, server, state, move, scene):
    def shows(name, colour):
        expect(user.page.locator(f".ending .finale.{colour}")).to_have_attribute("data-scene", name)

    player = server.load(record_of(state.game, [], position=state))
    user = screen(NARROW).sit(player)
    undo = user.page.get_by_role("button", name="Undo")
    expect(undo).to_be_disabled()
    user.make(state, move)
    shows(*scene.split())
    user.check()
    user.press("Close", "Undo")
    expect(undo).to_be_disabled()
    assert user.table.events == ()
    player.post("/resign", seat=0)
    shows("flags", "tide")


def test_a_loss_is_not_celebrated_and_undo_takes_back_one_thing_a_tap(screen, server):
    player = server.create(
        seats=["human", "easy"], position=CLIMB.replace("a5,a1 e1,e2", "e1,e2 a5,a1")
    )
    user = screen().sit(player)
    user.play("e1-d1+c1")
    user.sees("Good game.")
    expect(user.page.locator(".finale.tide:not(.festive)")).to_have_attribute("data-scene", "climb")
    expect(user.page.locator(".level-up, .spark")).to_have_count(0)

    player = server.create()
    player.play("b2", "d4", "b4", "d2", "b2-a1+a2")
    user.press("Close")
    user.sit(player).sees("Tide’s turn")
    user.tap("b4", "a5")
    user.press("Undo")
    expect(user.page.get_by_role("button", name="Cancel move")).to_have_count(0)
    assert len(user.table.events) == 5


def test_sounds_are_alike_in_loudness_make_no_din_and_can_be_muted(screen, server):
    user = screen()
    user.page.add_init_script(_COUNT_NOTES)
    user.sit(server.create())
    measured = user.page.evaluate_handle(_WIDGET, "instruments").evaluate(_RENDER)
    assert {"move", "climb", "build", "cap", "tile", "card", "capture"} < measured.keys()
    for name, (peak, decibels) in measured.items():
        assert peak < 0.7 and -33 < decibels < -20, name

    sounds = user.page.evaluate_handle(_WIDGET, "sounds")
    user.press("Mute")
    mute = user.page.get_by_role("button", name="Mute")
    expect(mute).to_have_attribute("aria-pressed", "true")
    assert sounds.evaluate(_NOTES_OF_MOVES, 0.5) == 0
    user.press("Menu", "Settings")
    user.page.get_by_role("checkbox", name="Play sounds").check()
    user.press("Close")
    expect(mute).to_have_attribute("aria-pressed", "false")
    assert [sounds.evaluate(_NOTES_OF_MOVES, gap) for gap in (0.5, 0.1, 0)] == [20, 3, 1]


def test_your_turn_and_low_time_are_heard_and_four_clocks_can_be_read(screen, server):
    seats = server.online("empire", 4, clock={"minutes": 30})
    mover = next(seat for seat in seats if seat.moves())
    following = seats[(mover.game()["to_move"] - 1) % 4]
    user = screen(NARROW)
    user.page.add_init_script(_COUNT_NOTES)
    user.sit(following).press("Menu", "Close")
    user.page.evaluate_handle(_WIDGET, "sounds").evaluate("({ wakeSounds }) => wakeSounds()")
    assert user.page.evaluate("notes") == 0
    mover.play(mover.moves()[0])
    user.sees("Your turn")
    assert user.page.evaluate("notes") > 0
    clocks = user.page.locator(".plate .clock").evaluate_all(
        "all => all.map(c => [parseFloat(getComputedStyle(c).fontSize),"
        " c.offsetWidth <= c.parentElement.offsetWidth])"
    )
    assert [size >= 20 and is_whole for size, is_whole in clocks] == [True] * 4

    user.page.evaluate("notes = 0; performance.now = () => 1e9")
    expect(user.page.locator("#announcer")).to_contain_text("Your time is nearly up.")
    expect(user.page.locator(".shelf .clock.low")).to_have_text("0:00")
    assert user.page.evaluate("notes") > 0
