"""A tournament on a real server, with its organiser and its players."""

from dataclasses import dataclass

from tests.server.club.members import Member, let_all_move, members, sign_up
from tests.servers import eventually

NEVER = 24 * 3600  # as a pause, so that a round begins only when a test says so


@dataclass
class Cup:
    id: str
    organiser: Member
    players: dict[str, Member]  # by id

    @property
    def path(self):
        return f"/api/tournaments/{self.id}"

    def post(self, route, by=None, **body):
        return (by or self.organiser).post(f"{self.path}/{route}", **body)

    def do(self, route, by=None, **body):
        answer = self.post(route, by, **body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def state(self):
        return self.organiser.server.http.get(self.path).raise_for_status().json()

    def enter(self, player):
        self.players[player.id] = player
        return self.do("enter", player)

    def begin(self):
        """The next round's games."""
        self.do("rounds", round=self.state()["round"] + 1)
        return self.games()

    def wait(self, condition):
        return eventually(lambda: condition(state := self.state()) and state)

    def games(self):
        """Each running game's two seats."""
        state = self.state()
        placed = [self.players[each["player"]] for each in state["standings"]]
        return [
            [placed[board[side]].seat(board["game"]) for side in ("first", "second")]
            for board in state["rounds"][-1]
            if board["points"] is None
        ]

    def holder(self, seat):
        return next(each for each in self.players.values() if each.token == seat.token)

    def standing(self, player):
        return next(each for each in self.state()["standings"] if each["player"] == player.id)

    def outcome(self, seat):
        boards = (board for boards in self.state()["rounds"] for board in boards)
        return next((each["points"], each["how"]) for each in boards if each["game"] == seat.id)


def request_for(**body):
    return {"name": "Cup", "game": "spires", "system": "swiss", "pause": NEVER} | body


def opened(server, names, **body):
    """With these players entered, and an organiser who does not play."""
    organiser = sign_up(server, "Organiser")
    created = organiser.post("/api/tournaments", **request_for(**body))
    assert created.status_code == 201, created.text
    cup = Cup(created.json()["id"], organiser, {})
    for player in members(server, *names):
        cup.enter(player)
    return cup


def finish(seats, winner=0):
    """Both move, and then one resigns. With no winner, they agree to a draw."""
    let_all_move(seats)
    for seat in seats if winner is None else [seats[1 - winner]]:
        seat.post("/draw" if winner is None else "/resign").raise_for_status()
