"""The conditions under which games are played."""

import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from cxkit.board.arguments import BANK_SECONDS, host_configuration
from cxkit.board.protocol import Configuration
from cxkit.board.rules import Rules, game_name, rules_of_game
from cxkit.errors import InputError, option
from cxkit.host.environments import checked_configuration
from cxkit.sources.entrant import MEMORY_MB
from cxkit.sources.model_boards import model_board
from cxkit.sources.usage import UsageLog
from cxkit.validation import real_number, whole_number


@dataclass(frozen=True)
class MatchConfig:
    """The board, the clock and the limits."""

    configuration: dict[str, Any]
    """Exactly what the host would pass to the agents."""
    bank: float = BANK_SECONDS
    """Each agent's overage time for a game."""
    memory_mb: float = math.inf
    """The most that one agent's process may use."""
    host: bool = False
    """Whether the real host referees."""
    limit_output: bool = False
    """Whether flooding the output forfeits, which under the host it does not."""
    isolate: bool = False
    """Whether each agent but the kit's rungs has a process of its own."""
    usage_log: UsageLog | None = None
    """Where the players' processes report the files and libraries that they use."""

    @functools.cached_property
    def rules(self) -> Rules:
        """The rules in the configuration."""
        return Rules.of(self.configuration)

    def settings(self) -> dict[str, Any]:
        """The board and the clock, as a run's folder stores them."""
        return self.configuration | {"gravity": self.rules.gravity, "bank": self.bank}


def full_configuration(game: str, config: Configuration = None) -> dict[str, Any]:
    """A configuration with the host's defaults filled in, without importing the host."""
    given = checked_configuration(game, config)
    full = dict(host_configuration(Rules.of(given), given))
    whole_number("episodeSteps", full["episodeSteps"], 1)
    for name in ("actTimeout", "runTimeout"):
        real_number(name, full[name])
    return full


def match_config(
    config: Configuration = None,
    sizes: dict[str, Any] | None = None,
    *,
    bank: float = BANK_SECONDS,
    memory_mb: float = MEMORY_MB,
    host: bool = False,
    agents: Iterable[Any] = (),
) -> MatchConfig:
    """For a match or a tournament. `sizes` may name a `game`, and change its rules.

    If no board is chosen, a model among `agents` brings its own.
    """
    sizes = dict(sizes or {})
    game = sizes.pop("game", None)
    if unknown := sizes.keys() - {"rows", "columns", "inarow", "gravity"}:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    rules = Rules.of(rules_of_game(game, config) if game else config, **sizes)
    rules = model_board(agents, game, config, sizes) or rules
    others = {} if config is None or isinstance(config, Rules) else config
    given = (others if isinstance(others, dict) else vars(others)) | rules.configuration()
    configuration = full_configuration(game_name(rules), given)
    if host and bank != BANK_SECONDS:
        raise InputError(f"the host's bank is always {BANK_SECONDS} s: drop {option('bank')}.")
    memory_mb = real_number("the memory cap", memory_mb)
    bank = real_number("the bank", bank)
    return MatchConfig(configuration, bank, memory_mb, host, limit_output=True, isolate=True)
