"""What a draft of an export asks for the machine code that it lacks."""

import contextlib
import time
import warnings
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType
from typing import Any

import numba
from numba import types
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys

from cxkit.jit import shipped
from cxkit.jit.aot import cpuid_image
from cxkit.jit.machine_code import Package
from cxkit.jit.standalone import containers
from cxkit.jit.standalone.freezing import PlainFunction
from cxkit.jit.standalone.functions import C_ENTRY, OPERATIONS, Function
from cxkit.jit.standalone.library import Library
from cxkit.jit.standalone.program import Program
from cxkit.jit.user_compiler import object_mode, units
from cxkit.jit.user_compiler.entries import Entries
from cxkit.jit.user_compiler.kinds import Kinds, Unsupported
from cxkit.jit.user_compiler.twins import NO_WRAPPERS, Twins

MAX_VERSIONS = 8
"""How often one `def` is compiled with other values of its globals and closure variables."""


class Compiler:
    """Compiles into one package, for any number of runs of one file."""

    def __init__(self) -> None:
        rtsys.initialize(cpu_target.target_context)
        self.package: Package = {"cpuid": cpuid_image(), "runtime": [], "units": []}
        self.package |= {name: {} for name in ("reads", "functions", "containers", "constants")}
        self.library = Library(self.package)
        self.problems: dict[str, tuple[CodeType, str]] = {}
        """For the place of each function that must run in Python: its code, and the cause."""
        self.seconds, self.is_busy = 0.0, False
        """The time that compiling has taken, and whether it is going on."""
        self.functions: dict[str, Function] = {}
        """The latest function that was defined at each place."""
        self._kinds = Kinds()
        self._twins = Twins(self._kinds)
        self._program: Program
        self._tried: set[Any] = set()
        self._versions: dict[str, set[str]] = {}

    def start(self, file: Any) -> Program:
        """The program for a new run of the file, whose frame this is."""
        self._program = Program(self.library, file, self)
        return self._program

    def note_function(self, function: Function) -> None:
        """Told of each function as it is defined."""
        if function.__wrapped__.__globals__ is function.program.globals:
            self.functions[function.place] = function

    def note_reads(self, function: PlainFunction) -> None:
        """List the variables that Numba freezes into a function."""
        if function.place not in self.package["reads"]:
            names = object_mode.frozen_variables(function.py_func.__code__)
            self.package["reads"][function.place] = names

    def note_container(self, text: str, cls: str, item_types: tuple[Any, ...]) -> None:
        """List the kind of a `Dict` or a `List` that Python makes, if it can have one."""
        if self._is_new(text):
            with contextlib.suppress(Unsupported), self._compiling():
                made = types.DictType if cls == "Dict" else types.ListType
                real = self._twins.real(item_types, self._program)
                self.package["containers"][text] = self._kinds.of(made(*real))

    def compile(self, function: Function, arguments: tuple[Any, ...] | None) -> None:
        """Compile a function for arguments like these, or for the signatures that it declares."""
        with self._blamed_on(function):
            dispatcher = self._dispatcher(function)
            if function.declared:
                wanted = list(dispatcher.overloads)
            else:
                wanted = [
                    tuple(self._twins.type_of(each, function.program) for each in arguments or ())
                ]
            if wanted := [each for each in wanted if self._is_new(function.key, each)]:
                for signature in wanted if not function.declared else ():
                    dispatcher.compile(signature)
                self._add_functions([(function.key, each) for each in wanted])

    def compile_c_function(self, function: Function) -> None:
        """Compile a `cfunc` with C's calling convention."""
        if self._is_new(function.key, C_ENTRY):
            with self._blamed_on(function):
                (result,) = self._dispatcher(function).overloads.values()
                entries = Entries(self._kinds)
                self._add_unit(entries, [(function.key + C_ENTRY, entries.c_function(result))])
                self._add_functions([])  # On another board, Python calls the heuristic itself.

    def compile_operations(self, type_name: str) -> None:
        """Compile all that Python may do with a typed container, or with a jitclass's fields."""
        if not self._is_new(type_name, OPERATIONS):
            return
        definition = self._program.definitions.get(type_name)
        context = (
            self._blamed_on(definition.members["__init__"]) if definition else self._compiling()
        )
        with contextlib.suppress(Unsupported), context:  # Its users are blamed, if it has any.
            if definition:
                self._twins.twin(definition)
            entries, numba_type = Entries(self._kinds), self._kinds.types[type_name]
            makers = _field_entries if definition else _container_entries
            variants = []
            for name, add in makers(entries, numba_type):
                with contextlib.suppress(Unsupported):  # Such as a field that only code can read.
                    variants.append((type_name + OPERATIONS, add() | {"name": name}))
            self._add_unit(entries, variants)

    def finish(self) -> list[Function]:
        """Compile what needs no example of its arguments. Returns the functions never called."""
        for function in list(self.functions.values()):
            code = function.py_func.__code__
            is_unused = function.place not in self._compiled_places() | self.problems.keys()
            if is_unused and (function.declared or not code.co_argcount):
                self.compile(function, ())
        while missing := [n for n in self._returned_types() if (n, OPERATIONS) not in self._tried]:
            for type_name in missing:
                self.compile_operations(type_name)
        used = self._compiled_places() | self.problems.keys()
        return [each for place, each in self.functions.items() if place not in used]

    def _returned_types(self) -> set[str]:
        return {
            entry[1][1]
            for variants in self.package["functions"].values()
            for variant in variants
            for entry in variant.get("table", ())
            if entry[0] == "decode" and entry[1][0] in ("Dict", "List", "jitclass")
        }

    def _compiled_places(self) -> set[str]:
        """Those of the functions that Numba has been given, if only to inline them."""
        owners = self._twins.owners
        return {
            owners[each.py_func].place
            for each in self._twins.made.values()
            if getattr(each, "py_func", None) in owners
            and (each.overloads or each.targetoptions.get("inline") == "always")
        }

    def _is_new(self, *request: Any) -> bool:
        is_new = request not in self._tried
        self._tried.add(request)
        return is_new

    def _dispatcher(self, function: Function) -> Any:
        function.freeze()
        versions = self._versions.setdefault(function.place, set())
        if function.key not in versions and len(versions) == MAX_VERSIONS:
            raise Unsupported("the global or closure variables that it reads keep changing")
        versions.add(function.key)
        if not function.has_distinct_links():
            raise Unsupported("it calls two closures that differ only in their arrays")
        return self._twins.twin(function)

    def _add_functions(self, wanted: list[tuple[str, Any]]) -> None:
        """Add these signatures, and if possible those that only compiled code has called so far."""
        others = [
            (key, signature)
            for key, made in self._twins.made.items()
            for signature in getattr(made, "overloads", ())
            if not any(map(_is_literal, signature)) and self._is_new(key, signature)
        ]
        with contextlib.suppress(Unsupported):
            if others:
                return self._add_overloads(wanted, others)
        self._tried -= set(others)
        return self._add_overloads(wanted, []) if wanted else None

    def _add_overloads(self, wanted: list[tuple[str, Any]], others: list[tuple[str, Any]]) -> None:
        entries, variants = Entries(self._kinds), []
        for key, signature in (*wanted, *others):
            dispatcher = self._twins.made[key]
            nogil = bool(dispatcher.targetoptions.get("nogil"))
            try:
                variants.append(
                    (key, entries.function(dispatcher.overloads[signature], nogil=nogil))
                )
            except Unsupported:
                if (key, signature) in wanted:
                    raise
                self._tried.discard((key, signature))
        self._add_unit(entries, variants)

    def _add_unit(self, entries: Entries, variants: list[tuple[str, dict[str, Any]]]) -> None:
        package, made = self.package, self._twins.made.values()
        results = [result for each in made for result in getattr(each, "overloads", {}).values()]
        unit = units.unit_images(entries, results, self._twins.links, package["constants"])
        for symbol in sorted(units.needed_symbols(unit)):
            if (module := units.runtime_module_of(symbol)) and self._is_new(module):
                package["runtime"].append(
                    shipped.runtime_images().get(module) or units.runtime_images(module)
                )
        for key, variant in variants:
            package["functions"].setdefault(key, []).append(
                variant | {"unit": len(package["units"])}
            )
        package["units"].append(unit)

    @contextlib.contextmanager
    def _compiling(self) -> Iterator[None]:
        with (
            global_compiler_lock,
            object_mode.blocks_as_links(self._twins),
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore")
            started, self.is_busy = time.monotonic(), True
            try:
                yield
            except Unsupported:
                raise
            except Exception as error:  # Numba refuses with errors of many classes.
                lines = (line.strip() for line in str(error).splitlines())
                causes = (line for line in lines if line and not line.startswith("Failed in"))
                cause = next(causes, type(error).__name__)
                raise Unsupported(f"Numba refuses it: {cause.rstrip(':'):.150}") from error
            finally:
                self.seconds, self.is_busy = self.seconds + time.monotonic() - started, False

    @contextlib.contextmanager
    def _blamed_on(self, function: Function) -> Iterator[None]:
        try:
            with self._compiling():
                yield
        except Unsupported as error:
            if function.__wrapped__.__globals__ is function.program.globals:
                self.problems.setdefault(
                    function.place, (function.__wrapped__.__code__, str(error))
                )


Maker = tuple[str, Callable[[], dict[str, Any]]]


def _field_entries(entries: Entries, instance_type: Any) -> Iterator[Maker]:
    yield "new", lambda: entries.blank_instance(instance_type)
    for field in instance_type.struct:
        yield f"get {field}", lambda field=field: entries.getter(instance_type, field)  # type: ignore[misc]
        yield f"set {field}", lambda field=field: entries.setter(instance_type, field)  # type: ignore[misc]


def _container_entries(entries: Entries, container: Any) -> Iterator[Maker]:
    def entry(function: Any, *parameters: Any) -> Callable[[], dict[str, Any]]:
        dispatcher = numba.njit(**NO_WRAPPERS)(function)
        dispatcher.compile(parameters)
        return lambda: entries.function(dispatcher.overloads[parameters])

    if isinstance(container, types.DictType):
        key, value, functions = container.key_type, container.value_type, containers.Dict._IN_PYTHON
        yield "new", entry(lambda: numba.typed.Dict.empty(key, value))
    else:
        key, value, functions = types.intp, container.item_type, containers.List._IN_PYTHON
        yield "new", entry(lambda: numba.typed.List.empty_list(value))
    by_name = {"container": container, "key": key, "value": value, "item": value}
    for name, function in functions.items():
        assert isinstance(function, FunctionType)
        parameters = function.__code__.co_varnames[: function.__code__.co_argcount]
        yield name, entry(function, *map(by_name.get, parameters))


def _is_literal(numba_type: Any) -> bool:
    """Whether a parameter stands for one value, so that Python cannot pass any other for it."""
    parts = numba_type if isinstance(numba_type, types.BaseTuple) else ()
    return isinstance(numba_type, types.Literal | types.Omitted) or any(map(_is_literal, parts))
