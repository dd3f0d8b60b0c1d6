import pytest
from playwright.sync_api import expect

from clifftop.games import GAMES
from clifftop.table.study.how_to_play import how_to_play


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_draws_every_figure_and_folds_the_fine_print(screen, server, game):
    user = screen().sit(server.create(game))
    user.press("Menu", "How to play")
    manual = user.page.locator("dialog.manual")
    chapters = how_to_play(GAMES[game], GAMES[game].rules.RULESETS[1])["chapters"]
    blocks = [block for chapter in chapters for block in chapter["blocks"]]
    figures = [figure for block in blocks for figure in block.get("figures", ())]
    expect(manual.locator(".figures figure > svg")).to_have_count(len(figures))
    shown = sum(len(block["names"]) for block in blocks if block["kind"] == "gallery")
    expect(manual.locator(".talent-button, .card")).to_have_count(shown)
    assert "*" not in manual.text_content()

    ruling = manual.locator("details", has=user.page.get_by_text("Finer points", exact=True))
    expect(ruling.locator("li").first).to_be_hidden()
    user.tap_on(ruling.locator("summary"))
    expect(ruling.locator("li").first).to_be_visible()


def test_emphasis_becomes_elements_and_nothing_else_does(screen):
    html = (
        screen()
        .visit()
        .page.evaluate(
            """async (text) => {
          const url = new URL("manual/blocks.js", document.querySelector("[src$='main.js']").src);
          const { drawBlock } = await import(url);
          return drawBlock({ kind: "paragraph", text }).innerHTML;
        }""",
            "**<img src=x>** or *two*, 2 * 3",
        )
    )
    assert html == "<b>&lt;img src=x&gt;</b> or <i>two</i>, 2 * 3"
