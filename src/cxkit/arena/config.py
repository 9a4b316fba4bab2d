"""The conditions under which games are played."""

import functools
import math
from dataclasses import dataclass
from typing import Any

from cxkit.board.protocol import Configuration
from cxkit.board.rules import MAX_SIDE, Rules, game_name, rules_of_game
from cxkit.errors import InputError
from cxkit.host.environments import checked_configuration
from cxkit.host.episodes import BANK_SECONDS
from cxkit.validation import real_number, whole_number

MEMORY_MB = 4000

HOST_DEFAULTS = {
    "episodeSteps": 1000,
    "actTimeout": 2,
    "runTimeout": 1200,
    "agentTimeout": 60,
    "timeout": 2,
}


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
    defaults = HOST_DEFAULTS | ({} if game == "connectx" else {"episodeSteps": MAX_SIDE**2 + 1})
    full = given | {name: value for name, value in defaults.items() if given.get(name) is None}
    whole_number("episodeSteps", full["episodeSteps"], 1)
    for name in ("actTimeout", "runTimeout"):
        real_number(name, full[name])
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
    memory_mb = real_number("the memory cap", memory_mb)
    bank = real_number("the bank", bank)
    return Terms(configuration, bank, memory_mb, host, strict=True, apart=not host)
