"""The lint that holds the page to the browsers in package.json, and the themes written for them."""

from tests.browser.lint import refused

TOO_NEW = {
    "css": [
        "a { color: light-dark(#fff, #000) }",
        "a { --ink: light-dark(#fff, #000) }",
        "a { color: color-mix(in srgb, red, blue) }",
        "a { color: rgb(from red r g b) }",
        "a { & b { color: red } }",
        "a:has(b) { color: red }",
        "a { text-wrap: balance }",
        "a { justify-content: safe center }",
        "a { height: 3lh }",
        "@media (width > 3px) { a { color: red } }",
        "@starting-style { a { color: red } }",
    ],
    "js": [
        "list.toSorted();",
        "element.showPopover();",
        "Object.groupBy(list, key);",
        "AbortSignal.any([]);",
        "navigator.userActivation;",
        "new CloseWatcher();",
        "requestIdleCallback(work);",
        "/(?<=a)b/;",
        "/a/v;",
        "class A { static {} }",
    ],
}
OLD_ENOUGH = {
    "css": ["a { height: 100dvh }", "@supports (height: 1lh) { a { height: 1lh } }"],
    "js": ["list.findLast(fits);", '"share" in navigator && navigator.share({});'],
}


def test_the_lint_refuses_just_what_the_oldest_browsers_lack():
    samples = {f"sample.{kind}": TOO_NEW[kind] + OLD_ENOUGH[kind] for kind in TOO_NEW}
    assert refused(samples) == {f"sample.{kind}": TOO_NEW[kind] for kind in TOO_NEW}


def test_a_chosen_theme_beats_the_devices_and_automatic_follows_it(screen):
    page = screen().visit().page
    paper = {"light": "rgb(255, 250, 240)", "dark": "rgb(38, 32, 64)"}
    for device in paper:
        page.emulate_media(color_scheme=device)
        for chosen, shown in (("auto", device), ("light", "light"), ("dark", "dark")):
            looks = page.evaluate(
                """(theme) => {
                  document.documentElement.dataset.theme = theme;
                  const style = getComputedStyle(document.querySelector(".panel"));
                  return [style.colorScheme, style.backgroundColor];
                }""",
                chosen,
            )
            assert looks == [shown, paper[shown]]
