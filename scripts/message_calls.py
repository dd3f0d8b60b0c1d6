"""Finds every call of `msg`, `plural`, `term` and `rich` in the Python and JavaScript source.

Babel's own extractors read tokens, and so miss a message in another message's blank, or after some
regular expressions. These read syntax trees.
"""

import ast
import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import tree_sitter_javascript
from babel.messages.extract import extract
from tree_sitter import Language, Node, Parser, Query, QueryCursor

# The arguments that each function takes before its blanks.
ARGUMENTS = {
    "msg": ("text",),
    "rich": ("text",),
    "term": ("context", "text"),
    "plural": ("text", "plural", "count"),
}

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_CALLS = Query(_JAVASCRIPT, "(call_expression function: (identifier) arguments: (arguments)) @call")


@dataclass(frozen=True)
class Call:
    file: Path
    line: int
    function: str
    literals: dict[str, str | None]  # by ARGUMENTS; None for what is no literal
    blanks: frozenset[str] | None  # None where they are not written out


def calls_under(folder: Path) -> list[Call]:
    finders = {".py": _python_calls, ".js": _javascript_calls}
    files = sorted((f for f in folder.rglob("*") if f.suffix in finders), key=Path.as_posix)
    return [call for file in files for call in finders[file.suffix](file)]


def _python_calls(file: Path) -> Iterator[Call]:
    nodes = [node for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Call)]
    for node in sorted(nodes, key=lambda node: (node.lineno, node.col_offset)):
        if isinstance(node.func, ast.Name) and node.func.id in ARGUMENTS:
            given = [
                each.value if isinstance(each, ast.Constant) and type(each.value) is str else None
                for each in node.args
            ]
            blanks = [keyword.arg for keyword in node.keywords]
            yield _call(file, node.lineno, node.func.id, given, blanks)


def _javascript_calls(file: Path) -> Iterator[Call]:
    root = Parser(_JAVASCRIPT).parse(file.read_bytes()).root_node
    if root.has_error:
        raise SyntaxError(f"{file} does not parse")
    nodes = QueryCursor(_CALLS).captures(root).get("call", [])
    for node in sorted(nodes, key=lambda node: node.start_byte):
        name, *_, arguments = _parts(node)  # "?." may stand between them
        if (function := name.text.decode()) in ARGUMENTS:
            given, count = _parts(arguments), len(ARGUMENTS[function])
            blanks = _keys(given[count]) if given[count:] else []
            line = node.start_point[0] + 1
            yield _call(file, line, function, list(map(_literal, given[:count])), blanks)


def _call(
    file: Path, line: int, function: str, given: list[str | None], blanks: list[str | None]
) -> Call:
    literals = dict.fromkeys(ARGUMENTS[function]) | dict(
        zip(ARGUMENTS[function], given, strict=False)
    )
    return Call(file, line, function, literals, None if None in blanks else frozenset(blanks))


def _parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _literal(node: Node) -> str | None:
    """The value of a string, or of several joined by +."""
    if node.type == "binary_expression" and node.child_by_field_name("operator").type == "+":
        halves = list(map(_literal, _parts(node)))
        return None if None in halves else "".join(halves)
    is_fixed = all(part.type != "template_substitution" for part in node.children)
    if node.type not in ("string", "template_string") or not is_fixed:
        return None
    # Babel knows JavaScript's escapes.
    found = extract("javascript", io.BytesIO(b"_(%s)" % node.text))
    return next((text for _, text, *_ in found), None)


def _keys(node: Node) -> list[str | None]:
    """Those of an object literal, with None for any that cannot be read off."""
    if node.type != "object":
        return [None]
    keys = [part.child_by_field_name("key") or part for part in _parts(node)]
    return [key.text.decode() if key.type.endswith("property_identifier") else None for key in keys]
