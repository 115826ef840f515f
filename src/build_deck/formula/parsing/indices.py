r"""Decides which letters of a symbol are indices or parameters.

With a list of two, `f_k(x)` is a family over k; with a matrix, `W_h` may be just a name. The
value's axes say how many indices there can be, and the formula says which letters vary.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from build_deck.formula.compute.values import shape_of
from build_deck.formula.parsing.cells import Definition, Given
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.symbols import Declared, Row, pattern_of
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.token_search import closing, cut, key_at
from build_deck.formula.syntax.tokens import Token, Tokens, name_of

BINDERS = frozenset({r"\sum", r"\prod", "max", "min", "sup", "inf", "argmax", "argmin"})
_BOLD_CAPITAL = re.compile(r"\\mathbf\{\\?[A-Z]")
_SEPARATORS = (",", ";", "|", r"\|")


class _Letter(Struct, frozen=True):
    position: int
    key: str
    in_script: bool
    run: frozenset[str]  # the letters written next to it, as in p_{ic} or n_{in}
    run_length: int
    is_computed: bool  # as t in x_{t-1}


def letters_of(tokens: Tokens) -> list[_Letter]:
    """The letters inside a symbol's scripts and brackets, other than those with own subscripts."""
    letters = []
    scripts: list[bool] = []
    for position, token in enumerate(tokens):
        if token.key in commands.OPENERS:
            is_script = position > 0 and tokens[position - 1].key in ("_", "^")
            scripts.append(is_script or any(scripts))
        elif token.key in commands.CLOSERS and scripts:
            scripts.pop()
        elif (
            token.kind == "letter"
            and scripts
            and key_at(tokens, position + 1) not in ("_", "(", "^")
        ):
            first = last = position
            while tokens[first - 1].kind == "letter" and position - first < 9:
                first -= 1
            while last + 1 < len(tokens) and tokens[last + 1].kind == "letter":
                last += 1
            run = frozenset(token.key for token in tokens[first : last + 1])
            neighbours = {key_at(tokens, first - 1), key_at(tokens, last + 1)}
            is_computed = bool(neighbours & commands.SIGNS)
            letters.append(
                _Letter(position, token.key, any(scripts), run, last + 1 - first, is_computed)
            )
    return letters


def _bound_letters(tokens: Tokens) -> set[str]:
    """The letters that some sum, maximum or expectation in `tokens` runs over."""
    bound = set()
    for position, token in enumerate(tokens[:-3]):
        if tokens[position + 1].key != "_":
            continue
        if token.key in BINDERS or token.key == r"\mathbb{E}":
            script = tokens[position + 3 : closing(tokens, position + 2)]
            for part in cut(script, (",",))[0]:
                head = cut(part, ("=", r"\in", r"\sim", ":", "|"))[0][0]
                bound |= {token.key for token in head if token.kind == "letter"}
    return bound


def declare(rows: Sequence[Row], formula: Tokens) -> list[Declared]:
    """The rows that have a value, each with its indices or parameters."""
    rows = [row for row in rows if row.content is not None]
    definitions = [row.content.tokens for row in rows if isinstance(row.content, Definition)]
    evidence = _Evidence(rows, [formula, *definitions])
    declared = []
    for row in rows:
        letters = letters_of(row.tokens)
        if isinstance(row.content, Definition):
            places = _parameters(row.tokens, letters, row.content.tokens)
        else:
            places = [(at.position, at.position + 1) for at in evidence.indices(row, letters)]
        names = tuple(name_of(row.tokens[start:end]) for start, end in sorted(places))
        fixed = tuple(letter.run for letter in letters if not letter.run & set(names))
        typed = sorted(places, key=lambda place: row.tokens[place[0]].start)
        axes = tuple(name_of(row.tokens[start:end]) for start, end in typed)
        pattern, first = pattern_of(row.tokens, places), evidence.first_index(row, names)
        declared.append(Declared(row, row.name, pattern, names, fixed, axes, first))
    return declared


def _axes(row: Row) -> int:
    return len(shape_of(row.content.value)) if isinstance(row.content, Given | Stated) else 0


