"""A game in a notebook: a live board, and a still picture for wherever that cannot load."""

import html
import signal
import sys
import threading
import uuid
from collections.abc import Callable
from typing import Any

import anywidget
import traitlets
from IPython.display import DisplayHandle, display

from cxkit.arena.play.referee import Turn
from cxkit.board.describe import distinct_names
from cxkit.draw.boards import position_svg
from cxkit.draw.notebooks import ipython_shell, stopped
from cxkit.draw.pictures import image_tag
from cxkit.draw.replays import static_text
from cxkit.errors import InputError
from cxkit.ui.seats import INTERRUPTED, TurnInterrupted
from cxkit.ui.session import GameSession
from cxkit.ui.terminal import Terminal
from cxkit.validation import whole_number

MIN_PIXELS, MAX_CELL_PIXELS = 200, 124
HOW_TO_TYPE = (
    "This is a picture: run the cell to play. If that shows no board to click, widgets cannot load "
    "here: add typed=True to env.play(...) and type your moves."
)


class StaticBoard:
    """A picture of the game, redrawn at each move. Unlike a widget, it is saved with a notebook."""

    def __init__(self, session: GameSession, pixels: int, note: str = "") -> None:
        self._session, self._pixels, self._note = session, pixels, note
        self.css_class = f"cxkit-still-{uuid.uuid4().hex}"
        self._handle: Any = DisplayHandle()  # type: ignore[no-untyped-call]
        self._shown = False

    def bundle(self) -> dict[str, str]:
        """The picture as a notebook stores it."""
        session = self._session
        first, second = distinct_names(session.record())
        heading, status = f"X: {first}  ·  O: {second}", session.status()
        note = "" if session.is_over else self._note
        picture = position_svg(session.position, status, self._pixels)
        detail = session.turns[-1].detail if session.turns and self._note else ""
        parts = [
            f"<p>{html.escape(heading)}</p>{image_tag(picture, status)}",
            f"<p>{html.escape(note)}</p>" if note else "",
            f"<pre>{html.escape(detail)}</pre>" if detail else "",
        ]
        return {
            "text/html": f'<div class="{self.css_class}">{"".join(parts)}</div>',
            "image/svg+xml": picture,
            "text/plain": "\n".join([heading, str(session.position), note]),
        }

    def show(self) -> None:
        """Draw the picture, in place of the last one."""
        (self._handle.update if self._shown else self._handle.display)(self.bundle(), raw=True)
        self._shown = True

    def show_below(self) -> None:
        """Move the picture to the end of the cell's output, next to the prompt."""
        if self._shown:
            self._handle.update({"text/plain": ""}, raw=True)
            self._handle, self._shown = type(self._handle)(), False
        self.show()


class BoardWidget(anywidget.AnyWidget):
    """The live board. The page sends commands as messages, and gets each new state in `view`."""

    _esm = "\n".join(
        [static_text("cxkit.draw", "board.js"), static_text("cxkit.ui", "game.js", "widget.js")]
    )
    _css = static_text("cxkit.draw", "board.css")
    view = traitlets.Dict().tag(sync=True)
    size = traitlets.Dict().tag(sync=True)
    settings = traitlets.Dict().tag(sync=True)
    """The state of the Solver and Pause buttons. Only the page changes it."""
    still = traitlets.Unicode().tag(sync=True)
    picture = traitlets.Dict().tag(sync=True)
    """The still picture. After a reload, only the page can put it in the notebook."""

    def __init__(self, session: GameSession, still: StaticBoard, size: dict[str, int]) -> None:
        session.thoughts = {}
        super().__init__(
            view=session.view(),
            size=size,
            settings={"solver": session.solver, "paused": False},
            still=still.css_class,
            picture=still.bundle(),
        )
        self._session, self._still = session, still
        self.on_msg(lambda widget, message, buffers: _in_main_thread(self.handle, message))

    def handle(self, message: dict[str, Any]) -> bool:
        """Carry out a command, and answer it with the new view and the command's `ticket`.

        False if it was interrupted.
        """
        session = self._session
        try:
            session.handle_command(message)
        except InputError:
            pass  # The page was out of date, and the view sent below corrects it.
        except KeyboardInterrupt as stop:
            if message["command"] == "advance" and session.agent_to_move:
                unstarted = Turn(None, forfeit="timeout", detail=INTERRUPTED)
                session.add(stop.turn if isinstance(stop, TurnInterrupted) else unstarted)
                session.revision += 1
            return False
        finally:
            self._still.show()
            with self.hold_sync():
                self.picture = self._still.bundle()
                self.view = session.view() | {"ticket": message.get("ticket")}
        return True

    def __repr__(self) -> str:
        return ""  # Viewers without widgets would print this above the picture.


def _in_main_thread(function: Callable[[Any], object], argument: Any) -> None:
    """Call `function` between cells, in the one thread that Jupyter's Stop button can interrupt.

    With subshells, a widget's messages arrive in another thread, and the idle main thread ignores
    the interrupt.
    """

    def interruptible() -> None:
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            function(argument)
        finally:
            signal.signal(signal.SIGINT, previous)

    if threading.current_thread() is threading.main_thread():
        function(argument)
    else:
        ipython_shell().kernel.io_loop.add_callback(interruptible)


def play_in_notebook(session: GameSession, *, width: int, height: int, typed: bool) -> None:
    """Show a game to click, or ask for typed moves. Outside a notebook, use the terminal."""
    size = {"width": whole_number("width", width, 1), "height": whole_number("height", height, 1)}
    side = max(session.rules.rows, session.rules.columns)
    pixels = max(MIN_PIXELS, min(width, height, MAX_CELL_PIXELS * side))
    if not hasattr(ipython_shell(), "kernel"):
        if typed or not any(session.humans) or (sys.stdin and sys.stdin.isatty()):
            Terminal(session).run_until_stopped()
        else:
            session.advance()
            print(session.position, "\nThere is no notebook here: pass typed=True to type moves.")
    elif typed:
        Terminal(session, draw=StaticBoard(session, pixels).show_below).run()
    else:
        still = StaticBoard(session, pixels, HOW_TO_TYPE)
        widget = BoardWidget(session, still, size)
        display(widget)  # type: ignore[no-untyped-call]
        still.show()
        first_move = {"command": "advance", "revision": session.revision}
        # The next cell finds this move made. After Stop, it must not run.
        if any(session.humans) and session.agent_to_move and not widget.handle(first_move):
            raise stopped()
