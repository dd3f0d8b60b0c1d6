"""The site is saved in the browser, works with no network, and updates itself."""

import json
import re
import shutil
from dataclasses import replace

from playwright.sync_api import expect

import clifftop
from clifftop.api.languages import reader_in
from clifftop.core.messages import msg
from clifftop.games import GAMES
from tests.browser.chromium import HOME_NETWORK
from tests.browser.screens import DESKTOP
from tests.servers import eventually
from tests.site.hosts import PATH
from tests.site.standins import FILES, IS_SAVED

_BUILD = "document.querySelector('meta[name=build]').content"
_CACHED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""
_NEWER = f"""async () => (await import({FILES} + "standalone/offline.js")).offline.newer"""
START = clifftop.new("spires")
NEW_BUILD = "0123456789ab"


def saved(user):
    eventually(lambda: user.page.evaluate(IS_SAVED))
    return user


def next_version(host, folder):
    """The site's files under another build's name."""
    shutil.copytree(host.folder, folder)
    old = json.loads((folder / "site.json").read_bytes())["build"]
    (folder / "static" / old).rename(folder / "static" / NEW_BUILD)
    for file in (folder / "site.json", folder / "index.html", folder / "manifest.webmanifest"):
        file.write_text(file.read_text("utf-8").replace(old, NEW_BUILD), "utf-8")
    return folder


def looks_for_updates(user):
    user.page.evaluate("dispatchEvent(new Event('online'))")


def test_once_opened_it_plays_a_whole_game_and_uses_every_engine_with_no_network(device, host):
    user, asked = device(), []
    user.page.context.on("request", lambda request: asked.append(request.url))
    saved(user.visit()).page.close()
    host.is_down = True
    user.open_a_tab().page.context.set_offline(True)
    user.visit().press("Play Spires")
    user.choose("Hard")
    user.press("Start")
    assert user.play_to_the_end("beginner").winner == 1
    for game in GAMES.values():
        for variant in game.engine.VARIANTS:
            options = game.training.options(variant)
            user.visit(f"game/{user.server.begin(game.name, options=options, open_hands=True)}")
            user.press("Hint")
            expect(user.prompt).to_contain_text("Hint:")
    assert [url for url in asked if not url.startswith((host.url, "blob:"))] == []


def test_only_the_chosen_language_is_downloaded_and_it_is_there_offline(device, host):
    def downloaded():
        return set(re.findall(r"/packs/(?:answers|catalogue)-([\w-]+)", " ".join(host.asked)))

    user = saved(device(locale="de-AT").visit())
    assert downloaded() == {"en", "de"}
    user.page.context.set_offline(True)
    host.is_down = True
    read = reader_in("de").read
    user.page.reload()
    user.press(read(msg("Settings")))
    menu = user.page.get_by_role("combobox", name=read(msg("Language")))
    menu.select_option(label="Français")
    user.sees(read(msg("A download failed. Check your connection, and try again.")))
    expect(menu).to_have_value("")
    user.page.reload()
    user.press(read(msg("Play {game}", game="Spires")))
    user.tap_on(user.page.locator("dialog .primary"))
    user.page.locator("[data-playable]").wait_for()
    user.tap("b2")
    placed = GAMES["spires"].presenter.describe(START, "b2", START.play("b2"), None).text
    line = replace(reader_in("de"), names=GAMES["spires"].side_titles).read(placed)
    expect(user.page.locator(".log")).to_contain_text(line)


def test_it_has_nothing_of_the_club(device, host):
    user = device().visit()
    user.press("Settings")
    expect(user.page.locator("body")).not_to_contain_text(re.compile("Club|sign in|Notify"))
    user.visit("club").sees("This link is damaged")
    files = [file.relative_to(host.folder).as_posix() for file in host.folder.glob("static/**/*")]
    assert files and not [name for name in files if re.search("club/|players/|tournaments", name)]


