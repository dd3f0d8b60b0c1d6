"""What every message in the source must keep to, and the tools that collect them."""

import ast
import gettext
import re
import subprocess
import sys
from collections import defaultdict

import pytest

from scripts.message_calls import calls_under
from scripts.messages import SOURCE, blanks_in, extract, files

ERRORS = {"InvalidInput", "IllegalMove", "Refusal"}


@pytest.fixture(scope="module")
def calls():
    return calls_under(SOURCE)


def texts_of(call):
    return [call.literals[name] for name in ("text", "plural") if name in call.literals]


def is_literal(call):
    return all(text for name, text in call.literals.items() if name != "count")


def has_its_blanks(call):
    named = blanks_in(*texts_of(call)) - ({"count"} if call.function == "plural" else set())
    if call.blanks is None or not all(map(str.isidentifier, named)):
        return False
    if call.blanks < named:
        # They may be given later, by `filled`.
        return b".filled(" in call.file.read_bytes()
    return call.blanks == named


def where(calls):
    return [f"{call.file.relative_to(SOURCE)}:{call.line}" for call in calls]


def test_the_text_of_every_message_is_a_literal(calls):
    assert {call.file.suffix for call in calls} == {".py", ".js"}
    assert where(call for call in calls if not is_literal(call)) == []


def test_every_message_is_given_exactly_the_blanks_that_it_names(calls):
    assert where(call for call in filter(is_literal, calls) if not has_its_blanks(call)) == []


def test_an_apostrophe_is_the_printed_one(calls):
    straight = re.compile(r"\w'\w")
    assert where(call for call in calls if straight.search(" ".join(texts_of(call)))) == []


def test_a_text_has_the_same_plural_wherever_it_is_used(calls):
    """The catalogue finds a message by its context and its singular alone."""
    plurals = defaultdict(set)
    for call in calls:
        key = call.literals.get("context"), call.literals["text"]
        plurals[key].add(call.literals.get("plural"))
    assert {key: each for key, each in plurals.items() if len(each) > 1} == {}


def is_plain_text(node):
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr() | ast.Call(func=ast.Name(id="str")):
            return True
        case ast.Call(func=ast.Attribute(attr="format" | "join")):
            return True
        case ast.BinOp(left=first, right=second) | ast.IfExp(body=first, orelse=second):
            return is_plain_text(first) or is_plain_text(second)
    return False


def plain_errors(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in ERRORS:
            words = node.args[-1:] if len(node.args) <= 2 else node.args[1:2]
            if any(map(is_plain_text, words)):
                yield node.lineno


def test_no_error_is_raised_with_a_plain_string():
    wrong = 'InvalidInput("a")\nRefusal(404, f"{a}")\nIllegalMove(a if b else "c" + d)'
    assert list(plain_errors(f'{wrong}\nInvalidInput(msg("a"))')) == [1, 2, 3]
    assert [
        f"{file.relative_to(SOURCE)}:{line}"
        for file in sorted(SOURCE.rglob("*.py"))
        for line in plain_errors(file.read_bytes())
    ] == []


def test_the_template_and_the_catalogues_are_up_to_date():
    stale = [
        path.name
        for path, content in files(extract()).items()
        if not path.exists() or path.read_bytes() != content
    ]
    assert stale == [], "Run `make messages`."


def test_a_call_is_found_wherever_it_stands(tmp_path):
    (tmp_path / "a.js").write_text(
        r"""
        wide ? /["'/]/ : /`/; msg("after a regex {x}", { x: msg('in a blank\u2019') });
        `${f({ a }) ? `${term("why", "in two templates")}` : plural("one", "two " + `parts`, n)}`;
        rich(/* c */ "rich {b}", { b }); // msg("in a comment")
        """
    )
    (tmp_path / "b.py").write_text(
        'msg("outer {x}", x=all_of([msg("in a " "list")]))\nf"{msg(\'in an f-string\')}"'
    )
    assert {(message.context, message.id) for message in extract(tmp_path) if message.id} == {
        (None, "after a regex {x}"),
        (None, "in a blank’"),
        ("why", "in two templates"),
        (None, ("one", "two parts")),
        (None, "rich {b}"),
        (None, "outer {x}"),
        (None, "in a list"),
        (None, "in an f-string"),
    }


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", "msg(`Hello ${name}`)"),
        ("a.js", "term(context, 'Hello')"),
        ("a.js", "msg('Hello {name}', { ...more })"),
        ("a.js", "plural('{count} a', '{count} b', 2, { name })"),
        ("a.py", "msg(f'Hello {name}')"),
        ("a.py", "msg('Hello {name}')"),
        ("a.py", "msg('Hello {0}', **more)"),
    ],
)
def test_a_call_that_cannot_be_translated_is_noticed(tmp_path, name, source):
    (tmp_path / name).write_text(source)
    (call,) = calls_under(tmp_path)
    assert not (is_literal(call) and has_its_blanks(call))


def test_a_new_language_is_started_checked_and_compiled(tmp_path):
    (tmp_path / "a.py").write_text('msg("{share}% of it", share=1)\nplural("a cat", "cats", 2)')
    template = extract(tmp_path)

    def make_messages():
        for path, content in files(template, tmp_path).items():
            path.write_bytes(content)

    make_messages()
    start = "init", "-D", "clifftop", "-i", tmp_path / "clifftop.pot", "-d", tmp_path, "-l", "pl"
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", *start], check=True)
    file = tmp_path / "pl" / "LC_MESSAGES" / "clifftop.po"
    text = file.read_text("utf-8").replace('msgstr[2] ""', 'msgstr[2] "kotów"')
    text = text.replace('msgstr[0] ""', 'msgstr[0] "kot"')
    file.write_text(text.replace('of it"\nmsgstr ""', 'of it"\nmsgstr "{część}%"'), "utf-8")
    with pytest.raises(SystemExit, match=r"unknown blank \{część\}"):
        make_messages()
    file.write_text(text, "utf-8")
    make_messages()
    polish = gettext.translation("clifftop", tmp_path, ["pl"])
    assert polish.ngettext("a cat", "cats", 5) == "kotów"
    assert polish.gettext("{share}% of it") == "{share}% of it"
    assert "#: a.py\n#, python-brace-format\n" in file.read_text("utf-8")
    assert all(path.read_bytes() == data for path, data in files(template, tmp_path).items())
