"""Screens on which the club's players are signed in."""

import json


def signed_in(user, member):
    """Makes a new screen the member's, before its first visit."""
    kept = json.dumps({"id": member.id, "name": member.name, "token": member.token})
    user.page.context.add_init_script(
        f"try {{ localStorage['clifftop.1.player'] ??= {json.dumps(kept)} }} catch {{}}"
    )
    return user


def sign_up(user, name):
    """Answers the form that asks for a name. Returns the recovery code."""
    user.page.locator(".entry").get_by_role("textbox", name="Your name").fill(name)
    user.press("Continue")
    code = user.page.get_by_role("textbox", name="Your recovery code").input_value()
    user.press("Done")
    return code
