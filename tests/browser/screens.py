"""A player at a browser, who does everything by tapping."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from clifftop.core.bots import Budget
from clifftop.core.messages import ENGLISH
from clifftop.core.steps import path_of
from clifftop.games import GAMES
from tests.kit import ROOT, needs
from tests.servers import eventually

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_CONTROLS = ("button", "link")
_PRESS_ELSEWHERE = """() => document.documentElement.dispatchEvent(
  new PointerEvent("pointerdown", { isPrimary: true, clientX: -999, clientY: -999 }))"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_QUICK = (
    """localStorage['clifftop.1.preferences'] ??= JSON.stringify({quick: true, warnings: %s})"""
)


class Screen:
    reader = ENGLISH

    def __init__(self, browser, server, device, warnings=False, url=None, **settings):
        self.server, self.url, self._touch = server, url or server.url, device.get("has_touch")
        context = browser.new_context(**device, **{"reduced_motion": "reduce"} | settings)
        server.admit(context)
        context.add_init_script(f"try {{ {_QUICK % str(warnings).lower()} }} catch {{}}")
        self._context, self.errors = context, []
        self.open_a_tab()

    def open_a_tab(self):
        self.return_to(self._context.new_page())
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on(
            "console", lambda m: "Content Security" in m.text and self.errors.append(m.text)
        )
        return self

    def return_to(self, page):
        self.page, self.prompt = page, page.locator(".prompt")
        if page.url != "about:blank":
            self.server.before_going(page)
        return self

    def visit(self, fragment=""):
        return self._go(fragment, "h1")

    def sit(self, player):
        return self._go(self.server.seat_link(player), ".prompt, .lone")

    def _go(self, fragment, landmark):
        self.server.before_going(self.page)
        self.page.goto(f"{self.url}/#/{fragment}")
        # The last screen stays until the page has heard that its address changed.
        self.page.evaluate(_TWO_FRAMES)
        self.page.locator(landmark).wait_for()
        return self

    @property
    def game_id(self):
        self.page.wait_for_url(re.compile("#/game/"))
        return self.page.url.rpartition("/")[2]

    @property
    def table(self):
        return self.server.table(self.game_id)

    def tap_on(self, locator):
        """The page takes two quick taps in one place for one, unless a press comes between them."""
        self.page.evaluate(_PRESS_ELSEWHERE)
        locator.tap() if self._touch else locator.click()

    def spot(self, target):
        return self.page.locator(f'[data-target="{target}"]').first

    def tap(self, *targets):
        for target in targets:
            self.tap_on(self.spot(target))
            # A touch reaches the page a frame or so after it is sent.
            self.page.evaluate(_TWO_FRAMES)

    def press(self, *names):
        for name in names:
            self._press_shown(name)

    def _press_shown(self, name):
        dialog = self.page.locator("dialog[open]")
        scope = dialog.last if dialog.count() else self.page
        button, link = (scope.get_by_role(role, name=name, exact=True) for role in _CONTROLS)
        self.tap_on(button.or_(link).first)

    def choose(self, *labels):
        for label in labels:
            radio = self.page.get_by_role("radio", name=re.compile(f"^{label}")).first
            self.tap_on(radio)
            expect(radio).to_be_checked()

    def labels(self):
        """What a screen reader says stands on each place of the board."""
        spoken = self.page.locator(".spots path").evaluate_all("s => s.map(p => p.ariaLabel)")
        return [label.partition(".")[0] for label in spoken]

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def make(self, state, move, names=None):
        """Taps out `move`, as the server's steps spell it."""
        self.page.locator("[data-playable], .curtain").first.wait_for()
        if self.page.locator(".curtain").count():
            self.press("Show my cards")
            self.page.locator(".curtain").wait_for(state="detached")
        choice = GAMES[state.game].presenter.steps(state, state.to_move)
        self.take(choice, path_of(choice, move), names or GAMES[state.game].side_titles)
        if self.page.get_by_role("button", name="Confirm").count():
            self.press("Confirm")

    def take(self, choice, steps, names=()):
        """Taps `steps`, the first of which is on offer in `choice`."""
        read = self.reader.read
        for step in steps:
            rivals = [
                other for other in choice.steps if other.target and other.target == step.target
            ]
            if step.kind == "rotation":
                self.press(*["Rotate"] * int(step.text), "Lay it")
            elif step.kind == "seat":
                self._press_shown(read(names[int(step.text)]))
            elif step.target is None:
                self._press_shown(read(step.label))
            else:
                self._tap_until_taken(step.target)
                if len(rivals) > 1:
                    self._press_shown(read(step.label))
            choice = step.then

    @property
    def _fit_button(self):
        return self.page.get_by_role("button", name="Show the whole board")

    def see_the_whole_board(self):
        """A map's rim may run off a small screen."""
        self.page.evaluate(_TWO_FRAMES)
        if self._fit_button.count():
            self._fit_button.dispatch_event("click")

    def _tap_until_taken(self, target):
        """On a board that is zoomed far out, the first tap only looks closer."""
        self.see_the_whole_board()
        self.tap(target)
        if self._fit_button.count():
            self.tap(target)

    def play(self, move):
        """Makes `move` and waits until it is stored."""
        before = self.table
        self.make(before.state, move, before.setup.names)
        eventually(lambda: self.table.revision > before.revision)
        self.wait_until_shown()

    def learn(self, game, lesson):
        """Does each task of the lesson that is open."""
        state = GAMES[game].rules.parse(lesson.position)
        for task in lesson.tasks:
            expect(self.prompt).to_contain_text(self.reader.read(task.ask))
            move = next(filter(task.is_met_by, state.moves()))
            self.make(state, move)
            for step in (move, *task.reply):
                state = state.play(step)
        expect(self.prompt).to_contain_text(self.reader.read(lesson.moral))

    def wait_until_shown(self):
        def shown():
            seen = self.page.evaluate(
                f"JSON.parse(localStorage['clifftop.1.game.{self.game_id}']).seen"
            )
            table = self.table
            return seen == len(table.events) and not table.awaits_computer

        eventually(shown, 120)

    def play_to_the_end(self, level="easy"):
        bot = self.table.game.bot(level, 1, Budget(None, 20_000))
        self.wait_until_shown()
        while (state := self.table.state).result is None:
            self.play(bot.choose(state))
        expect(self.page.locator("dialog.ending")).to_be_visible()
        return state.result

    def check(self):
        check(self.page)


