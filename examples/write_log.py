"""Writes a log from another language, with nothing but the schema.

    protoc --python_out=. --proto_path=/usr/share/qalaa/proto game_log.proto
    PYTHONPATH=. python3 write_log.py > example.pb
    qalaa verify example.pb
"""

import sys

import game_log_pb2 as schema  # type: ignore[import]


def main() -> None:
    log = schema.GameLog()
    game = log.games.add(id="from-python")
    for colour in (schema.COLOUR_BLUE, schema.COLOUR_YELLOW, schema.COLOUR_RED, schema.COLOUR_GREEN):
        game.seats.add(colour=colour)

    game.moves.add(player=schema.COLOUR_BLUE, action=schema.ACTION_ATTACK, castle=schema.COLOUR_RED)
    game.moves.add(player=schema.COLOUR_BLUE, action=schema.ACTION_HIT, card=schema.CARD_RED_BASE)
    # The other 23 cards are thrown away in turn.
    for turn in range(1, 24):
        game.moves.add(player=game.seats[turn % 4].colour, action=schema.ACTION_SALAM)
    game.result.add(player=schema.COLOUR_RED, points=6)
    sys.stdout.buffer.write(log.SerializeToString())


if __name__ == "__main__":
    main()
