"""Importing the host, and making its environments."""

import contextlib
import difflib
import functools
import io
from collections.abc import Mapping
from types import ModuleType
from typing import Any

from cxkit.board.arguments import HOST_DEFAULTS
from cxkit.board.protocol import Configuration
from cxkit.board.rules import GAMES, Rules, rules_of_game
from cxkit.errors import BoardError
from cxkit.host.grid_games import grid_game
from cxkit.validation import python_value


@functools.cache
def host() -> ModuleType:
    """The `kaggle_environments` package, with our games without gravity registered."""
    # Its import reports, on standard output, on games that we never play.
    with contextlib.redirect_stdout(io.StringIO()):
        import kaggle_environments

    connectx = kaggle_environments.environments["connectx"]
    for name, rules in GAMES.items():
        if not rules.gravity:
            kaggle_environments.register(name, grid_game(name, rules, connectx))
    module: ModuleType = kaggle_environments
    return module


def checked_configuration(game: str, config: Configuration = None) -> dict[str, Any]:
    """A configuration for one of our games that the host accepts, or a clear error."""
    rules = rules_of_game(game, config)
    if rules.gravity != GAMES[game].gravity:
        other = "connectx" if rules.gravity else "mnk"
        raise BoardError(f"{game} cannot have gravity={rules.gravity}: make {other!r} instead.")
    if config is None or isinstance(config, Rules):
        return rules.configuration()
    given = config if isinstance(config, dict) else vars(config)
    _refuse_misspelt(given)
    return {name: python_value(value) for name, value in given.items()} | rules.configuration()


def _refuse_misspelt(config: Mapping[str, Any]) -> None:
    """Agents may be given keys of their own, so only one that is nearly a setting is refused."""
    known = [*Rules.__slots__, *HOST_DEFAULTS]
    absent = {name.lower(): name for name in known if name not in config}
    for key in config.keys() - known:
        plain = str(key).lower().replace("_", "").replace("cols", "columns")
        for close in difflib.get_close_matches(plain, absent, 1, cutoff=0.85):
            raise BoardError(f"the configuration has no setting {key!r}: write {absent[close]!r}.")


def make_environment(game: str, config: Configuration = None, **more: Any) -> Any:
    """The host's own environment for `connectx`, `tictactoe` or `mnk`."""
    return host().make(game, checked_configuration(game, config), **more)
