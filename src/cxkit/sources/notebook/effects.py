"""What a statement could change outside the notebook's globals, and what it could depend on.

That is the files, the environment variables, the seeds, and each library's own settings. Any use
of a library could change all of those. The tables here hold the exceptions, which let an unrelated
slow statement be skipped.
"""

import os
import sys
from collections.abc import Collection
from pathlib import Path, PurePath
from typing import NamedTuple

FILES, ENVIRONMENT, SEED = "a file", "an environment variable", "a random generator's seed"
INTERPRETER = {"`sys`", "`warnings`"}
"""Every statement depends on the settings of these."""


class Library(NamedTuple):
    """The only functions, methods and keywords through which a library has each effect."""

    sets: str = ""
    seeds: str = ""
    writes: str = ""
    reads: str = ""
    """Python reports these when they happen. They count only in an agent, which has yet to run."""
    looks: str = ""
    """These find or read a file, and Python reports nothing."""


def _all_else_writes(members: list[str], harmless: str, **effects: str) -> Library:
    """For a library of files, in which any function that is not listed could write one."""
    listed = " ".join([harmless, *effects.values()]).split()
    writes = " ".join(set(members).difference(listed))
    return Library(**effects | {"writes": writes, "reads": f"open {effects['reads']}"})


_ONLY_COMPUTE = (
    "IPython __future__ array base64 bisect collections copy dataclasses datetime enum functools "
    "hashlib heapq itertools json kaggle_environments math numba operator pickle pprint re "
    "statistics string struct textwrap time timeit tqdm typing zlib"
)
_LIBRARIES = dict.fromkeys(_ONLY_COMPUTE.split(), Library()) | {
    "builtins": Library(writes="open", reads="open to_read"),
    "sys": Library(sets="meta_path path set_int_max_str_digits setrecursionlimit"),
    "warnings": Library(sets="filterwarnings resetwarnings simplefilter"),
    "random": Library(seeds="seed setstate"),
    "os": _all_else_writes(
        dir(os),
        "PathLike cpu_count curdir fsdecode fspath getcwd getenv getpid linesep name pardir path "
        "pathsep sched_getaffinity sep urandom",
        sets="environ environb putenv unsetenv umask",
        reads="listdir scandir walk",
        looks="access exists getmtime getsize isdir isfile islink lexists lstat stat",
    ),
    "pathlib": _all_else_writes(
        dir(Path),
        " ".join([*dir(PurePath), "absolute cwd expanduser home resolve"]),
        reads="read_bytes read_text",
        looks="exists glob is_dir is_file iterdir rglob stat",
    ),
    "numpy": Library(
        sets="errstate printoptions set_printoptions setbufsize seterr seterrcall",
        seeds="seed set_bit_generator set_state",
        writes="dump memmap open_memmap save savetxt savez savez_compressed tofile",
        reads="fromfile load memmap",
        looks="genfromtxt loadtxt",
    ),
    "torch": Library(
        sets="backends set_default_device set_default_dtype set_default_tensor_type "
        "set_float32_matmul_precision set_flush_denormal set_grad_enabled "
        "use_deterministic_algorithms",
        seeds="manual_seed set_rng_state",
        writes="export hub save tensorboard",
        looks="hub load",
    ),
    "stable_baselines3": Library(
        seeds="seed set_random_seed", writes="callback save tensorboard_log", reads="load"
    ),
    "pandas": Library(
        sets="options reset_option set_option",
        writes="ExcelWriter HDFStore to_csv to_excel to_feather to_hdf to_html to_json "
        "to_latex to_markdown to_orc to_parquet to_pickle to_sql to_stata to_string to_xml",
        reads="read_csv read_excel read_json read_pickle read_table",
        looks="HDFStore read_feather read_hdf read_orc read_parquet",
    ),
    "scipy": Library(sets="seterr", writes="io save_npz", reads="io load_npz"),
    "sklearn": Library(sets="set_config", writes="memory"),
    "seaborn": Library(writes="save savefig"),
    "gym": Library(sets="register"),
    "gymnasium": Library(sets="register"),
    "matplotlib": Library(sets="rc rcParams", writes="imsave save savefig", reads="imread"),
    "cxkit": Library(
        sets="patch",
        writes="checkpoint export out tournament train tune write_html write_positions",
        reads="load",
    ),
}
_STANDARD_WITHOUT_FILES = (
    "abc contextlib csv decimal fractions gc inspect numbers platform queue secrets signal "
    "threading traceback types uuid weakref"
)


class Use(NamedTuple):
    """One mention of something that a library offers."""

    name: str
    """Such as "numpy.random.seed"."""
    path: str = ""
    """The first argument of a call, if that is literal text."""


class Effects(NamedTuple):
    """Each is `FILES`, `ENVIRONMENT`, `SEED`, a package in backquotes, or the name of one file."""

    changes: set[str]
    needs: set[str]
    reads_files: bool
    unknown: set[str]
    """The libraries in it that have no entry, and whose C functions could write any file."""


def effects_of(uses: Collection[Use], words: set[str]) -> Effects:
    """The effects of some code. `words` are its methods and keywords, of any library."""
    changes, needs, reads_files = set[str](), set[str](), False
    for name, path in uses:
        package, *members = name.split(".")
        if (package, path) == ("warnings", "ignore"):  # They are ignored anyway.
            continue
        needs.add(own := ENVIRONMENT if package == "os" else f"`{package}`")
        if not members or package not in _LIBRARIES:  # A module that is passed on could be set.
            outside = _outside(package)
            changes |= {own, *outside}
            needs |= outside - {SEED}
            reads_files |= outside == {FILES}
            continue
        sets, seeds, writes, reads, looks = (set(each.split()) for each in _LIBRARIES[package])
        mentioned = {*members, *words}
        changes |= {own} if mentioned & sets else set()
        changes |= {SEED} if mentioned & seeds else set()
        if mentioned & looks:
            needs.add(PurePath(path).name if path and members[-1] in looks else FILES)
        reads_files |= bool(mentioned & (reads | looks))
        if path and package in ("builtins", "numpy") and members[-1] in writes:
            changes |= {PurePath(path).name + ending for ending in ("", ".npy", ".npz")}
        elif members[-1] in writes or (package != "builtins" and mentioned & writes):
            changes.add(FILES)
    unknown = {use.name.partition(".")[0] for use in uses} - _LIBRARIES.keys()
    return Effects(changes, needs, reads_files, unknown - (sys.stdlib_module_names - {"ctypes"}))


def may_read_files(packages: Collection[str], words: set[str]) -> bool:
    """Whether code with these imports and these names in it could open any file."""
    effects = effects_of([Use(f"{each}.") for each in ("builtins", *packages)], words)
    return effects.reads_files or FILES in effects.needs


def is_file(effect: str) -> bool:
    """Whether an effect is on one file, or on any."""
    return effect not in (ENVIRONMENT, SEED) and not effect.startswith("`")


def _outside(package: str) -> set[str]:
    """What a package that has no entry could change, besides its own settings."""
    if package in sys.stdlib_module_names:
        return set() if package in _STANDARD_WITHOUT_FILES.split() else {FILES}
    return {FILES, ENVIRONMENT, SEED}
