"""The page that `clifftop tournament --html` writes."""

import pytest
from playwright.sync_api import expect

from clifftop.core.records.reader import read_record
from clifftop.games import find
from tests.arena.bots import write_bot
from tests.browser.screens import PHONE, check
from tests.kit import run

NAME = "<img src=x onerror=alert(1)>\"'&"
_SHAPES = """(svg) => {
  const holder = document.createElement("div");
  holder.innerHTML = svg ?? document.querySelector("#board").outerHTML;
  for (const shape of holder.querySelectorAll("[class]")) shape.removeAttribute("class");
  return holder.firstChild.innerHTML;
}"""


@pytest.mark.parametrize("game", ["spires", "rise"])
def test_it_needs_no_other_file_and_shows_each_move(browser, tmp_path, game):
    write_bot(tmp_path / NAME, "return random.choice(state.moves())")
    file, event = tmp_path / "page.html", "</title></script><b>"
    flags = "--html", file, "--event", event, "--seed", 1, "--workers", 1
    assert run("tournament", game, tmp_path, "easy", *flags).returncode == 0
    with browser.new_context(**PHONE) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(file.as_uri())
        expect(page.locator("h1")).to_have_text(event)
        assert set(page.locator(".ranking bdi").all_inner_texts()) == {"easy", NAME}
        check(page)
        page.locator(".crosstable button").first.tap()
        page.locator("#games").select_option(index=1)
        with page.expect_download() as saving:
            page.get_by_text("Save the record").tap()
        record = read_record(saving.value.path().read_bytes(), find)
        expect(page.locator("#seats bdi")).to_have_text(list(record.names))
        for key, played in (("ArrowRight", 1), ("End", -1), ("ArrowLeft", -2), ("Home", 0)):
            page.keyboard.press(key)
            assert page.evaluate(_SHAPES) == page.evaluate(_SHAPES, record.states[played].to_svg())
        page.get_by_label("Go forward").tap()
        expect(page.locator("#move")).to_have_text(record.events[0])
        check(page)
        assert asked == [file.as_uri()] and page.locator("img").count() == 0