class _Evidence:
    """What the table and the formula reveal about each letter."""

    def __init__(self, rows: Sequence[Row], texts: list[Tokens]) -> None:
        self.texts = texts
        self.bound = {letter for tokens in texts for letter in _bound_letters(tokens)}
        self.values = {
            row.name: row.content.value for row in rows if isinstance(row.content, Given)
        }
        lists = [(row, {at.key for at in letters_of(row.tokens)}) for row in rows if _axes(row)]
        self.plain_indices = {key for row, keys in lists if len(keys) <= _axes(row) for key in keys}
        self.in_results = {
            key for row, keys in lists if isinstance(row.content, Stated) for key in keys
        }

    def indices(self, row: Row, letters: list[_Letter]) -> list[_Letter]:
        candidates = [letter for letter in letters if self.may_index(letter, _axes(row))]
        if self.is_labelled_matrix(row, candidates):
            return []
        chosen = self.likeliest(row, candidates, self.indexed_axes(row, candidates))
        return [letter for letter in candidates if letter.key in chosen]

    def first_index(self, row: Row, indices: tuple[str, ...]) -> int:
        r"""A list for `C_t` starts at 0 under `\sum_{t=0}`, unless `C_0` has a row of its own."""
        if len(indices) != 1 or not isinstance(row.content, Given):
            return 1
        written = " ".join(f" {name_of(tokens)} " for tokens in self.texts)
        starts = set(re.findall(rf"_ \{{ {re.escape(indices[0])} = (\S+) ", written))
        entry_zero = " ".join("0" if key == indices[0] else key for key in row.name.split())
        is_from_zero = starts == {"0"} and f" {row.name} " in written
        return 0 if is_from_zero and entry_zero not in self.values else 1

    def may_index(self, letter: _Letter, axes: int) -> bool:
        """Not the t of `x_{t-1}`, the letters of `x_{max}`, or the p of `z_p` where p is 0.3."""
        if not axes or letter.is_computed or letter.run_length > max(axes, 2):
            return False
        value = self.values.get(letter.key, 1.0)
        return letter.key in self.bound or (isinstance(value, float) and value.is_integer())

    def is_labelled_matrix(self, row: Row, candidates: list[_Letter]) -> bool:
        r"""`\mathbf{S}_N` is no row of its matrix, though N has a value."""
        is_matrix = _axes(row) == 2 and bool(_BOLD_CAPITAL.search(row.tokens[0].key))
        labels = self.values.keys() - self.bound
        return is_matrix and len(candidates) == 1 and candidates[0].key in labels

    def indexed_axes(self, row: Row, candidates: list[_Letter]) -> int:
        r"""All the axes, but for one that belongs to the symbol itself.

        The last axis of `\mathbf{x}_i` holds the vector's entries, unless the formula runs over
        it. That of `N_k`, after `\in`, holds the set's members.
        """
        axes, head = _axes(row), row.tokens[0].key
        if not 0 < axes <= len(candidates):
            return axes
        if r"\mathbf" in head or r"\vec" in head:
            is_run_over = sum(letter.key in self.bound for letter in candidates) >= axes
            return axes if is_run_over else axes - 1
        is_set = any(f"\\in {row.name} " in f"{name_of(tokens)} " for tokens in self.texts)
        return axes - 1 if is_set else axes

    def likeliest(self, row: Row, candidates: list[_Letter], room: int) -> set[str]:
        """At most `room` letters. Those that no sign tells apart are all left out."""
        letters = {letter.key: letter for letter in candidates}  # p(x_t | x_{<t}) has one index
        if len(letters) <= room:
            return set(letters)
        chosen, undecided = set[str](), set(letters)
        for having in self.signs_of_an_index(row, letters):
            if len(chosen | (undecided & having)) <= room:
                chosen, undecided = chosen | (undecided & having), undecided - having
            else:
                undecided &= having
        return chosen

    def signs_of_an_index(self, row: Row, letters: dict[str, _Letter]) -> Iterator[set[str]]:
        """The letters that have each sign, strongest first. The examples are for `f_k(x)`."""
        yield self.bound  # the formula has \sum_k
        yield {key for key, at in letters.items() if self.is_replaced(at, row.tokens)}  # or f_1(x)
        yield self.plain_indices  # the table also has a list for \pi_k
        yield self.in_results | self.values.keys()  # the result is p_k, or k is 2
        yield {key for key, at in letters.items() if at.in_script}  # k is a subscript, x is not

    def is_replaced(self, letter: _Letter, symbol: Tokens) -> bool:
        """Whether the symbol occurs with a running index or a number in this letter's place."""
        keys = [token.key for token in symbol]
        for tokens in self.texts:
            for start in range(len(tokens) - len(symbol) + 1):
                if tokens[start].key == keys[0]:
                    window = [token.key for token in tokens[start : start + len(symbol)]]
                    other, window[letter.position] = window[letter.position], letter.key
                    if window == keys and (other in self.bound or other.isdigit()):
                        return True
        return False


def _parameters(symbol: Tokens, letters: list[_Letter], body: Tokens) -> list[tuple[int, int]]:
    """A definition's arguments and script letters, as far as its body mentions them."""
    mentioned = f" {name_of(body)} "
    places = []
    for start, end in _arguments(symbol):
        name = name_of(symbol[start:end])
        entry = re.sub(r"\\(?:mathbf|vec)\{([^{}]*)\}", r"\1", name)  # w_j, for a vector w in bold
        if f" {name} " in mentioned or f" {entry} _ " in mentioned:
            places.append((start, end))
    for letter in letters:
        is_taken = any(start <= letter.position < end for start, end in places)
        is_plain = not letter.is_computed and letter.run_length <= 2
        if not is_taken and is_plain and all(f" {key} " in mentioned for key in letter.run):
            places.append((letter.position, letter.position + 1))
    return places


def _arguments(symbol: Tokens) -> list[tuple[int, int]]:
    """The ranges of the plain symbols between a function's final brackets."""
    opening = next(
        (
            position
            for position, token in enumerate(symbol)
            if position and token.key in "([" and closing(symbol, position) == len(symbol) - 1
        ),
        None,
    )
    if opening is None:
        return []
    ranges, start = [], opening + 1
    for part in cut(symbol[start:-1], _SEPARATORS)[0]:
        if _is_plain_symbol(part):
            ranges.append((start, start + len(part)))
        start += len(part) + 1
    return ranges


def _is_plain_symbol(tokens: Sequence[Token]) -> bool:
    if not tokens or tokens[0].kind not in ("letter", "word"):
        return False
    position = 1
    while position < len(tokens) and tokens[position].key in ("_", "^"):
        position = (closing(tokens, position + 1) or len(tokens)) + 1
    return position == len(tokens)
