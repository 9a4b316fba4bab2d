"""The host's environment, with the methods that cxkit improves."""

import functools
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from cxkit.board.describe import replay_data
from cxkit.board.rules import GAMES, Rules
from cxkit.draw.boards import position_svg
from cxkit.draw.replays import framed, image_tag, replay_page
from cxkit.host.environments import host
from cxkit.host.episodes import Provenance, hold_record, provenance, record_of_environment
from cxkit.sources.specs import check_board, load, parse_spec
from cxkit.ui.players import agent_name, is_source_text, seated_players
from cxkit.ui.session import Sitting

HostEnvironment: Any = host().core.Environment
_STOCK = {name: getattr(HostEnvironment, name) for name in ("play", "run", "train", "render")}


class Environment(HostEnvironment):  # type: ignore[misc]
    """An environment of one of our games."""

    def play(
        self,
        agents: Sequence[Any] | None = None,
        *,
        width: int = 500,
        height: int = 450,
        names: Sequence[str] | None = None,
        solver: bool = False,
        typed: bool = False,
        **for_the_host_viewer: Any,
    ) -> None:
        """Start a new game on a board to click. `None` in `agents` is a person.

        The environment holds the game as it goes. `width` and `height` bound the board in pixels,
        `solver` starts with verdicts shown, and `typed` asks for moves in place of clicks.
        """
        from cxkit.ui.widget import play_in_notebook

        configuration = dict(self.configuration)
        players = seated_players(agents or (None, None), configuration, names)
        sitting = Sitting(Rules.of(configuration), players, solver=solver)
        sitting.on_change = functools.partial(_hold, self, sitting)
        _hold(self, sitting)
        play_in_notebook(sitting, width=width, height=height, typed=typed)

    def run(self, agents: Sequence[Any]) -> Any:
        """The host's `run`, for any agent specs."""
        if provenance(self).by_hand:  # A game left open on the board is not one to continue.
            self.reset()
        steps = _STOCK["run"](self, [_for_host(self, agent) for agent in agents])
        self.provenance = Provenance(steps, tuple(map(agent_name, agents)))
        return steps

    def train(self, agents: Sequence[Any] | None = None) -> Any:
        """The host's `train`, for any agent specs."""
        return _STOCK["train"](self, [_for_host(self, agent) for agent in agents or ()])

    def render(self, **options: Any) -> Any:
        """The host's `render`. Its viewer drops pieces, so without gravity it is our replay."""
        if options.get("mode") not in ("html", "ipython") or self.name == "connectx":
            return _STOCK["render"](self, **options)
        record = record_of_environment(self)
        data = replay_data(record)
        page = replay_page([data])
        if options["mode"] == "html":
            return page
        from IPython.display import display

        still = image_tag(position_svg(record.position(), data["result"]), data["result"])
        frame = framed(page, still, max(300, int(options.get("width", 500))))
        bundle = {"text/html": frame, "text/plain": str(record.position())}
        display(bundle, raw=True)  # type: ignore[no-untyped-call]
        return None

    def clone(self) -> "Environment":
        """A copy that is ours too."""
        copy: Environment = super().clone()
        copy.__class__ = Environment
        return copy


def patch_host() -> None:
    """Give these methods to the host's own class, for our games only."""

    def dispatcher(name: str) -> Callable[..., Any]:
        @functools.wraps(getattr(Environment, name))
        def method(env: Any, *arguments: Any, **named: Any) -> Any:
            chosen = getattr(Environment, name) if env.name in GAMES else _STOCK[name]
            return chosen(env, *arguments, **named)

        return method

    for name in _STOCK:
        setattr(HostEnvironment, name, dispatcher(name))


def _for_host(env: Any, agent: Any) -> Any:
    """An agent in a form that the host runs. What it understands already is left to it."""
    if isinstance(agent, os.PathLike):
        agent = str(Path(agent).absolute())
    if not isinstance(agent, str) or agent in env.agents:
        return agent
    if is_source_text(agent) or host().agent.is_url(agent):
        return agent
    parsed = parse_spec(agent)
    if parsed.kind == "file" and not parsed.name and parsed.path.is_file():
        return str(parsed.path)
    check_board(agent, Rules.of(env.configuration))
    return load(agent)


def _hold(env: Any, sitting: Sitting) -> None:
    """Make the environment hold the game on the board, with its logs and banks."""
    record = sitting.record()
    hold_record(env, record, sitting.banks())
    env.logs = [[]]
    for ply, turn in enumerate(sitting.turns):
        log = {"duration": round(turn.seconds, 6), "stdout": turn.printed, "stderr": turn.detail}
        env.logs.append([{}, log] if ply % 2 else [log, {}])
    env.provenance = Provenance(env.steps, record.players, by_hand=True, detail=record.detail)
