"""Our own WebSocket framing, against the library's."""

import json

import pytest
from websockets.frames import Frame, Opcode

from clifftop.server.hosting import frames
from tests.server.wires import UPGRADE, dial, head


def masked(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("size", [0, 1, 125, 126, 65_535, 65_536])
def test_a_frame_is_written_and_read_as_the_library_does_it(size):
    text = bytes(range(97, 117)) * (size // 20) + b"x" * (size % 20)
    assert frames.text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
    sent = masked(text)
    assert frames.is_one_short_message(sent) == (size <= 125)
    assert size > 125 or frames.short_payload(sent) == text
    unmasked, unfinished = frames.text_frame(text + b"1234"), masked(text, fin=False)
    for other in (sent[:-1], sent + sent, unmasked, unfinished):
        assert not frames.is_one_short_message(other)


def test_moves_are_made_however_the_network_cuts_them_up(server):
    player = server.create("spires")
    with dial(server, head(f"GET /api/games/{player.id}/live", UPGRADE)) as wire:

        def until(text):
            heard = b""
            while text not in heard:
                heard += (more := wire.recv(65536))
                assert more

        def move(revision, square):
            return json.dumps({"type": "move", "revision": revision, "move": square}).encode()

        until(b"\r\n\r\n")
        wire.sendall(masked(json.dumps({"token": player.token}).encode()))
        until(b'"revision":1,')
        wire.sendall(masked(move(1, "a1")))
        until(b'"revision":2,')
        wire.sendall(masked(b"are you there", Opcode.PING))
        until(b"are you there")
        # The second piece looks like a whole frame, but is only the payload of a ping.
        inner = masked(move(2, "e5"))
        whole = Frame(Opcode.PING, inner).serialize(mask=False)
        wire.sendall(bytes([whole[0], whole[1] | 0x80]) + bytes(4))
        player.game()
        wire.sendall(inner)
        until(inner)
        text = move(2, "b1")
        wire.sendall(masked(text[:9], fin=False) + masked(text[9:], Opcode.CONT))
        until(b'"revision":3,')
    assert [entry["move"] for entry in player.game()["log"]] == ["a1", "b1"]
