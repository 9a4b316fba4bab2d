"""Ways to play: the notebook, the web app and the terminal.

`make` and `patch` import the host only when they are called.
"""

from typing import Any

from cxkit.board.protocol import Configuration
from cxkit.board.rules import GAMES

__all__ = ["make", "patch"]


def make(environment: Any, configuration: Configuration = None, *more: Any, **named: Any) -> Any:
    """The host's environment, with a `play` that works and agent specs wherever agents go.

    `connectx`, `tictactoe` and `mnk` are ours; any other game is the host's, untouched. The other
    parameters are the host's too: `info`, `steps`, `logs`, `debug` and `state`.
    """
    from cxkit.host.environments import checked_configuration, host
    from cxkit.ui.environment import Environment

    if not isinstance(environment, str) or environment not in GAMES:
        return host().make(environment, configuration, *more, **named)
    env = host().make(
        environment, checked_configuration(environment, configuration), *more, **named
    )
    env.__class__ = Environment
    return env


def patch() -> None:
    """Make the host's own `make` give what `cxkit.make` does, even if it is already imported."""
    from cxkit.ui.environment import patch_host

    patch_host()
