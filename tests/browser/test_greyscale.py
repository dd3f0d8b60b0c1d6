"""The boards as somebody who sees no colour sees them, judged by their pixels."""

import base64
import json
from itertools import combinations

import numpy as np
import pytest

import clifftop
from clifftop.core.messages import ENGLISH
from clifftop.games.empire.rules.land import Face, Tile
from clifftop.server.http.answers import encode
from clifftop.table import views
from tests.empire.positions import arranged
from tests.rise.boards import RING, board

# Two things differ if, on a small phone, this many pixels differ by a quarter of black to white.
ENOUGH_PIXELS, PLAINLY = 45, 64

_SHOW = """async ([game, frame, sketches, taps]) => {
  const from = (file) => import(new URL(file, document.querySelector("[src$='main.js']").src));
  const files = ["data/catalog.js", "stage/stage.js"];
  const [{ kitOf }, { Stage }] = await Promise.all(files.map(from));
  const kit = await kitOf(game), screen = document.querySelector(".screen");
  const stage = new Stage(screen, kit, { title: "" });
  const players = ["ember", "tide", "moss", "plum"]
    .slice(0, frame.view.players?.length ?? 2)
    .map((colour) => ({ name: colour, colour }));
  // The board has the same place and size whatever lies round it.
  stage.board.element.parentElement.style = "position: fixed; inset: 120px 8px 200px; z-index: 2";
  stage.show({ frame, players, sketches });
  for (const tap of taps)
    screen.querySelector(`[data-target="${tap}"]`)
      .dispatchEvent(new MouseEvent("click", { bubbles: true }));
  document.querySelector(".zoom")?.remove();
  document.documentElement.classList.add("unnumbered");
}"""
_CHANNELS = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt());
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return canvas.getImageData(0, 0, image.width, image.height).data.join();
}"""


def spires(c3="0", ember="a1,b3", tide="e1,e5", side="t", b3="0", d3="0"):
    heights = f"00000/00000/0{b3}{c3}{d3}0/00000/00000"
    return clifftop.parse("spires", f"{heights} {ember} {tide} {side} -,-")


def rise(ember="", tide="", towers="", counts="11 2 10"):
    """Two rings of tiles round 0,0, with a worker of each side at the rim."""
    cells = {f"{q},{r}" for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2}
    ember, tide = f"{ember} -2,2", f"{tide} 2,-2"
    empty = cells - {*ember.split(), *tide.split(), towers[:3]}
    return board(ember, tide, " ".join(empty), towers, counts)


def empire(tower="", *hands, land="yellow", **fields):
    """The space to look at is -1,0a. The four sides each have a tower elsewhere."""
    towers = f"0,0a:0:1 1,0a:1:1 0,1a:2:1 1,-1a:3:1 {tower}"
    return arranged(towers, *hands, players=4, tiles=[Tile((-1, 0), Face(land))], **fields)


def sketched(state, kind, target):
    taps = [{"kind": kind, "target": target}]
    return {
        role: (state, [], [{"role": role, "taps": taps}]) for role in ("played", "better", "reply")
    }


def spires_looks():
    return "c3", {
        **{f"level {level}": (spires(level),) for level in "0123"},
        "cap": (spires("4"),),
        "Ember": (spires(ember="a1,c3"),),
        "Tide": (spires(tide="e1,c3", side="e"),),
        "move": (spires(side="e"), ["b3"]),
        "build": (spires(side="e"), ["b3", "b4"]),
        "win": (spires("3", side="e", b3="2"), ["b3"]),
        "threat": (spires("3", b3="2"),),
        **sketched(spires(), "place", "c3"),
    }


def spires_levels():
    """Each level when bare, under a builder, and under a mark."""
    under = {
        "bare": lambda level: (spires(level),),
        "builder": lambda level: (spires(level, ember="a1,c3"),),
        "mark": lambda level: (spires(level, side="e"), ["b3", "b4"]),
    }
    return "c3", {(name, level): look(level) for name, look in under.items() for level in "0123"}


def rise_looks():
    return "0,0", {
        "empty": (rise(),),
        "Ember": (rise("0,0"),),
        "Tide": (rise(tide="0,0"),),
        **{f"tower {kind}": (rise(towers=f"0,0{kind}"),) for kind in ("e1", "t1", "e3", "t3")},
        "growing": (rise(RING, towers="0,0e1"),),
        "place": (rise("1,0"),),
        "move": (rise("1,0"), ["1,0"]),
        "jump": (rise("2,0", "1,0"), ["2,0"]),
        "peril": (rise("0,0", "1,0"),),
        **sketched(rise(), "place", "0,0"),
    }


def empire_looks():
    return "-1,0a", {
        **{land: (empire(land=land),) for land in ("yellow", "blue", "red")},
        **{f"side {seat}": (empire(f"-1,0a:{seat}:1"),) for seat in range(4)},
        "target": (empire(phase="action"),),
        "attacked": (empire("-1,0a:1:1", "r.topple", "b.ward").play("play red topple -1,0a"),),
        **sketched(empire(), "space", "-1,0a"),
    }


def in_grey(user):
    browser = user.page.context.new_cdp_session(user.page)
    browser.send("Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"})
    return user


def greys(user, box):
    png = base64.b64encode(user.page.screenshot(clip=box)).decode()
    red, green, blue, _ = (
        np.array(user.page.evaluate(_CHANNELS, png).split(","), int).reshape(-1, 4).T
    )
    assert max(abs(red - green).max(), abs(blue - green).max()) <= 2, "it is not grey"
    return green


def apart(one, other):
    return int((abs(one - other) >= PLAINLY).sum())


@pytest.mark.parametrize("looks", [spires_looks, spires_levels, rise_looks, empire_looks])
def test_sides_lands_and_marks_are_told_apart_without_colour(screen, looks):
    user, (target, variants), seen, box = in_grey(screen().visit()), looks(), {}, None
    for name, (state, *more) in variants.items():
        taps, sketches = [*more, [], []][:2]
        frame = json.loads(encode(views.frame(state, state.to_move, playable=True), ENGLISH))
        user.page.evaluate(_SHOW, [state.game, frame, sketches, taps])
        box = box or user.spot(target).bounding_box()
        seen[name] = greys(user, box)
    pairs = {(a, b): apart(seen[a], seen[b]) for a, b in combinations(seen, 2)}
    assert {pair: count for pair, count in pairs.items() if count < ENOUGH_PIXELS} == {}


def test_two_colours_of_one_lightness_would_not_pass(screen):
    user, seen = in_grey(screen().visit()), []
    for colour in ("#f2692b", "#14a3a0"):
        user.page.locator(".hero").evaluate(
            "(e, c) => { e.style.background = c; e.replaceChildren() }", colour
        )
        seen.append(greys(user, {"x": 0, "y": 0, "width": 40, "height": 40}))
    assert apart(*seen) == 0
