"""The lint that keeps words in the catalogue, `any` out of the types, and imports one way."""

from tests.browser.lint import refused

STAGE, GAME = "src/clifftop/web/shell/stage/sample.js", "src/clifftop/web/rise/sample.js"
WRONG = {
    STAGE: [
        'const title = "Undo";',
        "const words = `${name} has won.`;",
        'msg("{card} it is.", { card: "A red one" });',
        'h("p", {}, "wins");',
        'h("p", {}, `${count} cards`);',
        'h("p", { "aria-label": "close" });',
        'iconButton("close", "close", close);',
        "/** @param {any} view */ const draw = (view) => view;",
        "/** @type {{ cards: Map<string, any> }} */ let view;",
        'import "../play/game.js";',
        'import "../sharing/links.js";',
        'import "../../rise/art.js";',
    ],
    GAME: ['import "../shell/data/api.js";', 'import "../spires/art.js";', 'toast("no");'],
}
RIGHT = {
    STAGE: [
        'h("p", { class: "panel lone" }, msg("{player} has won.", { player }));',
        'plural("One card.", `{count} cards.`, count);',
        'path("M0 0L4 4Z");',
        'key === "Escape";',
        "/** @param {string} cell any of the board's */ const draw = (cell) => cell;",
        'import "../data/api.js";',
    ],
    GAME: ['import "../shell/stage/marks.js";', 'import "./art.js";'],
}


def test_the_lint_refuses_just_what_is_wrong():
    assert refused({path: WRONG[path] + RIGHT[path] for path in WRONG}) == WRONG
