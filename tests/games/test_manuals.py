"""The page's manuals and the docs have one source, which reads the ruleset."""

from dataclasses import replace

import pytest

from clifftop.games import GAMES
from clifftop.games.empire.rules.effects import Effect
from clifftop.games.spires.rules.talents import TALENTS
from clifftop.table.study.how_to_play import how_to_play
from scripts.write_rules import DOCS, rules_doc
from tests.games.settings import every_game
from tests.games.test_languages import assert_translated, words_in
from tests.rise.boards import SMALL

_SPIRES, _EMPIRE = (GAMES[game].rules.RULESETS[1] for game in ("spires", "empire"))
_SCAFFOLD, *_OTHER_CARDS = _EMPIRE.card_kinds
_FIELDS, *_OTHER_TILES = _EMPIRE.tile_kinds

OTHER_SPIRES = replace(
    _SPIRES, number=9, pool=("mason", "banker", "porter"), box=_SPIRES.box._replace(caps=7)
)
OTHER_EMPIRE = replace(
    _EMPIRE,
    number=9,
    card_kinds=(_SCAFFOLD._replace(effect=Effect("start", 2), counts=(9, 0, 1)), *_OTHER_CARDS),
    tile_kinds=(_FIELDS._replace(total=7), *_OTHER_TILES),
)


def page_blocks(game, ruleset):
    chapters = how_to_play(GAMES[game], ruleset)["chapters"]
    return [block for chapter in chapters for block in chapter["blocks"]]


@every_game
def test_the_docs_are_up_to_date(game):
    written = (DOCS / f"{game}.md").read_text("utf-8")
    assert written == rules_doc(GAMES[game]), "Run `make docs`."


@every_game
def test_all_that_the_page_shows_is_whole_messages(game):
    for ruleset in GAMES[game].rules.RULESETS.values():
        assert_translated(game, words_in(how_to_play(GAMES[game], ruleset)))


@pytest.mark.parametrize(
    ("game", "ruleset", "everywhere", "in_the_docs"),
    [
        (
            "rise",
            SMALL,
            ["**2 towers**", "2 layers", "24 tiles", "12 workers", "turn 80"],
            "6 turns",
        ),
        ("spires", OTHER_SPIRES, ["and 7 caps"], "| Banker |"),
        (
            "empire",
            OTHER_EMPIRE,
            ["yellow | 1 | 7 | 3"],
            "level-2 tower on any vacant space. | 9 |  | 1 |",
        ),
    ],
)
def test_another_ruleset_changes_the_manual(monkeypatch, game, ruleset, everywhere, in_the_docs):
    def manuals(ruleset):
        blocks = page_blocks(game, ruleset)
        rows = (" | ".join(map(str, row)) for block in blocks for row in block.get("rows", ()))
        page = " ".join((*map(str, words_in(blocks)), *rows))
        return page, rules_doc(GAMES[game]).replace("\n  ", " ").replace("\n", " ")

    for later in sorted(GAMES[game].rules.RULESETS)[1:]:
        monkeypatch.delitem(GAMES[game].rules.RULESETS, later)
    old_page, old_doc = manuals(GAMES[game].rules.RULESETS[1])
    monkeypatch.setitem(GAMES[game].rules.RULESETS, ruleset.number, ruleset)
    page, doc = manuals(ruleset)
    for words in everywhere:
        assert words in page and words in doc and words not in old_page + old_doc
    assert in_the_docs in doc and in_the_docs not in old_doc


def test_a_new_talent_is_on_the_page_and_leaves_the_docs_as_they_are(monkeypatch):
    before = rules_doc(GAMES["spires"])
    monkeypatch.setitem(TALENTS, "newcomer", TALENTS["mason"])
    galleries = [block for block in page_blocks("spires", _SPIRES) if block["kind"] == "gallery"]
    assert sorted(name for block in galleries for name in block["names"]) == sorted(TALENTS)
    assert rules_doc(GAMES["spires"]) == before
