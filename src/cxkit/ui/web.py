"""The web app. It keeps no games: each tab holds its own, and sends it with every command."""

import functools
import json
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import flask
from werkzeug.exceptions import HTTPException

from cxkit.analysis.reviews.annotate import review_game
from cxkit.analysis.reviews.game_files import games_in_text
from cxkit.analysis.values import Verdict
from cxkit.arena.config import whole_number
from cxkit.board.record import FORFEITS
from cxkit.board.rules import Rules
from cxkit.draw.replays import ICON, static_text
from cxkit.errors import InputError, SpecError
from cxkit.sources.specs import check_board
from cxkit.sources.text import MEGABYTE, decode_text
from cxkit.ui.players import Player, default_names
from cxkit.ui.remote import RemoteAgent
from cxkit.ui.session import OUTPUT_ENTRIES, Sitting
from cxkit.ui.turns import Turn

REQUEST_LIMIT = 4 * MEGABYTE
MOST_KEPT = MEGABYTE
"""The longest text of many games that a tab keeps, to choose among them after a reload."""
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def create_app(agents: Mapping[str, RemoteAgent], opponent: str, rules: Rules) -> flask.Flask:
    """The app. A request can only choose among `agents`; a new tab plays `opponent` by `rules`."""
    app = flask.Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_LIMIT
    app.before_request(_refuse_strangers)
    # One thread gives all advice, so requests cannot multiply the search's time or memory.
    analyst = ThreadPoolExecutor(1, thread_name_prefix="cxkit analyst")

    @app.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(InputError)
    def explain(error: InputError) -> tuple[dict[str, str], int]:
        return {"error": str(error)}, 400

    @app.errorhandler(HTTPException)
    def refuse(error: HTTPException) -> tuple[dict[str, str | None], int]:
        too_large = f"that is over the limit of {REQUEST_LIMIT // MEGABYTE} MB: use `cxkit review`."
        return {"error": too_large if error.code == 413 else error.description}, error.code or 400

    @app.get("/")
    def page() -> str:
        return static_text("cxkit.ui", "app.html").replace("ICON", ICON)

    @app.get("/app.js")
    def script() -> flask.Response:
        shared = static_text("cxkit.draw", "board.js", "replay.js")
        own = static_text("cxkit.ui", "game.js", "app.js")
        return flask.Response(f"{shared}\n{own}", mimetype="text/javascript")

    @app.get("/app.css")
    def style() -> flask.Response:
        shared = static_text("cxkit.draw", "board.css", "replay.css")
        own = static_text("cxkit.ui", "app.css")
        return flask.Response(f"{shared}\n{own}", mimetype="text/css")

    @app.get("/api/setup")
    def setup() -> dict[str, Any]:
        board = rules.configuration() | {"gravity": rules.gravity}
        return {"agents": list(agents), "players": [None, opponent], "rules": board}

    @app.post("/api/game")
    def game() -> dict[str, Any]:
        message = _json_body()
        sitting, seats = _sitting_of(message.get("game"), agents)
        if message.get("command") in ("hint", "judge"):
            analyst.submit(sitting.obey, message).result()
        else:
            sitting.obey(message)
        older = len(sitting.turns) - OUTPUT_ENTRIES
        kept = {
            "players": [seats[id(player)] for player in sitting.players],
            "turns": [
                turn._replace(printed="") if ply < older else turn
                for ply, turn in enumerate(sitting.turns)
            ],
            "solver": sitting.solver,
            "hint": sitting.hint,
            "verdicts": sitting.verdicts,
            "revision": sitting.revision,
        }
        record = sitting.record().to_json()
        return {"game": message["game"] | kept, "view": sitting.view(), "record": record}

    @app.post("/api/review")
    def review() -> dict[str, Any]:
        asked = flask.request.args
        sizes = {name: asked.get(name, type=int) for name in ("rows", "columns", "inarow")}
        board = Rules.of(sizes, gravity=asked.get("gravity") != "false")
        text = decode_text(flask.request.get_data(), "that")
        games = games_in_text(text, board)
        number = whole_number("the game's number", asked.get("number", 1, int), 1, len(games))
        reviewed = analyst.submit(review_game, games[number - 1]).result()
        return {
            "replay": reviewed.replay_data(),
            "page": reviewed.html(),
            "number": number,
            "games": len(games),
            "source": text if len(games) > 1 and len(text) <= MOST_KEPT else None,
        }

    return app


def _refuse_strangers() -> None:
    """Other sites can reach a local port, by a request or by pointing their own name at it."""
    headers = flask.request.headers
    host = headers.get("Host", "").lower()
    name, _, port = host.rpartition(":")
    if (name if port.isdigit() else host) not in LOOPBACK_NAMES:
        flask.abort(403, "this app answers only to localhost.")
    if headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
        flask.abort(403, "this app answers only to its own pages.")


def _json_body() -> dict[str, Any]:
    try:
        body = json.loads(flask.request.get_data())
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise InputError("the request is not a JSON object: send a game and a command.")
    return body


def _sitting_of(
    game: Any, agents: Mapping[str, RemoteAgent]
) -> tuple[Sitting, dict[int, str | None]]:
    """The game that a tab sent, and for each of its players the name that the tab uses."""
    try:
        rules, (first, second) = Rules.of(dict(game["rules"])), game["players"]
        turns = [_turn_of(*entry) for entry in game.get("turns", ())]
        if any(turn.move is None for turn in turns[:-1]):
            raise ValueError("it goes on after a forfeit")
        specs = first, second
        for spec in specs:
            if spec is None:
                continue
            if spec not in agents:
                raise SpecError(f"this server has no agent {spec!r:.60}: name it at launch.")
            check_board(spec, rules)
        solver, revision = bool(game.get("solver")), int(game.get("revision", 0))
        hint = None if game.get("hint") is None else int(game["hint"])
        verdicts = [Verdict(*entry) for entry in game.get("verdicts") or ()]
    except InputError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError("the request does not hold a whole game: start a new one.") from error

    def player(spec: str | None, name: str) -> Player:
        if spec is None:
            return Player(name)
        return Player(name, lambda: functools.partial(agents[spec].take_turn, str(game.get("id"))))

    one, other = map(player, specs, default_names(specs))
    sitting = Sitting(rules, (one, other), turns, solver=solver, revision=revision)
    sitting.hint, sitting.verdicts = hint, verdicts or None
    return sitting, {id(one): first, id(other): second}


def _turn_of(
    move: Any, seconds: Any, overtime: Any, printed: Any, forfeit: Any, detail: Any
) -> Turn:
    if move is None and forfeit not in FORFEITS:
        raise ValueError("a forfeit needs a reason")
    return Turn(move, float(seconds), float(overtime), str(printed), str(forfeit), str(detail))
