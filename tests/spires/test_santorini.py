"""Positions and moves in the notation of the engine santorini-ai."""

import sys
from dataclasses import replace

import pytest

import clifftop
from clifftop import IllegalMove, InvalidInput
from clifftop.games import GAMES
from clifftop.games.spires.rules.talents import TALENTS, may_meet
from clifftop.outside.engines import EngineBot
from tests.kit import random_game, reference, rng

CASES = reference("spires-santorini-ai")
(NOTATION,) = GAMES["spires"].notations
FLAT, OUR_FLAT = "0" * 25, "00000/00000/00000/00000/00000"
STEP, OUR_STEP = "0000002000003000000000000", "00000/02000/00300/00000/00000"  # b4 and c3
FIVE_CAPS = "44444" + "0" * 20


def parse(position):
    return clifftop.parse("spires", position)


def write(state):
    return clifftop.write_position(state, "santorini-ai")


def as_it_sees(state):
    """With no supply, and no level under a cap."""
    heights = tuple(3 if at in state.caps else level for at, level in enumerate(state.heights))
    return replace(state, heights=heights, unlimited=True)


def test_its_own_moves_lead_to_its_own_positions():
    for position, move, after in CASES:
        state, child = as_it_sees(parse(position)), as_it_sees(parse(after))
        assert as_it_sees(state.play(move)) == child, (position, move)
        assert as_it_sees(state.play(NOTATION.move_to(state, after))) == child, (position, after)
        # It keeps a ban's sign on for longer, and writes an empty bank.
        if "[^]" not in after and "[0]" not in after:
            assert write(child) == after


@pytest.mark.parametrize("talent", TALENTS)
def test_what_is_written_reads_back(talent):
    lacking = ("lamplighter", "drummer", "jockey", "bailiff", "sapper", *list(TALENTS)[55:])
    rivals = [name for name in TALENTS if may_meet(talent, name) and name not in lacking]
    pair = rng(talent).sample([talent, rng(talent).choice(rivals)], 2)
    states, _ = random_game("spires", 1, limit=24, talents=",".join(pair), supply="unlimited")
    for state in states:
        if talent in lacking:
            with pytest.raises(InvalidInput, match="no power like"):
                write(state)
        elif state.phase == "place" and state.builders[state.side]:
            with pytest.raises(InvalidInput, match="all its builders in one move"):
                write(state)
        else:
            assert as_it_sees(parse(write(state))) == as_it_sees(state)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("/1/mortal/mortal:", f"{OUR_FLAT} - - e -,-"),
        (
            "00000 00000 00000 00000 00000 / 2 / Mortal:0,24 / pan",
            f"{OUR_FLAT} a5,e1 - t -,acrobat",
        ),
        ("/1/mortal/bia", f"{OUR_FLAT} - - t -,lancer"),
        ("/1/-mortal:B3,D3/athena:C2,C4", f"{OUR_FLAT} b3,d3 c2,c4 e -,warden noclimb"),
        ("/1/mortal:B3,D3/nike[^]:C2,C4", f"{OUR_FLAT} b3,d3 c2,c4 e -,miner noclimb"),
        ("/2/mortal:B3,D3/athena[^]:C2,C4", f"{OUR_FLAT} b3,d3 c2,c4 t -,warden"),
        (
            "/1/aeolus[w]:B3,D3/morpheus[2]:C2,C4",
            f"{OUR_FLAT} b3,d3 c2,c4 e miller[w],banker[2]",
        ),
        (
            f"{STEP}/1/clio[1|B4,C3]:A1,A2/jason[X]:E1,E2,E3",
            f"{OUR_STEP} a1,a2 e1,e2,e3 e notary[1:b4+c3],smuggler[used]",
        ),
        (f"{STEP}/2/mortal#:C3,D2/pan[]:A1,A2", f"{OUR_STEP} c3,d2 a1,a2 t -,acrobat won:e"),
        (
            f"{FIVE_CAPS}/1/chronus:A1,A2/mortal:E1,E2",
            "44444/00000/00000/00000/00000 a1,a2 e1,e2 t surveyor,- won:e",
        ),
        (
            f"{'1' * 22}000/1/mortal:A1,A2/mortal:E1,E2",
            "11111/11111/11111/11111/11000 a1,a2 e1,e2 e -,- unlimited",
        ),
    ],
)
def test_a_position_is_read(theirs, ours):
    assert str(parse(theirs)) == ours


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (f"{FLAT}/3/mortal/mortal", "side to move"),
        (f"{FLAT}5/1/mortal/mortal", "25 digits"),
        ("/1/apollov2/mortal", "'apollov2' of santorini-ai has no equal"),
        ("/1/artemiss/mortal", "Did you mean artemis"),
        ("/1/pan[x]/mortal", "pan has no state 'x'"),
        ("/1/#pan:A1,A2/#mortal:E1,E2", "Only one side"),
        ("/1/mortal:A1/mortal:E1,E2", "no equal in Spires. A side has too few builders"),
        ("/1/maenads/harpies", "no equal in Spires. The talents Polisher and Trapper cannot"),
        (f"{FIVE_CAPS}/1/clio[2|A5]:A1,A2/mortal:E1,E2", "no equal in Spires. A seal lies on"),
        ("/2/#mortal:A1,A2/mortal:E1,E2", "no builder on level 3"),
    ],
)
def test_a_position_that_has_no_equal_is_refused(position, cause):
    with pytest.raises(InvalidInput, match=cause):
        parse(position)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (f"{OUR_FLAT} - - t -,- offer:mason,porter,warden", "no draft"),
        (f"{OUR_FLAT} a1,a2 e1,e2 e -,- resigned:e", "resignations"),
        (f"{OUR_STEP} - - e -,-", "before anything is built"),
        ("11111/11111/11111/11111/11000 a1,a2 e1,e2 e -,-", "has run out"),
        ("x0000/00000/00000/00000/00000 a1,a2 e1,e2 e surveyor,-", "complete spire"),
    ],
)
def test_what_it_cannot_hold_is_not_written(position, cause):
    with pytest.raises(InvalidInput, match=f"no equal in santorini-ai.*{cause}"):
        write(parse(position))


