"""Whatever a game says is whole messages: in the pseudo-language, no English is left."""

import re
from collections.abc import Mapping
from itertools import pairwise

import pytest

import clifftop
from clifftop.core.events import FAULTS, Forfeit
from clifftop.core.messages import Words, term
from clifftop.games import GAMES
from clifftop.games.spires.rules.talents import TALENTS
from tests import languages
from tests.games.settings import every_game, every_setting, random_taps, some, some_states
from tests.kit import random_game, rng

# A refusal may quote what was typed, and list the keys that could have been.
QUOTED = re.compile(r"'[^'⟦⟧]*['…]")
PROSE = re.compile("[A-Za-z]{2,}(?: [A-Za-z]{2,})+|[A-Z][a-z]+")


def assert_translated(game, texts, names=()):
    read = languages.reader(names=GAMES[game].side_titles).read
    shown = {read(text) for text in texts if text}
    assert shown and sorted(text for text in shown if languages.english_in(text, names)) == []


def words_in(data):
    """The messages in JSON-like data, and any string that is capitalised as keys are not."""
    if isinstance(data, Words) or (isinstance(data, str) and re.search("[A-Z][a-z]", data)):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for item in data.values() if isinstance(data, Mapping) else data:
            yield from words_in(item)


def refusals(act, texts):
    for text in texts:
        try:
            act(text)
        except (clifftop.InvalidInput, clifftop.IllegalMove) as error:
            assert isinstance(error.words, Words), str(error)
            yield error.words


def mistyped(text, count):
    chance = rng()
    for _ in range(count):
        at = chance.randrange(len(text))
        yield (
            text[:at] + chance.choice(["", *"0134aet-+,/ "]) + text[at + chance.choice((1, 1, 5)) :]
        )


@every_setting
def test_log_lines_reasons_and_the_names_of_moves(game, options):
    presenter, said = GAMES[game].presenter, []
    states, moves = random_game(game, 2, 100, "easy", **options)
    for (before, after), move in zip(pairwise(states), moves, strict=True):
        for viewer in (None, before.to_move):
            entry = presenter.describe(before, move, after, viewer)
            said += entry.text, *words_in(entry.ui)
        reason = GAMES[game].coach.reason(before, move)
        said += reason, presenter.name_move(before, move), GAMES[game].coach.drawback(before, move)
        said += (presenter.undo_barrier(before, move, own) for own in (False, True))
    assert_translated(game, said)


@every_setting
def test_prompts_labels_scenes_warnings_and_pictures(game, options):
    presenter, said, chance = GAMES[game].presenter, [], rng()
    *states, last = some_states(game, options, 12)
    for state in states:
        first = presenter.steps(state, state.to_move)
        for _ in range(5):
            path = list(random_taps(first, chance))
            for choice, _ in path:
                said += choice.prompt, *(step.label for step in choice.steps)
                said += words_in([step.show for step in choice.steps])
        said += words_in(presenter.scene(state, state.to_move))
    said.append(presenter.warning(state, "".join(step.text for _, step in path)))
    assert_translated(game, said)
    for state in (*states, last):
        # A picture's cells are short codes, and it may name what there is to type.
        typed = {word for move in state.some_moves() for word in move.split()[1:]}
        picture = state.to_text(state.to_move, reader=languages.reader())
        assert [
            word for word in languages.english_in(picture) if len(word) > 3 and word not in typed
        ] == []


@every_setting
def test_refusals(game, options):
    states = some_states(game, options, 10)
    moves = [move for state in states for move in some(state.moves(), 5)]
    typed = [*moves, *(wrong for move in moves for wrong in mistyped(move, 1))]
    said = [words for state in states for words in refusals(state.play, typed)]
    positions = [wrong for state in states for wrong in mistyped(str(state), 12)]
    said += refusals(GAMES[game].rules.parse, positions)
    notation = re.findall("[a-z]{2,}", " ".join([*typed, *positions]))
    assert said
    for shown in set(map(languages.reader().read, said)):
        prose = " ".join(PROSE.findall(QUOTED.sub("", shown)))
        assert languages.is_whole(shown) and not languages.english_in(prose, notation), shown


@every_game
def test_titles_blurbs_forfeits_the_reference_and_the_lessons(game):
    found = GAMES[game]
    said = [found.title, found.blurb, *found.side_titles, *(each.help for each in found.options)]
    said += (words for level in found.levels for words in (level.title, level.blurb))
    said += (Forfeit(0, "time", fault).sentence for fault in ("", *FAULTS))
    for ruleset in found.rules.RULESETS.values():
        said += words_in(found.presenter.reference(ruleset))
    for lesson in found.coach.LESSONS:
        said += lesson.title, lesson.moral
        said += (words for task in lesson.tasks for words in (task.ask, task.hint))
    assert_translated(game, said, names=[talent.classic.title() for talent in TALENTS.values()])


@pytest.mark.parametrize(
    "text", ["Your turn.", term("before a move in words", "Better: {move}", move="giving up")]
)
def test_a_plain_string_or_a_clause_in_a_blank_is_noticed(text):
    with pytest.raises(AssertionError):
        assert_translated("rise", words_in({"shortages": [text]}))
