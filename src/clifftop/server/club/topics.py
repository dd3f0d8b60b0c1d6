"""What the club's changes are published under, besides those of the games themselves."""

LOBBY = "lobby:"
REVOKED = "revoked:"  # some device was


def of_tournament(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"


def is_topic(text: str) -> bool:
    return ":" in text
