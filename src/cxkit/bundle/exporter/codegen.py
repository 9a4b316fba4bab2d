"""The file being written: statements whose names are chosen last, so that none collide."""

import builtins
import functools
import itertools
import keyword
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

WIDTH = 100

_PLACEHOLDER = re.compile("\0([0-9]+)\0")  # No source and no repr holds a NUL.
_NEEDLESS_ALIAS = re.compile(r"import (\S+) as \1$")
_IS_BLOCK = re.compile(r"(?m)^(def|class|async def) ")


@dataclass(eq=False)
class Symbol:
    """A top-level name to be. In an f-string it gives a placeholder for that name."""

    number: int
    preferred_name: str
    is_variable: bool = False
    """It stands for one of the user's variables, rather than for an object."""
    anonymous: bool = False
    """`preferred_name` is only a hint: any variable that holds the object may lend its name."""
    reassigned: bool = False
    """Some function assigns to it, so it cannot share its name with another variable."""
    pinned: bool = False
    """It is mentioned where it cannot be renamed."""
    avoid: set[str] = field(default_factory=set)
    """Locals that would hide it at a place where we mention it."""

    def __str__(self) -> str:
        return f"\0{self.number}\0"


@dataclass
class _Statement:
    text: str
    symbol: Symbol | None = None
    expression: str | None = None
    """For `symbol = expression`, which may be merged with a variable or written in place."""


