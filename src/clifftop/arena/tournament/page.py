"""A tournament as one HTML file, which needs no other. Only its viewer of games needs a script."""

from collections.abc import Iterator, Mapping
from html import escape
from importlib import resources

from clifftop.arena.playing import Outcome
from clifftop.arena.tournament import standings as heads
from clifftop.arena.tournament.pairings import Pairing
from clifftop.arena.tournament.standings import Standings, write_points
from clifftop.core.messages import Reader, Text, msg, term
from clifftop.core.messages.catalogues import translations
from clifftop.games import GAMES


class Page:
    """`replays` has the packed games of each pairing, by its index."""

    def __init__(self, standings: Standings, replays: Mapping[int, str], language: str) -> None:
        self._standings, self._replays, self._language = standings, replays, language
        self._tournament, self._reader = standings.tournament, Reader(translations(language))

    def write(self) -> str:
        plan, say = self._tournament.plan, self._say
        styles = _asset("clifftop", "web/styles/theme.css") + _asset(__package__, "page.css")
        return f"""<!doctype html>
<html lang="{self._language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{say(plan.event)}</title>
<link rel="icon" href="data:,">
<style>{styles}</style>
<main>
<header><h1>{say(plan.event)}</h1><p>{say(self._standings.caption)}</p></header>
{self._ranking()}
{self._crosstable()}
{self._failures()}
</main>
{self._viewer()}
{"".join(self._matches())}
<script type="module">{_asset(__package__, "viewer.js")}</script>
</html>
"""

    def _say(self, text: Text) -> str:
        return escape(self._reader.read(text))

    def _ranking(self) -> str:
        standings, say = self._standings, self._say
        lowest = min(row.elo_low for row in standings.rows)
        span = max(row.elo_high for row in standings.rows) - lowest
        lines = []
        for row in (standings.rows[at] for at in standings.ranked):
            left, width = (row.elo_low - lowest) / span, (row.elo_high - row.elo_low) / span
            lines.append(
                f'<tr><td>{row.place}<th scope="row"><bdi>{say(row.name)}</bdi>'
                f"<td><b>{write_points(row.score)}</b><td>{round(row.elo):+d}"
                f'<td class="interval"><small>{say(row.interval)}</small>'
                f'<span><i style="margin-left:{left:.1%};width:{width:.1%}"></i></span>'
                f'<td class="wide">{row.games}<td class="wide">{row.forfeits or ""}'
            )
        return f"""<section><h2>{say(msg("Standings"))}</h2><table class="ranking"><thead>
<tr><th>{say(heads.PLACE)}<th>{say(heads.NAME)}<th>{say(heads.POINTS)}<th>{say(heads.ELO)}
<th>{say(heads.INTERVAL)}<th class="wide">{say(heads.GAMES)}<th class="wide">{say(heads.FORFEITS)}
<tbody>{"".join(lines)}</table></section>"""

    def _crosstable(self) -> str:
        standings, say, names = self._standings, self._say, self._tournament.names
        matches = {frozenset(p.players): n for n, p in enumerate(self._tournament.pairings)}
        numbered = list(enumerate(standings.ranked, 1))
        lines = []
        for number, at in numbered:
            lines.append(f'<tr><th scope="row"><small>{number}</small> <bdi>{say(names[at])}</bdi>')
            for rival in standings.ranked:
                if not (points := standings.cell(at, rival)):
                    lines.append('<td class="own">' if rival == at else "<td>")
                    continue
                lead = standings.table[at][rival] - standings.table[rival][at]
                kind = "won" if lead > 0 else "lost" if lead < 0 else "level"
                label = msg(
                    "{player} against {rival}: {points}",
                    player=names[at],
                    rival=names[rival],
                    points=points,
                )
                lines.append(
                    f'<td><button class="{kind}" value="{matches[frozenset((at, rival))]}"'
                    f' title="{say(label)}">{points}</button>'
                )
        columns = "".join(f'<th scope="col" title="{say(names[at])}">{n}' for n, at in numbered)
        advice = msg("Each row has a player’s points against the others. Tap one to see the games.")
        return f"""<section><h2>{say(msg("Crosstable"))}</h2><p>{say(advice)}</p>
<div class="scrolling"><table class="crosstable"><thead><tr><th>{say(heads.NAME)}{columns}
<tbody>{"".join(lines)}</table></div></section>"""

    def _failures(self) -> str:
        standings, say = self._standings, self._say
        lines = "".join(f"<li>{say(standings.describe(each))}" for each in standings.failures)
        return lines and f"<section><h2>{say(heads.FAILURES)}</h2><ul>{lines}</ul></section>"

    def _viewer(self) -> str:
        say = self._say
        steps = (
            ("Home", "«", term("a game’s moves", "Go to the start")),
            ("ArrowLeft", "‹", term("a game’s moves", "Go back")),
            ("ArrowRight", "›", term("a game’s moves", "Go forward")),
            ("End", "»", term("a game’s moves", "Go to the end")),
        )
        buttons = "".join(
            f'<button value="{key}" aria-label="{say(label)}">{sign}</button>'
            for key, sign, label in steps
        )
        return f"""<dialog aria-labelledby="seats">
<form method="dialog"><h2 id="seats"></h2>
<button aria-label="{say(msg("Close"))}">×</button></form>
<svg id="board" role="img" aria-label="{say(msg("The board"))}" font-family="sans-serif"></svg>
<div class="beside">
<select id="games" aria-label="{say(heads.GAMES)}"></select>
<p aria-live="polite"><span id="told"></span> <code id="move"></code></p>
<label><input id="slider" type="range" min="0" aria-label="{say(msg("Moves played"))}">
<span id="count"></span></label>
<nav>{buttons}</nav>
<a id="save" download="game.txt">{say(msg("Save the record"))}</a>
</div></dialog>"""

    def _matches(self) -> Iterator[str]:
        for index, packed in sorted(self._replays.items()):
            pairing = self._tournament.pairings[index]
            options = "".join(self._option(pairing, each) for each in pairing.match.outcomes)
            yield f'<template id="match-{index}" data-games="{packed}">{options}</template>\n'

    def _option(self, pairing: Pairing, outcome: Outcome) -> str:
        plan, number = pairing.match.plan, outcome.number + 1
        if outcome.winner is None:
            text = msg("Game {number}: a draw", number=number)
        else:
            text = msg("Game {number}: {bot} won", number=number, bot=plan.names[outcome.winner])
        seats = zip(GAMES[plan.game].side_colours, plan.seated(outcome.number), strict=False)
        sides = "".join(f' data-{colour}="{self._say(plan.names[at])}"' for colour, at in seats)
        return f"<option{sides}>{self._say(text)}</option>"


def _asset(package: str, name: str) -> str:
    return resources.files(package).joinpath(name).read_text("utf-8")
