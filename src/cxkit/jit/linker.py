"""Linking one position-independent ELF object for x86-64 into a flat image.

    | code and constants | for each outside or GOT symbol: its address, then a jump to it |

References within the image are relative, and are settled here. Absolute addresses are listed as
(offset, symbol, addend) for the loader, where the symbol "" is the start of the image.
"""

import io
import struct
from collections.abc import Collection
from typing import NamedTuple

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from cxkit.jit.machine_code import Image

R_X86_64_64, R_X86_64_PC32, R_X86_64_PLT32 = 1, 2, 4
R_X86_64_GOTPCREL = (9, 41, 42)  # With its two relaxable forms.

SLOT_BYTES = 8
JUMP_TO_SLOT = b"\xff\x25\xf2\xff\xff\xff\xcc\xcc"  # jmp *-14(%rip), and padding.
_MATHS = """
    acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1 floor
    fma fmax fmin fmod frexp hypot ldexp lgamma log log10 log1p log2 nearbyint nextafter pow rint
    round sin sincos sinh sqrt tan tanh tgamma trunc
"""
C_FUNCTIONS = frozenset(f"{name}{suffix}" for name in _MATHS.split() for suffix in ("", "f")) | {
    "abort", "bcmp", "free", "memcmp", "memcpy", "memmove", "memset",
}  # fmt: skip
"""What any image may call outside itself: every Python process has these from the C library."""


class LinkError(Exception):
    """The object needs something that an image cannot have."""


class _Symbol(NamedTuple):
    name: str
    section: int | str
    value: int


def link(elf: bytes, entries: Collection[str]) -> Image:
    """The image of an object, with the offset of each function in `entries`."""
    file = ELFFile(io.BytesIO(elf))
    sections = list(file.iter_sections())
    symbols = [
        _Symbol(each.name, each["st_shndx"], each["st_value"])
        for each in file.get_section_by_name(".symtab").iter_symbols()
    ]
    code, starts = bytearray(), dict[int | str, int]()
    for index, section in enumerate(sections):
        name, flags = section.name, section["sh_flags"]
        if flags & SH_FLAGS.SHF_ALLOC and name != ".eh_frame":
            if flags & SH_FLAGS.SHF_WRITE and not name.startswith(".data.rel.ro"):
                raise LinkError("it has global variables")
            code += bytes(-len(code) % max(section["sh_addralign"], 1))
            starts[index] = len(code)
            code += section.data()
    code += bytes(-len(code) % SLOT_BYTES)
    addresses: list[tuple[int, str, int]] = []
    slots: dict[_Symbol, int] = {}

    def address_of(symbol: _Symbol) -> tuple[str, int]:
        if symbol.section in starts:
            return "", starts[symbol.section] + symbol.value
        return symbol.name, 0

    def slot_of(symbol: _Symbol) -> int:
        if symbol not in slots:
            slots[symbol] = len(code)
            addresses.append((len(code), *address_of(symbol)))
            code.extend(bytes(SLOT_BYTES) + JUMP_TO_SLOT)
        return slots[symbol]

    for table in sections:
        if table["sh_type"] != "SHT_RELA" or table["sh_info"] not in starts:
            continue
        for offset, kind, number, addend in struct.iter_unpack("<QIIq", table.data()):
            place, symbol = starts[table["sh_info"]] + offset, symbols[number]
            outside, target = address_of(symbol)
            if kind == R_X86_64_64:
                addresses.append((place, outside, target + addend))
                continue
            if kind in R_X86_64_GOTPCREL:
                target = slot_of(symbol)
            elif kind not in (R_X86_64_PC32, R_X86_64_PLT32):
                raise LinkError(f"it has a relocation of type {kind}")
            elif outside:
                target = slot_of(symbol) + SLOT_BYTES
            struct.pack_into("<i", code, place, target + addend - place)

    offsets = {symbol.name: address_of(symbol)[1] for symbol in symbols if symbol.name in entries}
    return {"entries": offsets, "addresses": addresses, "code": code.hex()}


def outside_symbols(image: Image) -> set[str]:
    """The names whose addresses the loader must supply."""
    return {symbol for _, symbol, _ in image["addresses"] if symbol}
