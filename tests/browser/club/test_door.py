"""The form for the club's password."""

import pytest
from playwright.sync_api import expect

from tests.server.hosting.hosts import Club, nginx
from tests.servers import free_port

pytestmark = pytest.mark.server_only

_WHAT_AN_APP_FETCHES = """async () => {
  const worker = await navigator.serviceWorker.register("notifications.js");
  const icon = await fetch(document.querySelector("link[rel=apple-touch-icon]").href);
  return [worker.scope, icon.status];
}"""


def test_an_invite_survives_the_door_in_a_proxys_subfolder(screen, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/club"
    with (
        Club(tmp_path / "club", "Möwe", "--public-url", url) as club,
        nginx(tmp_path, port, club, subfolder=True),
    ):
        host = club.create(seats=["human", "friend"])
        invite = f"join/{host.id}/{host.invite}"
        guest = screen(server=club, url=url).visit(invite)
        page = guest.page
        page.get_by_label("Password").fill("gull")
        guest.press("Come in")
        expect(page.get_by_label("Password")).to_have_accessible_description(
            "That password is wrong. Try again."
        )
        guest.check()
        page.get_by_label("Password").fill("Möwe")
        guest.press("Come in")
        guest.sees("Take the seat")
        guest.press("Take the seat")
        assert guest.game_id == host.id
        host.play("c3")
        expect(page.locator(".log li")).to_have_count(1)

        (cookie,) = page.context.cookies()
        assert cookie["path"].rstrip("/") == "/club"
        assert page.evaluate(_WHAT_AN_APP_FETCHES) == [f"{url}/", 200]
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert '"start_url"' in manifest["data"] and not manifest["errors"]

        # As when the host changes the password: an open game leads to the door and back.
        page.context.clear_cookies()
        club.stop()
        club.start()
        page.get_by_label("Password").fill("Möwe")
        guest.press("Come in")
        expect(page.locator(".log li")).to_have_count(1)

        # If a reload brings the page back and not the door, there is no second one.
        loads = []
        page.on("request", lambda sent: sent.is_navigation_request() and loads.append(sent))
        refusal = {"status": 401, "json": {"detail": "Not you."}}
        page.route("**/api/**", lambda route: route.fulfill(**refusal))
        with page.expect_event("load"):
            guest.press("Home")
        guest.sees("Not you.")
        assert len(loads) == 1
