"""A game in a notebook: a live board, and a still picture for wherever that cannot load."""

import html
import sys
import uuid
from typing import Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle

from cxkit.arena.referee import Turn
from cxkit.board.describe import distinct_names
from cxkit.draw.boards import position_svg
from cxkit.draw.replays import image_tag, static_text
from cxkit.errors import InputError
from cxkit.ui.session import GameSession
from cxkit.ui.terminal import Terminal
from cxkit.validation import whole_number

MIN_PIXELS, MAX_CELL_PIXELS = 200, 124
HOW_TO_TYPE = (
    "This is a picture. If running the cell shows no board to click, widgets cannot load here: "
    "add typed=True to env.play(...) and type your moves."
)


class StaticBoard:
    """A picture of the game, redrawn at each move. Unlike a widget, it is saved with a notebook."""

    def __init__(self, session: GameSession, pixels: int, note: str = "") -> None:
        self._session, self._pixels, self._note = session, pixels, note
        self.css_class = f"cxkit-still-{uuid.uuid4().hex}"
        self._handle: Any = DisplayHandle()  # type: ignore[no-untyped-call]
        self._shown = False

    def show(self) -> None:
        """Draw the picture, in place of the last one."""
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
        bundle = {
            "text/html": f'<div class="{self.css_class}">{"".join(parts)}</div>',
            "image/svg+xml": picture,
            "text/plain": "\n".join([heading, str(session.position), note]),
        }
        (self._handle.update if self._shown else self._handle.display)(bundle, raw=True)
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
    still = traitlets.Unicode().tag(sync=True)

    def __init__(self, session: GameSession, still: StaticBoard, size: dict[str, int]) -> None:
        super().__init__(view=session.view(), size=size, still=still.css_class)
        self._session, self._picture = session, still
        self.on_msg(self._handle)

    def _handle(self, widget: object, message: Any, buffers: object) -> None:
        session = self._session
        try:
            session.handle_command(message)
        except InputError:
            pass  # The page was out of date, and the view sent below corrects it.
        except KeyboardInterrupt:
            if session.agent_to_move:
                session.add(Turn(None, forfeit="timeout", detail="The kernel was interrupted."))
            session.solver = False
            session.revision += 1
        finally:
            # The page waits for a change, so even a dropped command must make one.
            self.view = session.view() | {"answer": self.view.get("answer", 0) + 1}
            self._picture.show()

    def __repr__(self) -> str:
        return ""  # Viewers without widgets would print this above the picture.


def play_in_notebook(session: GameSession, *, width: int, height: int, typed: bool) -> None:
    """Show a game to click, or ask for typed moves. Outside a notebook, use the terminal."""
    size = {"width": whole_number("width", width, 1), "height": whole_number("height", height, 1)}
    side = max(session.rules.rows, session.rules.columns)
    pixels = max(MIN_PIXELS, min(width, height, MAX_CELL_PIXELS * side))
    if not hasattr(get_ipython(), "kernel"):
        if typed or not any(session.humans) or (sys.stdin and sys.stdin.isatty()):
            Terminal(session).run()
        else:
            session.advance()
            print(session.position, "\nThere is no notebook here: pass typed=True to type moves.")
    elif typed:
        Terminal(session, draw=StaticBoard(session, pixels).show_below).run()
    else:
        from IPython.display import display

        if any(session.humans):
            session.advance()
        still = StaticBoard(session, pixels, HOW_TO_TYPE)
        display(BoardWidget(session, still, size))  # type: ignore[no-untyped-call]
        still.show()
