"""The bots that a host offers with --bot."""

import asyncio

import clifftop
from clifftop.core.events import Forfeit
from clifftop.server.bots import guests
from tests.arena.bots import FIRST, hanging_bot, write_bot
from tests.kit import run
from tests.servers import eventually

START = clifftop.new("spires")


def answers(bots):
    """Each guest's first move."""

    async def ask():
        offered = guests.Guests(bots)
        try:
            return {kind: await offered.choose(kind, 0, START) for kind in offered.offered}
        finally:
            offered.close()

    return asyncio.run(ask())


def test_classes_of_one_name_are_both_offered_each_with_its_own_helpers(tmp_path):
    bots = []
    for number in (0, 1):
        folder = tmp_path / f"v{number}"
        bots.append(write_bot(folder, "return state.moves()[weights.N]", top="import weights"))
        (folder / "weights.py").write_text(f"N = {number}")
    assert answers([*bots, bots[0]]) == {"bot:Bot": "a1", "bot:Bot (v1/bot.py)": "b1"}
    assert answers([bots[1]] * 2) == {"bot:Bot": "b1"}


def test_a_guest_that_hangs_or_crashes_resigns_and_the_log_says_why(tmp_path, monkeypatch, caplog):
    for body, fault in (("os.abort()", "crashed"), ("return 'z9'", "illegal")):
        assert answers([write_bot(tmp_path, body)]) == {"bot:Bot": Forfeit(0, "resigned", fault)}
    monkeypatch.setattr(guests, "_GUEST_SECONDS", 0.3)
    assert answers([hanging_bot(tmp_path)]) == {"bot:Bot": Forfeit(0, "resigned")}
    assert "crashed with signal 6" in caplog.text and "no answer within 0.3 s" in caplog.text


def test_a_guest_that_is_killed_once_is_asked_again(tmp_path):
    once = f"(p := pathlib.Path('{tmp_path}/killed')).exists() or p.touch() or os.kill(0, 9)"
    assert answers([write_bot(tmp_path, f"{once}; {FIRST}")]) == {"bot:Bot": "a1"}


def test_a_hung_guest_holds_up_no_other_and_does_not_outlive_the_server(serve, tmp_path):
    server = serve("--bot", hanging_bot(tmp_path / "a"), "--bot", write_bot(tmp_path / "b"))
    for _ in range(guests.AT_ONCE):
        server.create(seats=["bot:Bot", "human"])
    eventually((tmp_path / "a" / "thinking").exists)
    assert server.create(seats=["bot:Bot (b/bot.py)", "human"]).wait_for_turn()["result"] is None
    assert "resigns" not in server.output
    assert server.kill() == []


def test_the_server_refuses_a_guest_that_exits_as_it_loads(tmp_path):
    bot = write_bot(tmp_path, top="os._exit(0)")
    done = run("serve", "--no-open", "--port", 0, "--db", f"sqlite:///{tmp_path}/db", "--bot", bot)
    assert done.returncode == 2 and "failed to load" in done.stderr
