"""Lets a browser test that was written for a server run against the static site."""

import json
import re
from dataclasses import replace

import httpx

from clifftop.standalone import rows
from clifftop.table import tokens
from clifftop.table.table import Table
from tests.servers import Server

FILES = "new URL(`static/${document.querySelector('meta[name=build]').content}/`, location.href)"
READ = (
    f"""async (id) => (await (await import({FILES} + "standalone/store.js")).readRows([id]))[0]"""
)
_WRITE = """async ([files, rows]) => {
  await (await import(`${files}/standalone/store.js`)).writeRows(rows.map((row) => [0, row]));
  const { keepSeat } = await import(`${files}/shell/data/storage.js`);
  for (const { id } of rows) keepSeat(id, "this-device");
}"""
ASK = f"""async ([route, asked]) =>
  (await import({FILES} + "standalone/backend.js")).request(route, asked)"""
IS_SAVED = f"""async () => (await import({FILES} + "standalone/offline.js")).offline.isReady"""
_ABOUT_A_GAME = re.compile(r"/api/((?:ui/)?games)/([\w-]+)(.*)")


def table_of(row):
    return Table.replayed(row["id"], row["revision"], rows.setup_in(row), rows.events_in(row))


def row_for(table):
    """That of a server's game, with every person's seat on this device."""
    token = tokens.hashed(rows.TOKEN)
    seats = tuple(replace(seat, token=seat.token and token) for seat in table.setup.seats)
    row = rows.row_of(replace(table, setup=replace(table.setup, seats=seats)))
    return json.loads(json.dumps(row))


class StaticSite:
    """A test sets a game up before it opens a browser, so a real server does that.

    The game moves into the browser's store when a screen next goes somewhere. From then on, only
    the page's own back end is asked about it.
    """

    create, load = Server.create, Server.load

    def __init__(self, host, stage_hand=None):
        self.url, self._stage_hand, self._page = host.url, stage_hand, None
        build = json.loads((host.folder / "site.json").read_bytes())["build"]
        self._files, self._unmoved = f"{host.url}/static/{build}", []
        self._latest = {}, None
        self.http = httpx.Client(base_url="http://site", transport=httpx.MockTransport(self._ask))

    def admit(self, context):
        if self._stage_hand:
            # Saving the site for offline play has tests of its own, and takes a second.
            context.add_init_script("delete window.caches")

    def before_going(self, page):
        self._page, moved = page, [row_for(self._stage_hand.table(each)) for each in self._unmoved]
        if moved:
            door = page if page.url.startswith(self.url) else page.context.new_page()
            if door is not page:
                door.goto(f"{self.url}/licences.txt")
            door.evaluate(_WRITE, [self._files, moved])
            if door is not page:
                door.close()
        self._unmoved.clear()

    def begin(self, game="spires", seats=("human", "human"), **body):
        """Has the open page create a game, and returns its id."""
        asked = {"path": "", "body": {"game": game, "seats": seats, **body}, "languages": ["en"]}
        status, answer = self._page.evaluate(ASK, ["games", asked])
        assert status == 201, answer
        return answer["id"]

    def seat_link(self, player):
        return f"seat/{player.id}/{rows.TOKEN}"

    def table(self, game_id):
        if game_id in self._unmoved:
            return self._stage_hand.table(game_id)
        if (row := self._page.evaluate(READ, game_id)) != self._latest[0]:
            self._latest = row, table_of(row)
        return self._latest[1]

    def _ask(self, request):
        about = _ABOUT_A_GAME.fullmatch(request.url.path)
        if about is None or about[2] in self._unmoved:
            headers = {k: v for k, v in request.headers.items() if k != "host"}
            path = request.url.raw_path.decode()
            answer = self._stage_hand.http.request(
                request.method, path, content=request.content, headers=headers
            )
            if answer.status_code == 201:
                self._unmoved.append(answer.json()["id"])
            return answer
        asked = {"path": "", "params": {"id": about[2], **request.url.params}, "languages": ["en"]}
        body = {"body": json.loads(request.content)} if request.method == "POST" else {}
        status, answer = self._page.evaluate(ASK, [f"{about[1]}/{{id}}{about[3]}", asked | body])
        return httpx.Response(status, **{"text" if isinstance(answer, str) else "json": answer})
