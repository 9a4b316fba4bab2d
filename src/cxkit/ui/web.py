"""The web app. It keeps no games: each tab holds its own, and sends it with every command."""

import contextlib
import errno
import functools
import json
import logging
import math
import os
import socket
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Any

import flask
import waitress
from waitress import wasyncore
from werkzeug.exceptions import HTTPException

from cxkit.agents.registry import NAMED_AGENTS
from cxkit.analysis.best_play import BestLine
from cxkit.analysis.reviews.annotate import review_game
from cxkit.analysis.reviews.game_files import games_in_text
from cxkit.analysis.values import MoveValue
from cxkit.arena.play.referee import Turn
from cxkit.board.notation import format_moves
from cxkit.board.record import FORFEITS
from cxkit.board.rules import Rules
from cxkit.draw.replays import ICON, static_text
from cxkit.errors import InputError, SpecError, option
from cxkit.files import MEGABYTE, decode_text
from cxkit.sources.specs import check_board
from cxkit.ui.remote import Job, RemoteAgent
from cxkit.ui.seats import Seat, default_names
from cxkit.ui.session import OUTPUT_ENTRIES, GameSession, PreviousGame, checked_opening
from cxkit.validation import real_number, whole_number

REQUEST_LIMIT = 4 * MEGABYTE
MAX_KEPT_UPLOAD = MEGABYTE
"""A tab keeps an upload of many games up to this size, to choose among them after a reload."""
CONNECTIONS = 100
"""Each has a thread, so that requests that wait for a slow agent hold up no others."""
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def serve(
    specs: Sequence[str],
    rules: Rules,
    port: int,
    seconds: float,
    ready: Callable[[str], None],
    moves: str = "",
) -> None:
    """Serve the rungs, the levels and these agents until Ctrl-C. `ready` is told the address."""
    agents = {spec: RemoteAgent(spec, seconds) for spec in (*specs, *NAMED_AGENTS, "negamax")}
    opponent = specs[0] if specs else "lookahead"
    check_board(opponent, rules)
    app = create_app(agents, opponent, rules, checked_opening(moves, rules))
    with contextlib.ExitStack() as cleanup, contextlib.suppress(KeyboardInterrupt):
        listener = cleanup.enter_context(_listener(port))
        cleanup.callback(app.extensions["analyst"].shutdown, wait=False, cancel_futures=True)
        for agent in agents.values():
            cleanup.callback(agent.close)
        for spec in specs:
            agents[spec].start()
        logging.getLogger("waitress").setLevel(logging.ERROR)
        channels: dict[int, Any] = {}
        waitress.create_server(
            app,
            map=channels,
            sockets=[listener],
            threads=CONNECTIONS,
            connection_limit=CONNECTIONS,
            max_request_body_size=2 * REQUEST_LIMIT,  # Higher, so that our own message shows.
        )
        ready(f"http://localhost:{listener.getsockname()[1]}")
        # After Ctrl-C, the server's own `run` would wait for the requests in progress.
        wasyncore.loop(timeout=1, map=channels)


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = "is busy" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise InputError(
            f"port {port} {cause} ({os.strerror(error.errno or 0)}): "
            f"choose another with {option('port')}, or any free one with {option('port', 0)}."
        ) from error


def create_app(
    agents: Mapping[str, RemoteAgent], opponent: str, rules: Rules, opening: Sequence[int] = ()
) -> flask.Flask:
    """The app. A request can only choose among `agents`. The rest make a new tab's game."""
    app = flask.Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = REQUEST_LIMIT
    app.before_request(_check_origin)
    # One thread runs all hints and reviews, so that parallel requests cannot multiply memory.
    analyst = app.extensions["analyst"] = ThreadPoolExecutor(1, thread_name_prefix="cxkit analyst")

    @app.after_request
    def add_headers(response: flask.Response) -> flask.Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(InputError)
    def explain(error: InputError) -> tuple[dict[str, str], int]:
        return {"error": str(error)}, 400

    @app.errorhandler(CancelledError)
    def stopping(error: CancelledError) -> tuple[dict[str, str], int]:
        return {"error": "the server is stopping: start `cxkit serve` again."}, 503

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
        players = [opponent, None] if len(opening) % 2 else [None, opponent]
        moves = format_moves(opening, rules)
        return {"agents": list(agents), "players": players, "rules": board, "moves": moves}

    @app.post("/api/game")
    def game() -> dict[str, Any]:
        message = _json_body()
        patience = message.get("patience")
        patience = math.inf if patience is None else real_number("patience", patience)
        session = _session_of(message.get("game"), agents, patience)
        if message.get("command") in ("hint", "judge", "line"):
            analyst.submit(session.handle_command, message).result()
        else:
            session.handle_command(message)
        return {
            "game": message["game"] | _state_of(session),
            "view": session.view(),
            "record": session.record().to_json(),
        }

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
            "replay": analyst.submit(reviewed.replay_with_lines).result(),
            "page": reviewed.html(),
            "number": number,
            "games": len(games),
            "source": text if len(games) > 1 and len(text) <= MAX_KEPT_UPLOAD else None,
        }

    return app


