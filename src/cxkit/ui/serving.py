"""Running the web app, on this machine only."""

import contextlib
import errno
import logging
import os
import socket
from collections.abc import Callable, Sequence

import waitress

from cxkit.agents.registry import RUNGS
from cxkit.board.rules import Rules
from cxkit.errors import InputError
from cxkit.sources.specs import check_board
from cxkit.ui.remote import RemoteAgent
from cxkit.ui.web import REQUEST_LIMIT, create_app


def serve(
    specs: Sequence[str], rules: Rules, port: int, seconds: float, ready: Callable[[str], None]
) -> None:
    """Serve the rungs and these agents until Ctrl-C. `ready` is told the address."""
    agents = {spec: RemoteAgent(spec, seconds) for spec in (*specs, *RUNGS, "negamax")}
    opponent = specs[0] if specs else "lookahead"
    check_board(opponent, rules)
    with contextlib.ExitStack() as cleanup, contextlib.suppress(KeyboardInterrupt):
        listener = cleanup.enter_context(_listener(port))
        for agent in agents.values():
            cleanup.callback(agent.stop)
        for spec in specs:
            agents[spec].start()
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        server = waitress.create_server(
            create_app(agents, opponent, rules),
            sockets=[listener],
            threads=16,
            max_request_body_size=2 * REQUEST_LIMIT,  # Up to here the app explains the limit.
        )
        ready(f"http://localhost:{listener.getsockname()[1]}")
        server.run()


def _listener(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = "is busy" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise InputError(
            f"port {port} {cause} ({os.strerror(error.errno or 0)}): "
            "choose another with --port, or any free one with --port 0."
        ) from error
