#!/usr/bin/env python3
"""An outside bot: it reads one JSON line for each choice, and answers with the index of an option.

    qalaa simulate --games 1000 --rotate --bots exec:examples/bot.py,random,random,random
"""

import json
import sys
from typing import Any


def worth(option: dict[str, Any], me: str, state: dict[str, Any]) -> int:
    """Build, attack whoever leads, and stop attacks on our own castle."""
    action = option["action"]
    if action in ("develop", "accept"):
        return 1000
    if action == "attack" and option["castle"] != me:
        return 1 + int(state["scores"][option["castle"]])
    if action in ("defend", "truce"):
        return 1 if state["attack"]["castle"] == me else -1
    if action == "salam":
        return -1 if option["card"] == f"{me} kasr arm" else 0
    return 0 if action in ("pass", "hit") else -2


def main() -> None:
    for line in sys.stdin:
        question = json.loads(line)
        worths = [worth(option, question["player"], question["state"]) for option in question["options"]]
        print(json.dumps({"choose": worths.index(max(worths))}), flush=True)


if __name__ == "__main__":
    main()
