"""Times a visitor's move and Undo on loopback, while another address uploads costly records."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import clifftop
from tests.kit import record_of
from tests.servers import Server

UPLOADS, SIZE = 24, 262_000


def records() -> dict[str, str]:
    options = {"players": 4, "difficulty": "beginner"}
    state, moves = clifftop.new("empire", seed=0, **options), []
    # Players who only draw cards last all 100 rounds.
    while state.result is None:
        moves.append(max(state.moves(), key=lambda move: move.startswith(("draw", "end"))))
        state = state.play(moves[-1])
    return {
        "blank lines": "Game: spires".ljust(SIZE, "\n"),
        "comments": "Game: spires\n" + "#\n" * (SIZE // 2 - 10),
        f"{len(moves)} moves": record_of("empire", moves, 0, **options),
    }


def measure(server: Server, name: str, record: str) -> None:
    def upload() -> int:
        headers = {"X-Forwarded-For": "198.51.100.1"}
        return server.http.post("/api/records", content=record, headers=headers).status_code

    visitor, waits, started = server.create(), [], time.perf_counter()
    with ThreadPoolExecutor(UPLOADS) as threads:
        uploads = [threads.submit(upload) for _ in range(UPLOADS)]
        while not all(sent.done() for sent in uploads):
            time.sleep(0.2)
            asked = time.perf_counter()
            visitor.play("b4")
            visitor.undo().raise_for_status()
            waits.append(1000 * (time.perf_counter() - asked))
    print(
        f"{name}: median {statistics.median(waits):.0f} ms, worst {max(waits):.0f} ms;"
        f" {sum(sent.result() == 201 for sent in uploads)} opened"
        f" in {time.perf_counter() - started:.0f} s",
        flush=True,
    )


def main() -> None:
    print(f"A move and its Undo, during {UPLOADS} uploads at once of")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for name, record in records().items():
            measure(server, name, record)


if __name__ == "__main__":
    main()
