import json

import clifftop
from clifftop.cli import main


def test_a_position_that_begins_with_a_minus_sign_is_not_taken_for_an_option(capsys):
    position = "-1,0/0,0 1 1 1 0,0"
    assert main(["best", "rise", position, "--nodes", "100", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["move"] in clifftop.parse("rise", position).moves()
    assert main(["best", "rise", position, "--jsno"]) == 2
    assert "--jsno" in capsys.readouterr().err