def test_only_spires_has_the_notation():
    with pytest.raises(InvalidInput, match="Rise has no notation 'santorini-ai'"):
        write(clifftop.new("rise"))


@pytest.mark.parametrize(
    ("power", "theirs", "ours"),
    [
        ("mortal", "b4 > c3", "b4-c3"),
        ("bia", "B4>C3xA5^A5", "b4-c3"),
        ("scylla", "(A5>B4)B4>C3#", "b4-c3"),
        ("achilles", "^A4 B4>C3#", "b4+a4-c3"),
    ],
)
def test_a_win_is_read_however_it_is_spelled(power, theirs, ours):
    assert parse(f"{STEP}/1/{power}:B4,E1/mortal:A5,A1").own_moves(theirs) == [ours]


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("B4>", InvalidInput, "Cannot read the move"),
        ("B4>C6^C4", InvalidInput, "'c6' is not a square"),
        ("E1>C3^C4", IllegalMove, "square beside it"),
        ("B4>A4", IllegalMove, "followed by a build"),
        ("B4>A4^A3^B3", IllegalMove, "builds once"),
        ("B4>A4^A3#", IllegalMove, "No legal turn"),
        ("B4>A4^A3 TB3", IllegalMove, "No legal turn"),
        ("PC1 PC2", IllegalMove, "All builders are placed"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(move, error, cause):
    with pytest.raises(error, match=cause):
        parse(f"{STEP}/1/mortal:B4,E1/mortal:A5,A1").play(move)


def test_a_side_places_only_its_own_builders():
    with pytest.raises(IllegalMove, match="only 2 builders"):
        clifftop.new("spires").play("PA1 PA2 PA3")


def last_state(record, width):
    lines = (line[at : at + width] for line in record for at in range(0, len(line), width))
    root = clifftop.read_record("\n".join(f"> {line}" for line in lines)).root
    return [root, *root.mainline()][-1].state


def test_a_record_is_read_wherever_it_is_wrapped():
    for number, (position, move, after) in enumerate(CASES):
        width = 20 + number % 20
        # The dots push the move to where a break falls within it.
        padded = f"1{'.' * (width - 3 - number % len(move))} {move}"
        state = last_state(["Game: spires", f"Position: {position}", padded], width)
        assert state == parse(position).play(move), (position, move)
        assert last_state(["Game: spires", f"Position: {after}"], width) == parse(after)


def test_a_record_keeps_our_own_moves():
    root = clifftop.read_record(
        "Game: spires\n1. PB4 PD2 2. PD4 PB2 3. B4>C3^C4 # fine\n(3. B4>A4^A5)"
    ).root
    assert [node.move for node in root.walk()][1:] == [
        *("b4", "d2", "d4", "b2", "b4-c3+c4", "b4-a4+a5")
    ]
    assert root.play("PB4 PD2") is root.mainline()[1]
    won = clifftop.read_record(
        f"Game: spires\nPosition: {STEP}/1/mortal:B4,E1/mortal:A5,A1\n1. B4>C3# 1-0"
    )
    assert [(node.move, node.comment) for node in won.root.mainline()] == [("b4-c3", "")]


def test_an_outside_engine_may_answer_in_its_notation():
    talks = [
        (f"{OUR_FLAT} - - e thatcher,-", "/2/selene[D2]:B4,D2/mortal", "d2"),
        (f"{OUR_FLAT} d2 - e thatcher[d2],-", None, "b4"),
        (f"{OUR_FLAT} b4,d2 b2,d4 e -,-", "B4>C3^C4", "b4-c3+c4"),
        (
            "x0000/00000/00000/00000/00000 b4,d2 b2,d4 e roofer,- unlimited",
            "4000000400000000000000000/2/atlas:C3,D2/mortal:D4,B2",
            "b4-c3^c4",
        ),
        (f"{OUR_STEP} b4,e1 a1,c3 e porter,-", f"{STEP}/2/#minotaur:C3,E1/mortal:C3,A1", "b4-c3"),
    ]
    answers = ["ok", *(answer for _, answer, _ in talks if answer)]
    script = f"import sys; print(*{answers}, sep='\\n', flush=True); sys.stdin.read()"
    bot = EngineBot("peer", (sys.executable, "-c", script), 100, 30)
    try:
        assert [bot.choose(parse(position)) for position, *_ in talks] == [t[2] for t in talks]
    finally:
        bot.process.close()


def test_a_move_that_places_several_builders_is_told_whole():
    start = clifftop.new("spires")
    after = start.play("PB4 PD2")
    entry = GAMES["spires"].presenter.describe(start, "PB4 PD2", after, None)
    assert start.play(entry.move) == after
    assert "on b4" in str(entry.text) and "on d2" in str(entry.text)
