"""Runs the project's ESLint on samples of code."""

import json
import shutil
import subprocess

from tests.kit import ROOT, needs

_REFUSED = """
import { ESLint } from "eslint";
const [linter, refused] = [new ESLint(), {}];
for (const [filePath, samples] of Object.entries(JSON.parse(process.argv[1])))
  for (const sample of samples) {
    const [{ errorCount }] = await linter.lintText(sample, { filePath });
    if (errorCount) (refused[filePath] ??= []).push(sample);
  }
console.log(JSON.stringify(refused));
"""


def refused(samples):
    """Both are lists of code, by the path that each is to be linted under."""
    node = needs((ROOT / "node_modules" / "eslint").exists() and shutil.which("node"), "ESLint")
    command = [node, "--input-type=module", "--eval", _REFUSED, json.dumps(samples)]
    return json.loads(subprocess.check_output(command, cwd=ROOT))
