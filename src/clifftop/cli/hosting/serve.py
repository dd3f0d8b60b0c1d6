from typing import Annotated, Any

import typer

from clifftop.cli.shared.arguments import Database
from clifftop.core.errors import InvalidInput
from clifftop.core.messages import msg

DEFAULT_PORT = 8000


def _setting(name: str, help: str, **more: Any) -> Any:
    """A flag that can also be set as CLIFFTOP_NAME in the environment."""
    return typer.Option(
        f"--{name}", envvar=f"CLIFFTOP_{name.upper().replace('-', '_')}", help=help, **more
    )


def serve(
    host: Annotated[str, _setting("host", "0.0.0.0 opens it to your home network.")] = "127.0.0.1",
    port: Annotated[
        int, _setting("port", "0 takes any free one.", min=0, max=65535)
    ] = DEFAULT_PORT,
    db: Database = None,
    workers: Annotated[int, _setting("workers", "Server processes.", min=1, max=64)] = 1,
    public_url: Annotated[str | None, _setting("public-url", "The address for invites.")] = None,
    share: Annotated[bool, _setting("share", "Get a public address from cloudflared.")] = False,
    no_open: Annotated[bool, _setting("no-open", "Do not open a browser.")] = False,
    no_rate_limit: Annotated[
        bool, _setting("no-rate-limit", "Lift the limits per address.")
    ] = False,
    keep_days: Annotated[
        int, _setting("keep-days", "For an abandoned game; 0 is for ever.", min=0, max=36_500)
    ] = 180,
    proxies: Annotated[
        str, _setting("proxies", "Whose X-Forwarded-For to trust.")
    ] = "127.0.0.1,::1",
    bot: Annotated[
        list[str] | None, _setting("bot", "Offer FILE.py:Class or cmd:COMMAND as an opponent.")
    ] = None,
    password: Annotated[
        str | None, _setting("password", "The club's password, best set as the variable.")
    ] = None,
    push_service: Annotated[
        list[str] | None, _setting("push-service", "Also send notifications to this origin.")
    ] = None,
) -> None:
    """Serve the page."""
    from clifftop.server.hosting import addresses, launch
    from clifftop.server.http.door import key_of
    from clifftop.server.settings import Settings
    from clifftop.server.store.database import default_url

    if share and public_url:
        raise InvalidInput(
            msg("--share gets its own public address, so it cannot go with --public-url.")
        )
    if password is not None and not password.strip():
        raise InvalidInput(msg("The password is empty. Leave --password out to have none."))
    shared_url = addresses.read_public_url(public_url) if public_url else None
    settings = Settings(
        db or default_url(),
        workers,
        shared_url,
        not no_rate_limit,
        keep_days,
        tuple(bot or ()),
        key_of(password) if password else None,
        tuple(map(addresses.read_public_url, push_service or ())),
    )
    launch.serve(settings, host, port, share=share, browse=not no_open, proxies=proxies)