class ModuleBuilder:
    """Imports and statements, in the order in which they must run."""

    def __init__(self) -> None:
        self.words: set[str] = set()
        """Every identifier in the carried code. A name that we invent is none of them."""
        self._symbols: list[Symbol] = []
        self._imports: list[str] = []
        self._statements: list[_Statement] = []
        self._merged: dict[int, Symbol] = {}
        self._widths: dict[int, int] = {}

    def symbol(
        self, preferred_name: str, *, is_variable: bool = False, anonymous: bool = False
    ) -> Symbol:
        """A new top-level name."""
        self._symbols.append(Symbol(len(self._symbols), preferred_name, is_variable, anonymous))
        return self._symbols[-1]

    def add_import(self, text: str) -> None:
        """Add an import statement. Imports go first."""
        self._imports.append(text)

    def add(self, text: str) -> None:
        """Add a statement."""
        self._statements.append(_Statement(text))

    def reserve(self) -> Callable[[str], None]:
        """Keep this place for a statement, and return the function that fills it."""
        self.add("")
        return functools.partial(setattr, self._statements[-1], "text")

    def reword(self, placeholder: str, expression: str) -> None:
        """Write the object that was assigned last in other words, if it is `placeholder`."""
        last = self._statements[-1] if self._statements else None
        if last and str(last.symbol) == placeholder and self._stands_alone(last):
            last.text, last.expression = f"{placeholder} = {expression}", expression

    def assign(self, symbol: Symbol, expression: str, text: str | None = None) -> None:
        """Add `symbol = expression`, or `text`, which says the same with the author's comments."""
        self._widths[symbol.number] = self._width(expression)
        self._statements.append(_Statement(text or f"{symbol} = {expression}", symbol, expression))

    def bracketed(self, opening: str, items: Iterable[str], closing: str) -> str:
        """Items between brackets: on one line if they fit, else filling lines."""
        parts = list(items)
        if sum(self._width(part) + 2 for part in parts) < WIDTH - 30:
            return f"{opening}{', '.join(parts)}{closing}"
        lines, used = [], WIDTH
        for part in parts:
            width = self._width(part) + 2
            if used + width > WIDTH:
                lines.append("   ")
                used = 3
            lines[-1] += f" {part},"
            used += width
        return "\n".join([opening, *lines, closing.removeprefix(",")])

    def render(self) -> str:
        """The finished source."""
        texts = self._inlined([each for each in self._statements if not self._merges(each)])
        names = self._names(self._imports + texts)

        def named(text: str) -> str:
            return _PLACEHOLDER.sub(lambda match: names[self._symbol(match)], text)

        imports = {_NEEDLESS_ALIAS.sub(r"import \1", named(text)) for text in self._imports}
        blocks = ["\n".join(sorted(imports, key=lambda line: (line.startswith("from"), line)))]
        was_short = False
        for text in map(named, texts):
            is_short = "\n" not in text and not _IS_BLOCK.match(text)
            if is_short and was_short:
                blocks[-1] += f"\n{text}"
            else:
                blocks.append(text)
            was_short = is_short
        return "\n\n\n".join(filter(None, blocks)) + "\n"

    def _stands_alone(self, statement: _Statement) -> bool:
        return not _PLACEHOLDER.search(statement.expression or "")

    def _width(self, text: str) -> int:
        inner = sum(self._widths.get(int(number), 8) for number in _PLACEHOLDER.findall(text))
        return inner + len(_PLACEHOLDER.sub("", text))

    def _symbol(self, match: re.Match[str]) -> Symbol:
        symbol = self._symbols[int(match[1])]
        while symbol.number in self._merged:
            symbol = self._merged[symbol.number]
        return symbol

    def _merges(self, statement: _Statement) -> bool:
        """Turn `variable = thing` into one name for both, where that changes nothing."""
        variable, match = statement.symbol, _PLACEHOLDER.fullmatch(statement.expression or "")
        if not match or not variable or not variable.is_variable:
            return False
        thing = self._symbol(match)
        if not thing.anonymous and thing.preferred_name != variable.preferred_name:
            return False
        if thing.is_variable and (thing.reassigned or variable.reassigned):
            return False
        self._merged[thing.number] = variable
        variable.avoid |= thing.avoid
        variable.reassigned |= thing.reassigned
        variable.pinned |= thing.pinned
        if "#" in statement.text:  # The author's comment moves to where the value is made.
            for other in self._statements:
                if other.symbol is thing and other.text == f"{thing} = {other.expression}":
                    other.text = statement.text.replace(match[0], other.expression or "")
        return True

    def _inlined(self, statements: list[_Statement]) -> list[str]:
        """The statements, with each anonymous value that is used once written where it is used."""
        mentions = Counter(
            self._symbol(match) for each in statements for match in _PLACEHOLDER.finditer(each.text)
        )
        in_place: dict[Symbol, str] = {}

        def filled(text: str) -> str:
            lines = []
            for line in text.split("\n"):
                margin = "\n" + line[: len(line) - len(line.lstrip())]
                whole = _PLACEHOLDER.sub(lambda m: in_place.get(self._symbol(m), m[0]), line)
                lines.append(whole.replace("\n", margin))
            return "\n".join(lines)

        texts = []
        for each in statements:
            symbol = each.symbol
            is_spare = symbol and symbol.anonymous and symbol.number not in self._merged
            can_move = not re.search("\"\"\"|'''", each.text)  # Indenting would change a string.
            if symbol and is_spare and mentions[symbol] == 2 and can_move:
                in_place[symbol] = filled(each.expression or "")
            else:
                texts.append(filled(each.text))
        return texts

    def _names(self, texts: list[str]) -> dict[Symbol, str]:
        used = {self._symbol(match) for text in texts for match in _PLACEHOLDER.finditer(text)}
        taken = {*BUILTINS, *keyword.kwlist}
        names = {}
        in_turn = sorted(
            used, key=lambda s: (not s.pinned, not s.is_variable, s.anonymous, s.number)
        )
        for symbol in in_turn:
            if symbol.pinned or symbol.preferred_name not in taken | symbol.avoid:
                names[symbol] = symbol.preferred_name
                taken.add(symbol.preferred_name)
        counters: dict[str, Iterable[int]] = {}
        taken |= self.words
        for symbol in in_turn:
            if symbol not in names:
                stem = re.sub("^__+", "_", symbol.preferred_name)
                numbered = (f"{stem}_{n}" for n in counters.setdefault(stem, itertools.count(2)))
                names[symbol] = next(name for name in numbered if name not in taken)
                taken.add(names[symbol])
        return names


BUILTINS = frozenset(dir(builtins)) - {"_", "display", "get_ipython", "__IPYTHON__"}
"""The names that every Python has, without those that a notebook adds."""
