import pytest


@pytest.mark.parametrize("title", ["Spires", "Rise"])
def test_a_step_chosen_from_the_ladder_is_the_one_that_plays(screen, title):
    user = screen().visit()
    user.press(f"Play {title}")
    user.page.get_by_label("Or a step of the ladder").select_option("easy-2")
    assert user.page.get_by_label("Or a step of the ladder").input_value() == "easy-2"
    user.press("Start")
    assert "easy-2" in [seat.kind for seat in user.table.setup.seats]
