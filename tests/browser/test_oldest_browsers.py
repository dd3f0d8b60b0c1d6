"""The lint that holds the page to the browsers in package.json, and the themes written for them."""

import json
import shutil
import subprocess

from tests.kit import ROOT, needs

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

_REFUSED = """
import { ESLint } from "eslint";
const [linter, refused] = [new ESLint(), {}];
for (const [kind, samples] of Object.entries(JSON.parse(process.argv[1])))
  for (const sample of samples) {
    const [{ errorCount }] = await linter.lintText(sample, { filePath: `sample.${kind}` });
    if (errorCount) (refused[kind] ??= []).push(sample);
  }
console.log(JSON.stringify(refused));
"""


def test_the_lint_refuses_just_what_the_oldest_browsers_lack():
    node = needs((ROOT / "node_modules" / "eslint").exists() and shutil.which("node"), "ESLint")
    samples = json.dumps({kind: TOO_NEW[kind] + OLD_ENOUGH[kind] for kind in TOO_NEW})
    command = [node, "--input-type=module", "--eval", _REFUSED, samples]
    assert json.loads(subprocess.check_output(command, cwd=ROOT)) == TOO_NEW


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
