"""The sockets that say when the lobby or a tournament has changed. They carry nothing else."""

from fastapi import APIRouter, WebSocket

from clifftop.core.messages import ENGLISH
from clifftop.server.club import topics
from clifftop.server.club.tournaments import shelf
from clifftop.server.http.answers import encode
from clifftop.server.http.calls import HttpCall
from clifftop.server.http.models import NewsMessage
from clifftop.server.http.sockets.wire import accepted, is_own_page, pinging_until_closed

router = APIRouter()

_NEWS = encode(NewsMessage(type="news"), ENGLISH)


@router.websocket("/api/lobby/live")
async def lobby(socket: WebSocket) -> None:
    await _follow(socket, None)


@router.websocket("/api/tournaments/{id}/live")
async def tournament(socket: WebSocket, id: str) -> None:
    await _follow(socket, id)


async def _follow(socket: WebSocket, tournament_id: str | None) -> None:
    call = HttpCall(socket)
    if not is_own_page(socket, call):
        await socket.close()
        return
    site, topic = call.site, topics.of_tournament(tournament_id) if tournament_id else topics.LOBBY
    async with accepted(socket, call) as wire:
        if tournament_id:
            await site.store.read(shelf.text_of, tournament_id)

        def tell() -> None:
            if wire.is_writable:
                wire.send_now(_NEWS)

        with site.audience.admitted(call.address), site.news.following(topic, tell):
            wire.on_writable = tell
            tell()
            await pinging_until_closed(socket, wire)
