"""The symbols that a table declares, and finding them among a formula's tokens."""

from collections.abc import Iterable

from msgspec import Struct

from build_deck.diagnostics import excerpt
from build_deck.formula.errors import Source
from build_deck.formula.parsing.cells import Content, Given, Random
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.units import NO_UNIT, Unit
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.token_search import find, split
from build_deck.formula.syntax.tokens import Token, Tokens, name_of

# A literal key, or a run of indices or parameters (by name) that a use may fill in otherwise.
Pattern = tuple[str | tuple[str, ...], ...]


class Row(Struct, frozen=True):
    """A row of the table, as one example fills it."""

    position: int
    source: Source
    tokens: Tokens
    content: Content | None  # None where the row is legend only

    @property
    def name(self) -> str:
        return name_of(self.tokens)

    @property
    def tex(self) -> str:
        return excerpt(self.source.tex)

    @property
    def unit(self) -> Unit:
        return self.content.unit if isinstance(self.content, Given | Stated) else NO_UNIT

    @property
    def random_group(self) -> int | None:
        """Random rows pair up in group 0, but for the independent ones, which have one each."""
        if not isinstance(self.content, Random):
            return None
        return self.position + 1 if self.content.is_independent else 0


class Declared(Struct, frozen=True):
    """A row that has a value, with the places in its symbol that vary."""

    row: Row
    name: str
    pattern: Pattern
    indices: tuple[str, ...]
    fixed: tuple[frozenset[str], ...]
    axes: tuple[str, ...]  # the indices in the order typed, whereas tokens put subscripts first
    first: int  # the index of its list's first entry


class Match(Struct, frozen=True):
    declared: Declared
    end: int
    fillers: tuple[Tokens, ...]  # what stands in each index

    @property
    def changes(self) -> int:
        pairs = zip(self.declared.indices, self.fillers, strict=True)
        return sum(index != name_of(filler) for index, filler in pairs)


def pattern_of(tokens: Tokens, indices: Iterable[tuple[int, int]]) -> Pattern:
    """`indices` are ranges of tokens. Neighbours form one run, with or without a comma between."""
    pattern: list[str | tuple[str, ...]] = []
    position = 0
    for start, end in sorted(indices):
        between = [token.key for token in tokens[position:start]]
        name = name_of(tokens[start:end])
        if pattern and between in ([], [","]) and isinstance(run := pattern[-1], tuple):
            pattern[-1] = (*run, name)
        else:
            pattern += [*between, (name,)]
        position = end
    return (*pattern, *(token.key for token in tokens[position:]))


def match(declared: Declared, tokens: Tokens, start: int) -> Match | None:
    position = start
    fillers: list[Tokens] = []
    for place, element in enumerate(declared.pattern):
        if isinstance(element, str):
            if position >= len(tokens) or tokens[position].key != element:
                return None
            position += 1
            continue
        end = _end_of_run(tokens, position, declared.pattern[place + 1], len(element))
        parts = split_indices(tokens[position:end], len(element))
        if parts is None:
            return None
        fillers += parts
        position = end
    return Match(declared, position, tuple(fillers))


def _end_of_run(tokens: Tokens, start: int, follower: object, count: int) -> int:
    depth = bars = 0
    commas = count - 1
    for position in range(start, len(tokens)):
        token = tokens[position]
        if not depth and token.key == "," and commas:
            commas -= 1
        elif not depth and not bars and token.key == follower and token.detail != "open":
            return position
        if token.key in ("|", r"\|"):
            bars += (token.detail == "open") - (token.detail == "close")
        depth += (token.key in commands.OPENERS) - (token.key in commands.CLOSERS)
        if depth < 0:
            return position
    return len(tokens)


def split_indices(tokens: Tokens, count: int) -> list[Tokens] | None:
    """Parts `i+1, j`, `ij` or `12` into `count` indices."""
    parts = split(tokens, (",",))
    if len(parts) == 1 and count > 1:
        parts = [[piece] for token in tokens for piece in _digits(token)]
        if any(part[0].kind not in ("letter", "number") for part in parts):
            return None
    return parts if len(parts) == count and all(parts) else None


def _digits(token: Token) -> list[Token]:
    if not token.key.isdigit():
        return [token]
    return [
        Token(digit, "number", token.start + offset, token.start + offset + 1)
        for offset, digit in enumerate(token.key)
    ]


_BEFORE_A_SUM = {*commands.OPENERS, *commands.RELATIONS, ",", "+"}
_AFTER_A_SUM = {*commands.CLOSERS, *commands.RELATIONS, *commands.SIGNS, ","}


class Symbols:
    """Finds declared symbols by longest match."""

    def __init__(
        self, declared: Iterable[Declared], rows: Iterable[Row] = (), sets: Iterable[str] = ()
    ) -> None:
        self.by_name = {symbol.name: symbol for symbol in declared}
        self.rows = tuple(rows)  # all of them, for advice on a symbol that has no value
        self.sets = frozenset(sets)  # the names of those that follow a \in
        self.distributions: dict[str, str] = {}  # x → p, for each x ~ p read so far
        self._by_head: dict[str, list[Declared]] = {}
        for symbol in self.by_name.values():
            self._by_head.setdefault(symbol.row.tokens[0].key, []).append(symbol)

    def without(self, names: set[str]) -> "Symbols":
        kept = [symbol for name, symbol in self.by_name.items() if name not in names]
        return Symbols(kept, self.rows, self.sets)

    def starting_with(self, key: str) -> list[Declared]:
        return self._by_head.get(key, [])

    def results_among(self, names: set[str]) -> list[str]:
        declared = names & self.by_name.keys()
        return [name for name in declared if isinstance(self.by_name[name].row.content, Stated)]

    def random_group(self, name: str) -> int | None:
        return self.by_name[name].row.random_group if name in self.by_name else None

    def any_with(self, key: str) -> bool:
        """Whether some symbol has this token outside its brackets."""
        return any(find(s.row.tokens, (key,)) is not None for s in self.by_name.values())

    def best_matches(self, tokens: Tokens, start: int) -> list[Match]:
        """The longest matches that change the fewest indices. More than one is an ambiguity."""
        matches = [
            found
            for symbol in self.starting_with(tokens[start].key)
            if (found := match(symbol, tokens, start)) and _stands_alone(found, tokens, start)
        ]
        if len(matches) < 2:
            return matches
        ranks = [(found.end, -found.changes, -len(found.fillers)) for found in matches]
        return [found for found, rank in zip(matches, ranks, strict=True) if rank == max(ranks)]


def _stands_alone(found: Match, tokens: Tokens, start: int) -> bool:
    """A symbol such as `1 - p` or `a/b` is no unit in `2 \\cdot 1 - p` or in `a/b^2`."""
    own = found.declared.row.tokens
    if len(own) == 1 or own[0].key in ("|", r"\|"):
        return True
    before = tokens[start - 1].key if start else "("
    after = tokens[found.end].key if found.end < len(tokens) else ")"
    if find(own, commands.SIGNS) is not None:
        return before in _BEFORE_A_SUM and after in _AFTER_A_SUM
    is_product = find(own, commands.PRODUCTS) is not None or own[0].kind == "number"
    if is_product and before in ("/", r"\div"):
        return False
    is_call = "\\" + own[0].key in commands.NAMED_OPERATORS and own[-1].key != ")"
    return not ((is_product or is_call) and after in ("^", "_", "!"))
