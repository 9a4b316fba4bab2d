"""The board that a model brings with it, where the user has chosen none."""

from collections.abc import Iterable
from typing import Any

from cxkit.agents.built import BuiltAgent
from cxkit.agents.registry import rung_of
from cxkit.board.protocol import Configuration, field
from cxkit.board.rules import Rules, game_name
from cxkit.errors import InputError
from cxkit.sources.specs import ParsedSpec, held_agent, model_rules, parse_spec


def model_board(specs: Iterable[Any], game: str | None, *settings: Configuration) -> Rules | None:
    """The board that the first model among these agents brings with it.

    None if there is no model, or if the user has chosen another game, or any size in `settings`.
    """
    if any(field(each, name) is not None for each in settings for name in Rules.__slots__):
        return None
    own = next(filter(None, map(_own_board, specs)), None)
    return own if own and game in (None, game_name(own)) else None


def _own_board(spec: Any) -> Rules | None:
    """The board of a model, be it a file, loaded from one, converted or just trained."""
    if isinstance(agent := held_agent(spec), BuiltAgent):
        return agent.rules or model_rules(ParsedSpec("rung", options=rung_of(agent)[1]))
    if callable(spec):
        return None
    try:
        return model_rules(parse_spec(spec))
    except InputError:  # It may be a folder or source text. If not, loading it says what is wrong.
        return None