def test_it_can_be_installed_and_ships_its_licences(device, host):
    user = saved(device().visit())
    manifest = user.page.context.new_cdp_session(user.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{host.url}/")
    assert json.loads(manifest["data"])["display"] == "standalone"
    cached = user.page.evaluate(_CACHED)
    assert all(
        f"{host.url}/{icon['src']}" in cached for icon in json.loads(manifest["data"])["icons"]
    )
    licences = user.page.evaluate("fetch('licences.txt').then((answer) => answer.text())")
    for name in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy", "segno", "Numba"):
        assert name in licences


def test_the_home_screen_needs_no_python_and_shows_how_the_rest_is_coming(device, host):
    user, held = device(), []
    user.page.route("**/packs/python.*", lambda route: held.append(route))
    user.visit().sees("Saving for offline play")
    user.check()
    user.press("Play Rise", "Start")
    expect(user.page.get_by_label(re.compile(r"Downloading: \d+%"))).to_be_visible()
    assert not any("numpy" in path for path in host.asked)
    held[0].continue_()
    user.page.locator("[data-playable]").wait_for()
    expect(user.page.locator(".loading")).to_have_count(0)


def test_an_update_comes_behind_a_game_and_is_never_mixed_with_it(device, host, tmp_path):
    user = saved(device().visit())
    old, game = user.page.evaluate(_BUILD), user.server.begin(seats=["human", "easy"])
    user.visit(f"game/{game}").play("b2")
    user.page.evaluate("window.isUndisturbed = true")
    host.folder, host.asked = next_version(host, tmp_path / "next"), []
    looks_for_updates(user)
    eventually(lambda: user.page.evaluate(_NEWER))
    assert not any("packs/" in path for path in host.asked)

    # The host no longer has the old files, and a new tab has the new ones.
    first = user.page
    assert user.open_a_tab().visit().page.evaluate(_BUILD) == NEW_BUILD
    saved(user).page.close()
    user.return_to(first).play("b4")
    expect(user.page.locator(".notices p")).to_have_count(0)
    user.press("Menu", "Step through", "Back to the game")
    assert user.page.evaluate(f"[isUndisturbed, {_BUILD}]") == [True, old]

    events = user.table.events
    with user.visit().page.expect_navigation():
        user.press("Update")
    user.visit(f"game/{game}").wait_until_shown()
    assert (user.page.evaluate(_BUILD), user.table.events) == (NEW_BUILD, events)
    eventually(lambda: not any(old in url for url in user.page.evaluate(_CACHED)))


def test_half_an_update_is_never_used_and_is_tried_again(device, host, tmp_path):
    user, old_page = saved(device().visit()), (host.folder / "index.html").read_bytes()
    host.folder = next_version(host, tmp_path / "next")
    for wrong in ("shell/play/game.js", "index.html", "index.html"):
        host.instead = lambda path, wrong=wrong: old_page if wrong in path else None
        user.page.reload()
        user.sees("A download failed")
    assert user.page.evaluate(_BUILD) != NEW_BUILD
    host.instead = lambda path: None
    user.press("Try again")
    user.sees("A new version of Clifftop is ready.")


def test_a_failed_download_of_python_or_of_an_engine_is_told_and_tried_again(device, host):
    host.instead = lambda path: b"Sign in to this network" if "packs/clifftop" in path else None
    user = device().visit()
    user.sees("A download failed")
    user.check()
    host.instead = lambda path: b"" if "packs/numpy" in path else None
    user.press("Play Rise")
    user.choose("Hard", "Tide")
    user.press("Start")
    user.sees("The computer will keep trying")
    host.instead = lambda path: None
    expect(user.prompt).to_contain_text("Your turn")
    expect(user.page.get_by_text("A download failed")).to_have_count(0)


def test_a_review_says_why_it_waits_and_a_tab_whose_files_are_gone_says_to_reload(
    device, host, tmp_path
):
    host.instead = lambda path: b"" if "packs/numpy" in path else None
    user = device().visit()
    user.visit(f"game/{user.server.begin()}").play("b2")
    user.press("Menu", "Resign", "Resign")
    user.visit(f"replay/{user.game_id}/review").sees("A download failed")
    host.folder = next_version(host, tmp_path / "next")
    (pack,) = host.folder.glob("packs/numpy.*")
    pack.rename(pack.with_name("new.bin"))
    listed = host.folder / "site.json"
    listed.write_text(listed.read_text("utf-8").replace(pack.name, "new.bin"), "utf-8")
    user.sees("Clifftop was updated. Reload the page")


def test_a_script_that_does_not_come_is_not_blamed_on_a_server(device, host):
    host.instead = lambda path: b"" if "standalone/store.js" in path else None
    device().visit().sees("This page could not be loaded. Check your connection.")


def test_a_disk_too_full_for_the_site_is_told_and_a_game_is_still_played(device, host):
    user = device()
    user.page.goto(f"{host.url}/licences.txt")
    tools, origin = user.page.context.new_cdp_session(user.page), host.url.removesuffix(PATH)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 2_000_000})
    user.visit().sees("storage is full")
    user.visit(f"game/{user.server.begin()}").play("b2")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    user.visit().press("Try again")
    saved(user)


def test_over_plain_http_it_plays_and_says_that_it_cannot_be_saved(device, host):
    user = device(DESKTOP, url=f"http://{HOME_NETWORK}:{host.port}{PATH}").visit()
    user.visit(f"game/{user.server.begin(seats=['human', 'normal'])}").play("b2")
    user.press("Menu", "Settings")
    user.sees("Offline play needs an address that starts with https.")


def test_what_needs_a_server_says_so_and_how_to_host_one(device):
    user = device().visit()

    def says_so():
        expect(user.page.locator("dialog[open] .caution")).to_contain_text("make run")
        user.check()
        user.press("Close")

    user.press("Play a friend online")
    says_so()
    for title in ("Spires", "Empire"):
        user.press(f"Play {title}")
        user.choose("Online")
        expect(user.page.get_by_role("button", name="Get the invite link")).to_be_disabled()
        says_so()
    user.visit(f"game/{user.server.begin()}")
    for item in ("Play a friend online", "Link for spectators", "Move to another device"):
        user.press("Menu", item)
        says_so()
    user.visit("game/AAAAAAAAAAAAAAAA").sees("That game is not saved in this browser")
