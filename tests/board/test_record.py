"""The game record and its stored form."""

import json
from pathlib import Path

import pytest

from cxkit.board.record import GameRecord
from cxkit.errors import InputError

LINES = (Path(__file__).parent / "samples" / "games_version_1.jsonl").read_text().splitlines()


def test_version_1_reads_and_writes_unchanged():
    won, forfeited = records = [GameRecord.from_json(line) for line in LINES]
    assert [record.to_json() for record in records] == LINES
    assert (won.position().winner, won.forfeiter) == (1, None)
    assert (forfeited.players[forfeited.forfeiter], forfeited.rules.gravity) == ("Zoë", False)


def test_a_record_cut_anywhere_is_refused():
    for end in range(len(LINES[0])):
        with pytest.raises(InputError, match="not a whole game record"):
            GameRecord.from_json(LINES[0][:end])


@pytest.mark.parametrize(
    "damage",
    [
        *({"version": 2}, {"result": 2}, {"result": 1.0}, {"reason": "bored"}, {"rules": []}),
        *({"players": "ab"}, {"players": [1, 2]}, {"moves": "44"}, {"moves": [1.5]}),
        *({"seconds": ["1"]}, {"seconds": [float("nan")]}, {"detail": 1}, {"tags": []}),
        {"reason": "error", "result": 0},
    ],
    ids=str,
)
def test_a_field_of_the_wrong_kind_is_refused(damage):
    with pytest.raises(InputError):
        GameRecord.from_json(json.dumps(json.loads(LINES[0]) | damage))
