"""Inside a worker process: games come in on standard input, and outcomes go out one by one."""

import contextlib
import faulthandler
import mmap
import os
import pickle
import sys
from pathlib import Path

import psutil

from cxkit.arena import scoresheet
from cxkit.arena.runner import Contest, Runner
from cxkit.errors import InputError
from cxkit.process.timeouts import NoInput, watchdog

OVER_MEMORY = 86
"""The exit status of a worker that finds itself past its memory cap."""


def serve() -> None:
    """Play until standard input ends.

    Standard error is a file that the parent keeps: the scoresheet, then any last words.
    """
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    shared = os.dup(2)
    sheet = scoresheet.Scoresheet(mmap.mmap(shared, scoresheet.SIZE))
    faulthandler.enable(shared, all_threads=False)
    contest: Contest = pickle.load(requests)

    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    sys.stdin, sys.argv = NoInput(), [""]
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # A process that an agent forks must not keep the pipe open, nor write to it.
        os.register_at_fork(after_in_child=lambda: os.dup2(nowhere, replies.fileno()))

    process, folder = psutil.Process(), Path.cwd()

    def check_memory() -> None:
        if process.memory_info().rss > contest.terms.memory_mb * 1e6:
            os._exit(OVER_MEMORY)

    def reply(message: object) -> None:
        pickle.dump(message, replies)
        replies.flush()

    check_memory()
    sheet.after_slow_move = check_memory
    runner = Runner(contest, sheet, interruptible=False)
    with watchdog(sheet), contextlib.suppress(EOFError, BrokenPipeError):
        try:
            while True:
                for game in pickle.load(requests):
                    reply(tuple(runner.play(game)))
                    os.chdir(folder)
        except InputError as error:
            reply(error)
