"""Reading a submission's libraries and programs against the server: Linux x86-64, glibc 2.35."""

import io
from collections.abc import Iterator
from pathlib import PurePosixPath

from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from iced_x86 import Decoder, EncodingKind, Mnemonic

from cxkit.bundle.checker.findings import Finding
from cxkit.bundle.isolated_main import SERVER_LIBRARIES
from cxkit.sources.archives import system_of

_NEWEST_VERSIONS = {"GLIBC": (2, 35), "GLIBCXX": (3, 4, 30), "CXXABI": (1, 3, 13)}
"""glibc 2.35 is that of Ubuntu 22.04, which has this C++ library."""
_BUILD_ON_LINUX = "build it on Linux x86-64, as in a Kaggle notebook"
_PORTABLE = (
    "compile it with `-march=x86-64-v3` in place of `-march=native` or `-mavx512f`; "
    "in Rust, with `-C target-cpu=x86-64-v3`."
)
_STATIC_CPP = "`-static-libstdc++ -static-libgcc`"


def binary_findings(files: dict[str, bytes]) -> tuple[list[Finding], list[Finding]]:
    """The problems and the warnings of the binaries among these files."""
    problems, warnings, foreign = list[Finding](), list[Finding](), list[Finding]()
    has_linux = False
    names = {PurePosixPath(name).name for name in files}
    for name, contents in files.items():
        system = system_of(name, contents)
        try:
            elf = ELFFile(io.BytesIO(contents)) if system == "Linux" else None
            if elf and elf.get_machine_arch() == "x64":
                has_linux = True
                problems += [*_missing_libraries(name, elf, names), *_newer_versions(name, elf)]
                for finding, is_certain in _avx512(name, elf):
                    (problems if is_certain else warnings).append(finding)
            elif system:
                built = f"{elf.get_machine_arch()} processors" if elf else system
                message = f"{name} is built for {built}, and the server is Linux x86-64."
                fix = f"{_BUILD_ON_LINUX}, or with `zig cc -target x86_64-linux-gnu.2.35`."
                foreign.append(Finding("wrong-platform", message, fix))
        except ELFError:
            problems.append(Finding("wrong-platform", f"{name} is damaged.", "build it again."))
    # Beside a build for the server, those for other systems are for playing at home.
    return (problems, warnings + foreign) if has_linux else (problems + foreign, warnings)


def needed_libraries(contents: bytes) -> list[str]:
    """The names of the shared libraries that a Linux binary is linked to; none for other files."""
    try:
        return _dynamic(ELFFile(io.BytesIO(contents)), "needed")
    except ELFError:
        return []


def _dynamic(elf: ELFFile, field: str) -> list[str]:
    tags = (tag for section in elf.iter_sections("SHT_DYNAMIC") for tag in section.iter_tags())
    return [getattr(tag, field) for tag in tags if hasattr(tag, field)]


def _missing_libraries(name: str, elf: ELFFile, carried: set[str]) -> Iterator[Finding]:
    folders = ":".join(_dynamic(elf, "rpath") + _dynamic(elf, "runpath")).split(":")
    looks_elsewhere = any(folder.startswith("/") for folder in folders)
    for library in _dynamic(elf, "needed"):
        if library not in SERVER_LIBRARIES and (library not in carried or looks_elsewhere):
            message = f"{name} needs {library}, which it will not find on the server."
            fix = (
                f"link that into it (`-Wl,-Bstatic -lNAME -Wl,-Bdynamic`, or `-static` for a "
                f"program), or put {library} beside it and link with only `-Wl,-rpath,'$ORIGIN'`."
            )
            yield Finding("missing-library", message, fix)


def _newer_versions(name: str, elf: ELFFile) -> Iterator[Finding]:
    sections = elf.iter_sections("SHT_GNU_verneed")
    needed = (each.name for s in sections for _, versions in s.iter_versions() for each in versions)
    for version in needed:
        family, _, number = version.replace("ABI_DT_RELR", "2.36").partition("_")
        parts = tuple(int(part) for part in number.split(".") if part.isdigit())
        if parts > (newest := _NEWEST_VERSIONS.get(family, parts)):
            message = f"{name} needs {version}, and the server has {'.'.join(map(str, newest))}."
            fix = f"link it with {_STATIC_CPP}."
            if family == "GLIBC":
                fix = (
                    f"{_BUILD_ON_LINUX}, or with `zig cc -target x86_64-linux-gnu.2.35`; or link a "
                    "program with `-static` (Rust: `-C target-feature=+crt-static`)."
                )
            yield Finding("newer-library", message, fix)


def _avx512(name: str, elf: ELFFile) -> Iterator[tuple[Finding, bool]]:
    """The finding, and whether it is certain: a binary that asks the processor may avoid that code.

    A static glibc asks, and names its own variants, such as `__strlen_evex`.
    """
    addresses, asks = [], False
    for section in elf.iter_sections("SHT_PROGBITS"):
        if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR:
            for instruction in Decoder(64, section.data(), ip=section["sh_addr"]):
                asks |= instruction.mnemonic == Mnemonic.CPUID
                addresses += [instruction.ip] if instruction.encoding == EncodingKind.EVEX else []
    symbols = [each for table in elf.iter_sections("SHT_SYMTAB") for each in table.iter_symbols()]
    unexplained = set(addresses)
    for symbol in symbols if asks else ():
        if "evex" in symbol.name or "avx512" in symbol.name:
            unexplained -= set(range(symbol["st_value"], symbol["st_value"] + symbol["st_size"]))
    if unexplained:
        is_certain = not asks or bool(symbols and not _dynamic(elf, "needed"))
        effect = (
            "" if is_certain else " That is safe only if it asks the processor before each use."
        )
        message = f"{name} holds AVX-512 instructions, which the server's processor lacks.{effect}"
        yield Finding("avx512", message, _PORTABLE), is_certain
