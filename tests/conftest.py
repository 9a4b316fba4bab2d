"""Fixtures that every part of the suite shares."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parents[1]

# The workers fill the cores, where the waiting threads of PyTorch and BLAS would slow every test.
for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(name, "1")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The folders of long tests go first, so that all workers end at about the same time."""
    first = {name: place for place, name in enumerate(["training", "bundle", "ui", "learn", "jit"])}
    items.sort(key=lambda item: first.get(item.path.parent.name, len(first)))


@pytest.fixture(scope="session", autouse=True)
def own_state_folder(tmp_path_factory):
    """Keep the digests of the tests' outputs out of the user's home folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def root():
    """The checkout."""
    return ROOT


@pytest.fixture(scope="session")
def shared_data():
    """Public solved positions, which the project does not carry."""
    folder = Path(os.environ.get("CXKIT_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("the public position sets are absent: point CXKIT_DATA at them")
    return folder


@pytest.fixture
def cli(tmp_path):
    """Run `cxkit ARGS` in a real process, in an empty folder."""

    def run(*args, **more):
        command = [sys.executable, "-m", "cxkit", *map(str, args)]
        more = {"cwd": tmp_path, "timeout": 600} | more
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **more)

    return run


@pytest.fixture(scope="session")
def episode_of_record():
    """A game as the JSON of an episode, as Kaggle would serve it."""
    from cxkit.board.rules import game_name
    from cxkit.host.environments import make_environment
    from cxkit.host.episodes import hold_record

    def episode(record):
        config = record.rules.configuration()
        if record.reason == "step cap":
            config["episodeSteps"] = len(record.moves) + 1
        info = {"TeamNames": list(record.players)}
        if "episode" in record.tags:
            info["EpisodeId"] = record.tags["episode"]
        env = make_environment(game_name(record.rules), config, info=info)
        hold_record(env, record)
        return env.toJSON()

    return episode
