"""The conditions under which games are played."""

import functools
import math
import numbers
from dataclasses import dataclass
from typing import Any

from cxkit.board.arguments import BANK_SECONDS, host_configuration
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, game_name, rules_of_game
from cxkit.errors import InputError
from cxkit.host.environments import checked_configuration

MEMORY_MB = 4000


@dataclass(frozen=True)
class Terms:
    """The board, the clock and the limits."""

    configuration: dict[str, Any]
    """Exactly what the host would pass to the agents."""
    bank: float = BANK_SECONDS
    """Each agent's overage time for a game."""
    memory_mb: float = math.inf
    """The most that a worker, which holds both agents, may use."""
    host: bool = False
    """Whether the real host referees."""
    strict: bool = False
    """Whether flooding the output forfeits, which under the host it does not."""
    apart: bool = False
    """Whether an agent's seeding is kept from its opponent, which under the host it is not."""

    @functools.cached_property
    def rules(self) -> Rules:
        """The rules in the configuration."""
        return Rules.of(self.configuration)


def full_configuration(game: str, config: Configuration = None) -> dict[str, Any]:
    """A configuration with the host's defaults filled in, without importing the host."""
    given = checked_configuration(game, config)
    full = dict(host_configuration(Rules.of(given), given))
    whole_number("episodeSteps", full["episodeSteps"], 1)
    for name in ("actTimeout", "runTimeout"):
        amount(name, full[name])
    return full


def contest_terms(
    config: Configuration = None,
    sizes: dict[str, Any] | None = None,
    *,
    bank: float = BANK_SECONDS,
    memory_mb: float = MEMORY_MB,
    host: bool = False,
) -> Terms:
    """The terms of a match or tournament. `sizes` may name a `game`, and change its rules."""
    sizes = dict(sizes or {})
    game = sizes.pop("game", None)
    if unknown := sizes.keys() - {"rows", "columns", "inarow", "gravity"}:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    rules = Rules.of(rules_of_game(game, config) if game else config, **sizes)
    others = {} if config is None or isinstance(config, Rules) else config
    given = (others if isinstance(others, dict) else vars(others)) | rules.configuration()
    configuration = full_configuration(game_name(rules), given)
    if host and bank != BANK_SECONDS:
        raise InputError(f"the host's bank is always {BANK_SECONDS} s: drop --bank or --host.")
    memory_mb = amount("the memory cap", memory_mb)
    bank = amount("the bank", bank)
    return Terms(configuration, bank, memory_mb, host, strict=True, apart=not host)


def whole_number(name: str, value: Any, least: int, most: float = math.inf) -> int:
    """`value` as an int from `least` to `most`, or an error about `name`."""
    whole = isinstance(value, numbers.Integral) and not isinstance(value, bool)
    if not whole or not least <= value <= most:
        span = f"of {least} or more" if most == math.inf else f"from {least} to {most:,}"
        raise InputError(f"{name} cannot be {value!r}: give a whole number {span}.")
    return int(value)


def amount(name: str, value: Any) -> float:
    """`value` as a float of 0 or more, or an error about `name`."""
    if not isinstance(value, numbers.Real) or isinstance(value, bool) or not float(value) >= 0:
        raise InputError(f"{name} cannot be {value!r}: give a number of 0 or more.")
    return float(value)
