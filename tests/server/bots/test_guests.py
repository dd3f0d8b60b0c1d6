"""The bots that a host offers with --bot."""

import asyncio
import shlex

import clifftop
from clifftop.core.events import Forfeit
from clifftop.server.bots import guests
from tests.arena.bots import FIRST, hanging_bot, stubborn_engine, write_bot
from tests.kit import COMMAND, run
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


def shell_engine(folder, answer, name="engine.sh"):
    """`answer` is what it does at each `go`."""
    (folder / name).write_text(
        f"while read word rest; do case $word in ready) echo ok;; go) {answer};; esac; done"
    )
    return f"cmd:sh {folder / name} --key=secret"


def test_programs_are_offered_by_the_name_of_their_file_alone(tmp_path):
    (tmp_path / "old").mkdir()
    bots = [shell_engine(tmp_path, "echo a1"), shell_engine(tmp_path / "old", "echo b1")]
    assert answers([*bots, bots[0], write_bot(tmp_path)]) == {
        "bot:engine.sh": "a1",
        "bot:engine.sh (2)": "b1",
        "bot:Bot": "a1",
    }


def test_a_program_that_fails_resigns_and_one_line_says_why(tmp_path, monkeypatch, caplog):
    for answer, fault in (("exit 3", "exited"), ("echo z9", "illegal"), ("echo error no", "error")):
        assert answers([shell_engine(tmp_path, answer)]) == {
            "bot:engine.sh": Forfeit(0, "resigned", fault)
        }
    monkeypatch.setattr(guests, "_GUEST_SECONDS", 0.3)
    assert answers([stubborn_engine(tmp_path)]) == {"bot:engine.sh": Forfeit(0, "resigned")}
    assert len(caplog.text.splitlines()) == 4 and "no answer within 0.3 s" in caplog.text


def test_a_server_plays_a_program_and_leaves_none_behind(serve, tmp_path):
    ours = "cmd:" + shlex.join([*COMMAND, "engine", "spires", "easy"])
    server = serve("--bot", stubborn_engine(tmp_path), "--bot", ours)
    server.create(seats=["bot:engine.sh", "human"])
    eventually((tmp_path / "thinking").exists)
    kind = f"bot:{guests.find_guest(ours).path.name}"
    game = server.create(seats=[kind, "human"]).wait_for_turn()
    assert game["result"] is None and len(game["view"]["builders"][0]) == 2
    assert server.kill() == []


def test_the_server_refuses_a_program_that_is_missing_or_exits(tmp_path):
    for bot, why in (("cmd:no-such-program", "no program"), ("cmd:false", "status 1")):
        flags = "--no-open", "--port", 0, "--db", f"sqlite:///{tmp_path}/db", "--bot", bot
        done = run("serve", *flags)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1) and why in done.stderr
