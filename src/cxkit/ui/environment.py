"""The host's environment, with the methods that cxkit improves."""

import functools
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from cxkit.agents.registry import warmed_up
from cxkit.arena.play.trainer import Trainer
from cxkit.board.arguments import as_struct
from cxkit.board.describe import replay_data
from cxkit.board.position import Position
from cxkit.board.rules import GAMES, Rules
from cxkit.draw.boards import position_svg
from cxkit.draw.pictures import image_tag
from cxkit.draw.replays import framed, replay_page
from cxkit.host.environments import host
from cxkit.host.episodes import Provenance, hold_record, provenance, record_of_environment
from cxkit.host.forfeits import ForfeitWarnings
from cxkit.sources.loader import load
from cxkit.sources.specs import check_board, is_source_text, is_url, parse_spec
from cxkit.ui.seats import agent_name, seats_for
from cxkit.ui.session import GameSession, checked_opening

HostEnvironment: Any = host().core.Environment
_HOST_METHODS = {
    name: getattr(HostEnvironment, name) for name in ("play", "run", "train", "render")
}


class Environment(HostEnvironment):  # type: ignore[misc]
    """An environment of one of our games."""

    def play(
        self,
        agents: Sequence[Any] | None = None,
        *,
        width: int = 500,
        height: int = 450,
        moves: str | Sequence[int] | Position = (),
        names: Sequence[str] | None = None,
        solver: bool = False,
        typed: bool = False,
    ) -> None:
        """Start a new game on a board to click. `None` in `agents` is a person.

        The game starts after `moves`. `steps` and `logs` follow it, until the environment is given
        another. `width` and `height` bound the board in pixels, `solver` starts with verdicts
        shown, and `typed` asks for moves in place of clicks.
        """
        from cxkit.ui.widget import play_in_notebook

        configuration = dict(self.configuration)
        rules = Rules.of(configuration)
        opening = checked_opening(moves, rules)
        players = seats_for(agents or (None, None), configuration, names)
        session = GameSession(rules, players, opening=opening, solver=solver)
        _follow(self, session)
        play_in_notebook(session, width=width, height=height, typed=typed)

    def run(self, agents: Sequence[Any]) -> Any:
        """The host's `run`, for any agent specs."""
        if provenance(self).by_hand:  # Do not continue a game that `play` left unfinished.
            self.reset()
        steps = _HOST_METHODS["run"](self, [_for_host(self, agent) for agent in agents])
        self.provenance = Provenance(steps, tuple(map(agent_name, agents)))
        ForfeitWarnings(self.provenance.players).add_from(self)
        return steps

    def train(self, agents: Sequence[Any] | None = None) -> Any:
        """The host's `train`, much faster and for any agent specs."""
        agents = list(agents or ())
        if len(agents) != 2 or sum(each is None for each in agents) != 1:
            return _HOST_METHODS["train"](self, agents)  # It raises its own errors.
        names = [None if each is None else agent_name(each) for each in agents]
        trainer = Trainer(self, [_for_host(self, each) for each in agents], ForfeitWarnings(names))
        return as_struct({"step": trainer.step, "reset": trainer.reset})

    def render(self, **options: Any) -> Any:
        """The host's `render`. Its viewer drops pieces, so without gravity it is our replay."""
        if options.get("mode") not in ("html", "ipython") or self.name == "connectx":
            return _HOST_METHODS["render"](self, **options)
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
        """A copy, which keeps these methods."""
        copy: Environment = super().clone()
        copy.__class__ = Environment
        return copy


def patch_host() -> None:
    """Give these methods to the host's own class, for our games only."""

    def dispatcher(name: str) -> Callable[..., Any]:
        @functools.wraps(getattr(Environment, name))
        def method(env: Any, *arguments: Any, **named: Any) -> Any:
            chosen = getattr(Environment, name) if env.name in GAMES else _HOST_METHODS[name]
            return chosen(env, *arguments, **named)

        return method

    for name in _HOST_METHODS:
        setattr(HostEnvironment, name, dispatcher(name))


def _for_host(env: Any, agent: Any) -> Any:
    """An agent in a form that the host runs. What it understands already is left to it."""
    if isinstance(agent, os.PathLike):
        agent = str(Path(agent).absolute())
    rules = Rules.of(env.configuration)
    if not isinstance(agent, str):
        return warmed_up(agent, rules)
    if agent in env.agents or is_source_text(agent) or is_url(agent):
        return agent
    parsed = parse_spec(agent)
    if parsed.kind == "file" and not parsed.name and parsed.path.is_file():
        return str(parsed.path)
    check_board(agent, rules)
    return warmed_up(load(agent), rules)


def _follow(env: Any, session: GameSession) -> None:
    """Keep the session's game in the environment's steps and logs, until another replaces it."""
    record = session.record()
    hold_record(env, record, session.banks())
    env.logs = [[]]
    for ply, turn in enumerate(session.turns):
        log = {"duration": round(turn.seconds, 6), "stdout": turn.printed, "stderr": turn.detail}
        env.logs.append([{}, log] if ply % 2 else [log, {}])
    env.provenance = Provenance(
        env.steps, record.players, by_hand=True, detail=record.detail, opening=len(session.opening)
    )
    steps = env.steps
    session.on_change = lambda: _follow(env, session) if env.steps is steps else None
