"""No move is lost: by a reload, a killed tab, a second tab, a full disk, or a change of device."""

import json
import pickle
import re

import pytest
from playwright.sync_api import Error, expect

from clifftop.core.bots import Budget
from clifftop.games import GAMES
from clifftop.standalone.native.timer import Abandoned
from tests.browser.screens import DESKTOP
from tests.kit import ROOT
from tests.servers import eventually
from tests.site.standins import FILES, table_of

OPENING = "00000/00000/00000/00000/00000 b2,b4 d2,d4 e -,-"
STORED = ROOT / "tests" / "stored" / "export-1" / "export.json"

_FULL_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  window.room = 0;
  IDBObjectStore.prototype.put = function (row) {
    if (room-- <= 0) throw new DOMException("", "QuotaExceededError");
    return put.call(this, row);
  };
}"""
_PUT = """(rows) => new Promise((done) => {
  indexedDB.open("clifftop", 1).onsuccess = ({ target }) => {
    const transaction = target.result.transaction("games", "readwrite");
    for (const row of rows) transaction.objectStore("games").put(row);
    transaction.oncomplete = done;
  };
})"""
_LONG_SEARCHES = f"""async (job) => {{
  const {{ services }} = await import({FILES} + "standalone/backend.js");
  const {{ think }} = services;
  window.searches = [];
  services.think = (number, pack, work) => {{
    const isMove = new TextDecoder().decode(work).includes("choose") && !searches.length;
    const answer = think(number, pack, isMove ? new Uint8Array(job) : work);
    if (isMove) searches.push(answer);
    return answer;
  }};
}}"""


def at_a_game(user, **body):
    return user.visit().visit(f"game/{user.server.begin(**body)}")


def test_a_killed_tab_loses_nothing_and_the_computer_moves_in_the_next(device):
    user = at_a_game(device(), seats=["human", "hard"], position=OPENING)
    game = user.game_id
    user.make(user.table.state, "b2-a1+a2")
    expect(user.prompt).to_contain_text("Tide’s turn")
    # Even the note of which games are this browser's may not have reached the disk.
    user.page.evaluate("localStorage.clear()")
    with pytest.raises(Error):
        user.page.goto("chrome://crash")
    user.open_a_tab().visit().sees("against Hard")
    user.visit(f"game/{game}").wait_until_shown()
    assert (user.table.events[0], len(user.table.events)) == ("b2-a1+a2", 2)


def test_two_tabs_follow_each_other_and_one_move_from_both_is_made_once(device):
    user = at_a_game(device(DESKTOP), seats=["human", "easy"], position=OPENING)
    game, first = user.game_id, user.page
    second = user.open_a_tab().visit(f"game/{game}").page
    user.play("b2-a1+a2")
    user.return_to(first).wait_until_shown()
    expect(user.spot("a1")).to_have_accessible_name(containing("Ember’s builder"))
    assert len(user.table.events) == 2

    move = {"revision": user.table.revision, "move": user.table.state.moves()[0]}
    send = f"""async ([id, body]) => {{
      const {{ request }} = await import({FILES} + "standalone/backend.js");
      window.sent = request("games/{{id}}/moves", {{ params: {{ id }}, body, languages: [] }});
    }}"""
    for page in (first, second):
        page.evaluate(send, [game, move])
    assert sorted(page.evaluate("sent")[0] for page in (first, second)) == [200, 409]
    user.wait_until_shown()
    assert len(user.table.events) == 4


def containing(text):
    return re.compile(re.escape(text))


def test_the_store_takes_all_of_a_change_or_none(device):
    page = device().visit().page
    written = page.evaluate(
        f"""async () => {{
          const {{ writeRows, allRows }} = await import({FILES} + "standalone/store.js");
          const row = (id, revision) => [revision - 1, {{ id, revision }}];
          const racing = [writeRows([row("a", 1)]), writeRows([row("b", 1), row("a", 1)])];
          const outcomes = await Promise.all(racing);
          ({_FULL_DISK})();
          room = 1;
          outcomes.push(await writeRows([row("a", 2), row("c", 1)]).catch((error) => error.status));
          return [outcomes, await allRows()];
        }}"""
    )
    assert written == [[True, False, 507], [{"id": "a", "revision": 1}]]


def test_a_move_is_not_made_until_the_disk_has_room_and_then_is(device):
    user = at_a_game(device(), seats=["human", "easy"], position=OPENING)
    user.page.evaluate(_FULL_DISK)
    user.make(user.table.state, "b2-a1+a2")
    expect(user.prompt).to_contain_text("Your move is not lost. This device’s storage is full.")
    assert user.table.events == ()
    user.page.evaluate("room = 1")
    user.sees("The computer will keep trying")
    assert user.table.events == ("b2-a1+a2",)
    user.page.evaluate("room = 100")
    user.wait_until_shown()
    expect(user.page.get_by_text("storage is full")).to_have_count(0)


def test_a_browser_that_stores_nothing_says_so_and_still_teaches(device):
    user = device()
    user.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'Security') }")
    user.visit().press("Play Spires", "Start")
    user.sees("not letting Clifftop store anything")
    user.visit("learn/spires").learn("spires", GAMES["spires"].coach.LESSONS[0])


def test_a_worker_that_crashes_is_replaced_and_the_game_goes_on(device):
    user = at_a_game(device(), seats=["human", "easy"], position=OPENING)
    crash = f"""async () => {{
      const {{ table }} = await import({FILES} + "standalone/backend.js");
      return table.call("answer", "[".repeat(100_000)).catch((error) => error.message);
    }}"""
    assert "Your games are safe" in user.page.evaluate(crash)
    user.play("b2-a1+a2")
    assert len(user.table.events) == 2
    # The worker reports its crash, and so may each call that it was making. Its successor is quiet.
    of_the_crash = ("call stack", "promising task")
    assert user.errors
    assert all(any(words in error for words in of_the_crash) for error in user.errors)
    user.errors.clear()
    user.play(user.table.state.moves()[0])
    assert len(user.table.events) == 4


def test_undo_stops_the_search(device):
    user, state = device().visit(), GAMES["spires"].rules.parse(OPENING)
    endless = GAMES["spires"].bot("hard", 1, Budget(None, 10**12)).choose
    user.page.evaluate(_LONG_SEARCHES, list(pickle.dumps((endless, (state,)))))
    at_a_game(user, seats=["human", "hard"], position=OPENING).make(state, "b2-a1+a2")
    expect(user.prompt).to_contain_text("Thinking")
    user.press("Menu", "Undo")
    answer = user.page.evaluate("searches[0].then((bytes) => [...bytes])")
    assert isinstance(pickle.loads(bytes(answer)), Abandoned)
    user.wait_until_shown()
    user.play("b4-a5+a4")
    assert (user.table.events[0], len(user.table.events)) == ("b4-a5+a4", 2)


def test_persistent_storage_is_asked_for_with_the_first_game(device):
    user = device()
    user.page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    assert not user.visit().page.evaluate("window.asked")
    user.server.begin()
    assert user.page.evaluate("window.asked")


def imports(user, content, outcome):
    file = {"name": "export.json", "mimeType": "application/json", "buffer": content}
    user.page.locator(".storage input").set_input_files(file)
    expect(user.page.locator(".storage [role=status]")).to_contain_text(outcome)


def exported(user):
    user.visit().press("Settings")
    with user.page.expect_download() as download:
        user.press("Export everything")
    user.press("Close")
    return download.value.path().read_bytes()


def test_everything_moves_to_another_device_and_no_import_loses_a_move(device):
    phone, laptop = at_a_game(device(), position=OPENING), device(DESKTOP).visit()
    game = phone.game_id
    phone.play("b2-a1+a2")
    phone.page.evaluate("localStorage['clifftop.1.finished.rise'] = '[0, 1]'")
    laptop.page.evaluate("localStorage['clifftop.1.finished.rise'] = '[3]'")
    study = (STORED.parents[1] / "study-1" / "kept.json").read_text("utf-8")
    phone.page.evaluate("(kept) => localStorage['clifftop.1.study.1'] = kept", study)
    early = exported(phone)
    laptop.press("Settings")
    imports(laptop, early, "1 game was imported.")
    laptop.check()
    expect(laptop.page.locator(".game-rows a")).to_contain_text("1 move")
    assert laptop.page.evaluate("localStorage['clifftop.1.finished.rise']") == "[3,0,1]"
    assert laptop.page.evaluate("JSON.parse(localStorage['clifftop.1.study.1'])") == json.loads(
        study
    )

    phone.visit(f"game/{game}").play("d2-e1+e2")
    imports(laptop, exported(phone), "1 game was imported.")
    imports(laptop, early, "1 game was here already.")
    laptop.press("Close")
    laptop.visit(f"game/{game}").play("b4-a5+a4")
    phone.visit(f"game/{game}").play("b4-b5+a5")
    parted = exported(phone)
    laptop.visit().press("Settings")
    imports(laptop, parted, "1 game was imported.")
    imports(laptop, parted, "1 game was here already.")
    laptop.press("Close")
    ends = sorted(row["events"][-1] for row in json.loads(exported(laptop))["games"])
    assert ends == ["b4-a5+a4", "b4-b5+a5"]


def test_an_import_brings_a_removed_game_back_and_undoes_no_undo(device):
    user = at_a_game(device(DESKTOP), position=OPENING)
    game = user.game_id
    user.play("b2-a1+a2")
    backup = exported(user)
    user.visit(f"game/{game}").press("Menu", "Undo")
    user.visit().press("Remove Spires on this device")
    user.page.locator("dialog[open]").wait_for()
    user.press("Remove")
    expect(user.page.locator(".game-rows a")).to_have_count(0)
    without = exported(user)
    user.press("Settings")
    imports(user, backup, "1 game was imported.")
    imports(user, without, "1 game was here already.")
    expect(user.page.locator(".game-rows a")).to_have_count(2)
    assert user.server.table(game).events == ()


def test_a_game_of_a_newer_version_says_so_and_hides_no_other(device):
    user, (newer, usual, *_) = device().visit(), json.loads(STORED.read_bytes())["games"]
    newer["setup"]["something_new"] = True
    user.page.evaluate(_PUT, [newer, usual])
    user.page.reload()
    expect(user.page.locator(".game-rows a")).to_have_count(1)
    user.visit(f"game/{newer['id']}").sees("needs a newer version")


def test_the_first_format_is_imported_whole_however_it_was_saved(device):
    user, text = device().visit(), STORED.read_text("utf-8")
    rows = json.loads(text)["games"]
    user.press("Settings")
    imports(
        user, text.replace("\n", "\r\n").encode("utf-8-sig"), f"{len(rows)} games were imported."
    )
    imports(user, text.encode("utf-16"), f"{len(rows)} games were here already.")
    assert {row["setup"]["game"] for row in rows} == set(GAMES)
    for row in rows:
        assert user.server.table(row["id"]) == table_of(row)


def test_the_first_formats_store_opens_whole(device):
    user, rows = device().visit(), json.loads(STORED.read_bytes())["games"]
    user.page.evaluate(_PUT, rows)
    user.page.reload()
    for row in rows:
        user.visit(f"game/{row['id']}").wait_until_shown()


def test_a_wrong_file_is_refused_with_the_cause_and_a_damaged_game_is_left_out(device, tmp_path):
    user, whole = device().visit(), json.loads(STORED.read_bytes())
    user.press("Settings")
    for content, cause in (
        (STORED.read_bytes()[:-40], "not an export from Clifftop, or it is incomplete"),
        (json.dumps(whole | {"clifftop_export": 2}).encode(), "needs a newer version"),
        (b"[" * 100_000, "not an export"),
    ):
        imports(user, content, cause)
    (tmp_path / "large.json").write_bytes(b" " * 20_000_001)
    user.page.locator(".storage input").set_input_files(tmp_path / "large.json")
    user.sees("20 MB at most")
    good = whole["games"][0]
    seats = [good["setup"]["seats"][0] | {"kind": "nobody"}, *good["setup"]["seats"][1:]]
    changes = [{"events": ["z9"]}, {"id": "<b>"}, {"setup": good["setup"] | {"seats": seats}}]
    games = [*(good | change for change in changes), 7, {}, good]
    kept = {"preferences": 5, "finished.rise": {}, "results.rise": {"x": None}, "key": "theirs"}
    imports(
        user,
        json.dumps(whole | {"games": games, "kept": kept}).encode(),
        "5 games could not be read",
    )
    eventually(lambda: user.page.locator(".game-rows a").count() == 1)
    assert sorted(user.page.evaluate("Object.keys(localStorage)")) == [
        f"clifftop.1.game.{good['id']}",
        "clifftop.1.preferences",
        "clifftop.1.results.rise",
    ]
    assert user.page.evaluate("localStorage['clifftop.1.results.rise']") == "{}"
