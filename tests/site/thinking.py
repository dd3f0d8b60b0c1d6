"""Gives jobs straight to the engines' worker of an open page."""

import base64
import pickle

from clifftop.games import GAMES
from clifftop.standalone.engines import pack_name
from tests.site.standins import FILES

_THINK = f"""async ([pack, job]) => {{
  const {{ services }} = await import({FILES} + "standalone/backend.js");
  const answer = await services.think(-2, pack, Uint8Array.from(atob(job), (c) => c.charCodeAt()));
  return btoa(String.fromCharCode(...answer));
}}"""
ABANDON_SOON = f"""async () => {{
  const {{ services }} = await import({FILES} + "standalone/backend.js");
  setTimeout(() => {{ services.abandon(-2); globalThis.toldAt = performance.now() }}, 1000);
}}"""


def in_browser(page, job, state, *arguments):
    """What the job returns there, and the seconds that it took."""
    pack = pack_name(state.game, GAMES[state.game].engine.variant(state))
    work = base64.b64encode(pickle.dumps((job, (state, *arguments)))).decode()
    return pickle.loads(base64.b64decode(page.evaluate(_THINK, [pack, work])))
