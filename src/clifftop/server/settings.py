"""What a host chooses. Worker processes get it through the environment."""

import json
import os
from dataclasses import asdict, dataclass

_VARIABLE = "_CLIFFTOP_SETTINGS"


@dataclass(frozen=True, slots=True)
class Settings:
    db: str
    workers: int = 1
    # Where other devices reach the server; None if only this computer can.
    shared_url: str | None = None
    rate_limit: bool = True
    keep_days: int = 180
    bots: tuple[str, ...] = ()  # each FILE.py:Class
    club_key: str | None = None  # made from the club's password, if it has one
    push_services: tuple[str, ...] = ()  # origins, besides the browsers' own

    def export(self) -> None:
        os.environ[_VARIABLE] = json.dumps(asdict(self))

    @classmethod
    def imported(cls) -> "Settings":
        fields = json.loads(os.environ[_VARIABLE])
        return cls(**fields | {name: tuple(fields[name]) for name in ("bots", "push_services")})