def check(page):
    """No axe violation, nothing too wide for the screen, and no control too small to tap."""
    axe = ROOT / "node_modules" / "axe-core" / "axe.min.js"
    needs(axe.exists(), "axe-core: run npm ci")
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe.read_text("utf-8"))
    # axe throws if it has to write a selector for an element that moved while it ran.
    violations = page.evaluate(
        "axe.run({selectors: false}).then(r => r.violations.map(v => [v.id,"
        " v.nodes[0].html, v.nodes[0].failureSummary]))"
    )
    assert not violations, violations
    misfits = page.evaluate(_MISFITS)
    assert not misfits, misfits


@contextmanager
def screens_of(browser):
    """Gives a way to open screens. None may leave an error in the console."""
    screens = []

    def open_screen(*arguments, **settings):
        screens.append(Screen(browser, *arguments, **settings))
        return screens[-1]

    yield open_screen
    for each in screens:
        each.page.context.close()
    errors = [error for each in screens for error in each.errors]
    assert not errors, "\n".join(errors)


_MISFITS = """() => {
  const root = document.documentElement, found = [];
  if (root.scrollWidth > innerWidth) found.push("it scrolls sideways");
  if (document.querySelector(".stage") && root.scrollHeight > innerHeight) found.push("it scrolls");
  for (const control of document.querySelectorAll("button, a, select, input[type=text]")) {
    const { width, height } = control.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) found.push(control.outerHTML.slice(0, 120));
  }
  return found;
}"""
