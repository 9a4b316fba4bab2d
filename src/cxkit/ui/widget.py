"""A game in a notebook: a live board, and a still picture for wherever that cannot load."""

import html
import sys
import uuid
from typing import Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle

from cxkit.arena.config import whole_number
from cxkit.board.describe import distinct_names
from cxkit.draw.boards import position_svg
from cxkit.draw.replays import image_tag, static_text
from cxkit.errors import InputError
from cxkit.ui.session import Sitting
from cxkit.ui.terminal import Terminal
from cxkit.ui.turns import Turn

HOW_TO_TYPE = (
    "This is a picture. If running the cell shows no board to click, widgets cannot load here: "
    "add typed=True to env.play(...) and type your moves."
)


class Still:
    """An output that follows the game as a picture, and so is saved with the notebook."""

    def __init__(self, sitting: Sitting, pixels: int, note: str = "") -> None:
        self._sitting, self._pixels, self._note = sitting, pixels, note
        self.css_class = f"cxkit-still-{uuid.uuid4().hex}"
        self._handle: Any = DisplayHandle()  # type: ignore[no-untyped-call]
        self._shown = False

    def show(self) -> None:
        """Draw the picture, in place of the last one."""
        sitting = self._sitting
        first, second = distinct_names(sitting.record())
        heading, status = f"X: {first}  ·  O: {second}", sitting.status()
        note = "" if sitting.is_over else self._note
        picture = position_svg(sitting.position, status, self._pixels)
        detail = sitting.turns[-1].detail if sitting.turns and self._note else ""
        parts = [
            f"<p>{html.escape(heading)}</p>{image_tag(picture, status)}",
            f"<p>{html.escape(note)}</p>" if note else "",
            f"<pre>{html.escape(detail)}</pre>" if detail else "",
        ]
        bundle = {
            "text/html": f'<div class="{self.css_class}">{"".join(parts)}</div>',
            "image/svg+xml": picture,
            "text/plain": "\n".join([heading, str(sitting.position), note]),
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
    """The live board. It sends commands, and is answered through `view`."""

    _esm = "\n".join(
        [static_text("cxkit.draw", "board.js"), static_text("cxkit.ui", "game.js", "widget.js")]
    )
    _css = static_text("cxkit.draw", "board.css")
    view = traitlets.Dict().tag(sync=True)
    size = traitlets.Dict().tag(sync=True)
    still = traitlets.Unicode().tag(sync=True)

    def __init__(self, sitting: Sitting, still: Still, size: dict[str, int]) -> None:
        super().__init__(view=sitting.view(), size=size, still=still.css_class)
        self._sitting, self._picture = sitting, still
        self.on_msg(self._obey)

    def _obey(self, widget: object, message: Any, buffers: object) -> None:
        sitting = self._sitting
        try:
            sitting.obey(message)
        except InputError:
            pass  # The view that follows puts a confused page right.
        except KeyboardInterrupt:
            if sitting.agent_to_move:
                sitting.add(Turn(None, forfeit="timeout", detail="The kernel was interrupted."))
            sitting.solver = False
            sitting.revision += 1
        finally:
            # The page waits for a change, so even a dropped command must make one.
            self.view = sitting.view() | {"answer": self.view.get("answer", 0) + 1}
            self._picture.show()

    def __repr__(self) -> str:
        return ""  # Viewers without widgets would print this above the picture.


def play_in_notebook(sitting: Sitting, *, width: int, height: int, typed: bool) -> None:
    """Show a game to click, or ask for typed moves. Outside a notebook, use the terminal."""
    size = {"width": whole_number("width", width, 1), "height": whole_number("height", height, 1)}
    pixels = max(200, min(width, height, 124 * max(sitting.rules.rows, sitting.rules.columns)))
    if not hasattr(get_ipython(), "kernel"):
        if typed or not any(sitting.humans) or (sys.stdin and sys.stdin.isatty()):
            Terminal(sitting).run()
        else:
            sitting.advance()
            print(sitting.position, "\nThere is no notebook here: pass typed=True to type moves.")
    elif typed:
        Terminal(sitting, draw=Still(sitting, pixels).show_below).run()
    else:
        from IPython.display import display

        if any(sitting.humans):
            sitting.advance()
        still = Still(sitting, pixels, HOW_TO_TYPE)
        display(BoardWidget(sitting, still, size))  # type: ignore[no-untyped-call]
        still.show()
