"""Building the exported file. Statements hold placeholders, and names are chosen last."""

import functools
import itertools
import keyword
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from cxkit.sources.scopes import BUILTINS

WIDTH = 100
_ROOM_FOR_TARGET = 30  # What a line may need before a bracket, as in `NAME = np.array(`.
_USUAL_NAME_WIDTH = 8

_PLACEHOLDER = re.compile("\0([0-9]+)\0")  # No source and no repr holds a NUL.
_NEEDLESS_ALIAS = re.compile(r"import (\S+) as \1$")
_IS_BLOCK = re.compile(r"(?m)^(def|class|async def) ")


@dataclass(eq=False)
class Symbol:
    """A global of the export. `str` gives its placeholder, which `render` turns into a name."""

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
        self.identifiers: set[str] = set()
        """Every identifier in the user's code. A name that we invent is none of them."""
        self._symbols: list[Symbol] = []
        self._imports: list[str] = []
        self._statements: list[_Statement] = []
        self._merged: dict[int, Symbol] = {}
        self._widths: dict[int, int] = {}

    def symbol(self, name: str, *, is_variable: bool = False, anonymous: bool = False) -> Symbol:
        """A new top-level name."""
        self._symbols.append(Symbol(len(self._symbols), name, is_variable, anonymous))
        return self._symbols[-1]

    def add_import(self, statement: str, name: str, *, anonymous: bool = True) -> Symbol:
        """Add `statement as name`. Imports go first."""
        symbol = self.symbol(name, anonymous=anonymous)
        self._imports.append(f"{statement} as {symbol}")
        return symbol

    def add(self, text: str) -> None:
        """Add a statement."""
        self._statements.append(_Statement(text))

    def reserve(self) -> Callable[[str], None]:
        """Keep this place for a statement, and return the function that fills it."""
        self.add("")
        return functools.partial(setattr, self._statements[-1], "text")

    def replace_last(self, placeholder: str, expression: str) -> None:
        """If the last statement assigns plain data to `placeholder`, write `expression` there."""
        last = self._statements[-1] if self._statements else None
        if last and str(last.symbol) == placeholder and "\0" not in (last.expression or ""):
            last.text, last.expression = f"{placeholder} = {expression}", expression

    def assign(self, symbol: Symbol, expression: str, text: str | None = None) -> None:
        """Add `symbol = expression`, or `text`, which says the same with the author's comments."""
        self._widths[symbol.number] = self._width(expression)
        self._statements.append(_Statement(text or f"{symbol} = {expression}", symbol, expression))

    def bracketed(self, opening: str, items: Iterable[str], closing: str) -> str:
        """Items between brackets: on one line if they fit, else filling lines."""
        parts = list(items)
        if sum(self._width(part) + 2 for part in parts) < WIDTH - _ROOM_FOR_TARGET:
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
        texts = self._inlined([each for each in self._statements if not self._merge_alias(each)])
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

    def _width(self, text: str) -> int:
        inner = sum(self._widths.get(int(n), _USUAL_NAME_WIDTH) for n in _PLACEHOLDER.findall(text))
        return inner + len(_PLACEHOLDER.sub("", text))

    def _symbol(self, match: re.Match[str]) -> Symbol:
        symbol = self._symbols[int(match[1])]
        while symbol.number in self._merged:
            symbol = self._merged[symbol.number]
        return symbol

    def _merge_alias(self, statement: _Statement) -> bool:
        """Give both sides of `variable = target` one name, if that is safe; say whether it was."""
        variable, match = statement.symbol, _PLACEHOLDER.fullmatch(statement.expression or "")
        if not match or not variable or not variable.is_variable:
            return False
        target = self._symbol(match)
        if not target.anonymous and target.preferred_name != variable.preferred_name:
            return False
        if target.is_variable and (target.reassigned or variable.reassigned):
            return False
        self._merged[target.number] = variable
        variable.avoid |= target.avoid
        variable.reassigned |= target.reassigned
        variable.pinned |= target.pinned
        if "#" in statement.text:  # The author's comment moves to where the value is made.
            for other in self._statements:
                if other.symbol is target and other.text == f"{target} = {other.expression}":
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
            is_unnamed = symbol and symbol.anonymous and symbol.number not in self._merged
            can_move = not re.search("\"\"\"|'''", each.text)  # Indenting would change a string.
            if symbol and is_unnamed and mentions[symbol] == 2 and can_move:
                in_place[symbol] = filled(each.expression or "")
            else:
                texts.append(filled(each.text))
        return texts

    def _names(self, texts: list[str]) -> dict[Symbol, str]:
        used = {self._symbol(match) for text in texts for match in _PLACEHOLDER.finditer(text)}
        taken = {*BUILTINS, *keyword.kwlist}
        names = {}
        by_priority = sorted(
            used, key=lambda s: (not s.pinned, not s.is_variable, s.anonymous, s.number)
        )
        for symbol in by_priority:
            if symbol.pinned or symbol.preferred_name not in taken | symbol.avoid:
                names[symbol] = symbol.preferred_name
                taken.add(symbol.preferred_name)
        counters: dict[str, Iterable[int]] = {}
        taken |= self.identifiers
        for symbol in by_priority:
            if symbol not in names:
                stem = re.sub("^__+", "_", symbol.preferred_name)
                numbered = (f"{stem}_{n}" for n in counters.setdefault(stem, itertools.count(2)))
                names[symbol] = next(name for name in numbered if name not in taken)
                taken.add(names[symbol])
        return names
