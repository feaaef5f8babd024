"""Records a game through the pipe of `qalaa record`, and survives the recorder's death on the way.

    python3 record_table.py table3.journal [PATH-OF-QALAA]

Each player makes the first legal move. An app would ask its user instead. docs/table.md describes the protocol.
"""

import json
import subprocess
import sys
from typing import Any

Json = dict[str, Any]

PLAYERS = {"COLOUR_BLUE": "Amal", "COLOUR_YELLOW": "Badr", "COLOUR_RED": "Dana", "COLOUR_GREEN": "Faris"}


class Table:
    def __init__(self, program: str, journal: str) -> None:
        self.command = [program, "record", journal, "--format", "json"]
        self.recorder = self.start()
        self.stored = 0

    def start(self) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)

    def exchange(self, event: Json) -> bytes:
        assert self.recorder.stdin and self.recorder.stdout
        try:
            self.recorder.stdin.write(json.dumps(event).encode() + b"\n")
        except BrokenPipeError:
            return b""
        return self.recorder.stdout.readline()

    def ask(self, event: Json) -> Json:
        line = self.exchange(event)
        if not line:
            # The event may or may not be on disk. Its number makes sending it again harmless.
            self.recorder.wait()
            self.recorder = self.start()
            line = self.exchange(event)
        answer: Json = json.loads(line)
        if not answer["ok"]:
            sys.exit(answer["error"]["message"])
        self.stored = answer["stored"]
        for finding in answer["findings"]:
            print(finding["code"], finding["message"])
        state: Json = answer["state"]
        return state

    def send(self, **event: object) -> Json:
        return self.ask({"seq": self.stored + 1, **event})


def main() -> None:
    table = Table(sys.argv[2] if len(sys.argv) > 2 else "qalaa", sys.argv[1])
    seats = [{"colour": colour, "name": name} for colour, name in PLAYERS.items()]
    state = table.ask({"seq": 1, "start": {"id": "made-up", "seats": seats}})
    while state["phase"] != "over":
        state = table.send(move=state["legal_moves"][0])
        if state["played"] == 10:
            table.recorder.kill()
    print(state["fingerprint"], state["id"])
    table.recorder.communicate()


if __name__ == "__main__":
    main()
