"""The answers that never change, as a pack for each language. They make the home screen."""

import json
from collections.abc import Iterator
from dataclasses import replace

from clifftop.api import languages
from clifftop.core.messages import Reader
from clifftop.core.messages.catalogues import spoken_languages
from clifftop.games import GAMES
from clifftop.table.study import catalog
from clifftop.table.study.models import Catalog
from scripts.site.tools import Files


def _answers(language: str) -> Iterator[tuple[str, object, Reader]]:
    """Each by the path that the page asks for."""
    reader, games = languages.reader_in(language), list(map(catalog.facts, GAMES.values()))
    yield "api/ui/messages", languages.page_messages(language), reader
    offered = Catalog(games=games, languages=spoken_languages(), shared_url=None, command=None)
    yield "api/ui/catalog", offered, reader
    for game in GAMES.values():
        for rules in game.rules.RULESETS:
            path, answer = (
                f"api/ui/catalog/{game.name}?rules={rules}",
                catalog.reference(game, rules),
            )
            yield path, answer, replace(reader, names=game.side_titles)


def packs() -> dict[str, Files]:
    return {
        f"answers-{language}": {
            path: json.dumps(answer, default=reader.read, separators=(",", ":")).encode()
            for path, answer, reader in _answers(language)
        }
        for language in spoken_languages()
    }