def _check_origin() -> None:
    """Refuse requests from other sites: cross-site requests, and DNS rebinding."""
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


def _state_of(session: GameSession) -> dict[str, Any]:
    """All of a session that a command can change, as `_session_of` reads it."""
    thoughts = (session.thoughts or {}).items()
    older = len(session.turns) - OUTPUT_ENTRIES
    previous = session.previous
    return {
        "players": [seat.spec for seat in session.players],
        "names": [seat.name for seat in session.players],
        "turns": _shortened(session.turns[len(session.opening) :]),
        "previous": previous and previous._replace(turns=_shortened(previous.turns)),
        "thoughts": [each for each in thoughts if older <= each[0] < len(session.turns)],
        "solver": session.solver,
        "hint": session.hint,
        "verdicts": session.verdicts,
        "distances": session.distances,
        "best_line": session.best_line,
        "revision": session.revision,
    }


def _shortened(turns: list[Turn]) -> list[Turn]:
    """The turns, without the printouts that are too old to be shown."""
    older, latest = turns[:-OUTPUT_ENTRIES], turns[-OUTPUT_ENTRIES:]
    return [*(turn._replace(printed="") for turn in older), *latest]


def _session_of(game: Any, agents: Mapping[str, RemoteAgent], patience: float) -> GameSession:
    """The game that a tab sent. Its agents' turns are waited for up to `patience` seconds."""
    try:
        rules, (first, second) = Rules.of(dict(game["rules"])), game["players"]
        turns, previous = _turns_of(game.get("turns", ())), game.get("previous")
        previous = PreviousGame(_turns_of(previous[0]), bool(previous[1])) if previous else None
        opening = checked_opening(game.get("moves", ()), rules)
        specs = first, second
        first_name, second_name = map(str, game.get("names") or default_names(specs))
        for spec in specs:
            if spec is None:
                continue
            if spec not in agents:
                raise SpecError(f"this server has no agent {spec!r:.60}: name it at launch.")
            check_board(spec, rules)
        solver, revision = bool(game.get("solver")), int(game.get("revision", 0))
        hint = None if game.get("hint") is None else int(game["hint"])
        thoughts = {int(ply): each and dict(each) for ply, each in game.get("thoughts", ())}
        verdicts = [MoveValue(*entry) for entry in game.get("verdicts") or ()]
        distances = list(game.get("distances", ()))
        line = BestLine(*game["best_line"]) if game.get("best_line") else None
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise InputError("the request does not hold a whole game: start a new one.") from error

    def seat(spec: str | None, name: str) -> Seat:
        if spec is None:
            return Seat(name)
        job = functools.partial(Job, str(game.get("id")), revision)
        return Seat(name, spec, lambda request: agents[spec].take_turn(job(request), patience))

    players = seat(first, first_name), seat(second, second_name)
    session = GameSession(rules, players, turns, opening=opening, solver=solver, revision=revision)
    session.hint, session.verdicts, session.thoughts = hint, verdicts or None, thoughts
    session.previous, session.distances, session.best_line = previous, distances, line
    return session


def _turns_of(entries: Any) -> list[Turn]:
    turns = [_turn_of(*entry) for entry in entries]
    if any(turn.move is None for turn in turns[:-1]):
        raise ValueError("it goes on after a forfeit")
    return turns


def _turn_of(
    move: Any, seconds: Any, overtime: Any, printed: Any, forfeit: Any, detail: Any
) -> Turn:
    if move is None and forfeit not in FORFEITS:
        raise ValueError("a forfeit needs a reason")
    return Turn(move, float(seconds), float(overtime), str(printed), str(forfeit), str(detail))
