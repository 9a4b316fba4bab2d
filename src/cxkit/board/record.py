"""The record of one game, stored as one line of JSON."""

import json
import math
from dataclasses import dataclass, field
from typing import Any

from cxkit.board.position import Position
from cxkit.board.rules import Rules
from cxkit.errors import FileError, InputError

VERSION = 1

FORFEITS = ("invalid", "error", "timeout")
REASONS = ("line", "full board", "step cap", "unfinished", *FORFEITS)

_LIST_TYPES: dict[str, set[type]] = {"players": {str}, "moves": {int}, "seconds": {int, float}}
_TOO_LARGE = (RecursionError, OverflowError)  # JSON that nests too deeply or has a huge number.
_encode = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(frozen=True, slots=True)
class GameRecord:
    """Who played, by which rules, which moves, and how it ended."""

    rules: Rules
    players: tuple[str, str]
    """The names of the first player and the second."""
    moves: tuple[int, ...]
    """The legal moves from the empty board, counted from 0. A forfeiting move is not among them."""
    result: int
    """1 if the first player won, -1 if the second did, else 0."""
    reason: str
    """One of `REASONS`."""
    seconds: tuple[float, ...] = ()
    """The time of each move, if known. One more may follow, for a move that forfeited."""
    detail: str = ""
    """What went wrong in a forfeit, with any traceback."""
    tags: dict[str, Any] = field(default_factory=dict)
    """Whatever else the writer knows, such as the game's place in a tournament."""

    @property
    def forfeiter(self) -> int | None:
        """The seat, 0 or 1, of the player who forfeited, or None."""
        return int(self.result == 1) if self.reason in FORFEITS else None

    @property
    def opening(self) -> int:
        """How many of the moves were dealt, and so chosen by neither player."""
        dealt = self.tags.get("opening")
        return min(max(dealt, 0), len(self.moves)) if type(dealt) is int else 0

    def position(self) -> Position:
        """The position in which the game ended."""
        return Position.from_moves(self.moves, self.rules)

    def to_json(self) -> str:
        """The record as one line, without a line end."""
        entries = {name: getattr(self, name) for name in self.__slots__}
        rules = {name: getattr(self.rules, name) for name in Rules.__slots__}
        return _encode({"version": VERSION} | entries | {"rules": rules})

    @classmethod
    def from_json(cls, line: str) -> "GameRecord":
        """Read one line. The moves are not replayed; `position` does that."""
        try:
            stored = json.loads(line)
            if (version := stored.pop("version")) != VERSION:
                raise FileError(f"this game record has version {version!r}: upgrade cxkit.")
            if unknown := stored.keys() - cls.__slots__:
                raise ValueError(f"unknown field {min(unknown)!r:.40}")
            if missing := {"result", "reason"} - stored.keys():
                raise KeyError(min(missing))
            for name, kinds in _LIST_TYPES.items():
                if type(stored[name]) is not list or not kinds.issuperset(map(type, stored[name])):
                    raise ValueError(f"its {name} are of the wrong kind")
            tuples = {name: tuple(stored[name]) for name in _LIST_TYPES}
            record = cls(**stored | tuples | {"rules": Rules(**stored["rules"])})
            record._check()
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError, *_TOO_LARGE) as error:
            cause = f"no {error}" if isinstance(error, KeyError) else str(error)
            if isinstance(error, json.JSONDecodeError):
                cause = f"it stops being one JSON object at character {error.pos + 1}"
            raise FileError(
                f"this is not a whole game record ({cause}): remove that line."
            ) from error
        return record

    def _check(self) -> None:
        if len(self.players) != 2 or type(self.result) is not int or abs(self.result) > 1:
            raise ValueError("it needs two players and a result of 1, 0 or -1")
        if self.reason not in REASONS:
            raise ValueError(f"unknown reason {self.reason!r:.40}")
        if bool(self.result) != (self.reason in ("line", *FORFEITS)):
            raise ValueError(f"a result of {self.result} cannot have the reason {self.reason!r}")
        if not isinstance(self.detail, str) or not isinstance(self.tags, dict):
            raise ValueError("its detail or its tags are of the wrong kind")
        if not math.isfinite(sum(self.seconds)):
            raise ValueError("its seconds are not all finite")
