import pytest


@pytest.mark.parametrize("title", ["Spires", "Rise"])
def test_a_step_chosen_from_the_ladder_is_the_one_that_plays(screen, title):
    user = screen().visit()
    user.press(f"Play {title}")
    user.page.get_by_label("Or a step of the ladder").select_option("easy-2")
    assert user.page.get_by_label("Or a step of the ladder").input_value() == "easy-2"
    with user.page.expect_response(lambda answer: answer.request.method == "POST") as created:
        user.press("Start")
    assert created.value.ok
    assert "easy-2" in created.value.request.post_data_json["seats"]
