"""Uses of the table's symbols: values, members of families, and definitions."""

from msgspec.structs import replace

from build_deck.formula.compute.values import shape_of
from build_deck.formula.errors import FormulaError, Span, UndeclaredSymbol
from build_deck.formula.parsing.cells import Definition, Given, Random
from build_deck.formula.parsing.notation.undeclared import undeclared_symbol
from build_deck.formula.parsing.parser import Parser
from build_deck.formula.parsing.stated import Stated
from build_deck.formula.parsing.symbols import Declared, Match, split_indices
from build_deck.formula.syntax import commands
from build_deck.formula.syntax.token_search import closing, find, span_of, split
from build_deck.formula.syntax.tokens import Tokens, name_of
from build_deck.formula.syntax.tree import (
    Apply,
    Cases,
    Defined,
    Entry,
    Node,
    Number,
    Symbol,
    Variable,
    walk,
)

# The remedies for a symbol that must vary and has one value.
DEFINE_IT = "give it a definition, such as $x^2$"
LIST_OR_DEFINE_IT = "give it a list, or a definition"


def reference(parser: Parser) -> Node | None:
    start = parser.position
    matches = parser.scope.symbols.best_matches(parser.tokens, start)
    variable = _variable_at(parser)
    length = variable.count(" ") + 1 if variable else 0
    if variable and (not matches or start + length >= matches[0].end):
        parser.position += length
        return Variable(parser.since(start), (), variable)
    if not matches:
        return _whole_family(parser)
    found = matches[0]
    parser.position = found.end
    if len(matches) > 1:
        rows = " or ".join(match.declared.row.tex for match in matches[:3])
        raise parser.fail(f"this could be {rows}; spell it as one of them", start)
    if isinstance(found.declared.row.content, Definition):
        pairs = zip(found.declared.indices, found.fillers, strict=True)
        arguments = {index: _filler(parser, index, filler) for index, filler in pairs}
        return expand(parser, found.declared, arguments, parser.since(start))
    node = (
        _member(parser, found, start) if found.fillers else _symbol(parser, found.declared, start)
    )
    has_stray_index = parser.key() == "_" and (
        len(found.declared.row.tokens) == 1 or not axes_of(found.declared)
    )
    if has_stray_index and len(found.declared.row.tokens) == 1:
        parser.position = start
        if (entry := component(parser)) is not None:
            return entry
    if has_stray_index or _is_called(parser):
        raise undeclared_symbol(parser, start)
    return node


def _variable_at(parser: Parser) -> str:
    """The longest bound name that starts here; a parameter may be as long as `x_i`."""
    best = ""
    for name in parser.scope.variables:
        if name.startswith(parser.key()) and len(name) > len(best):
            tokens = parser.tokens[parser.position : parser.position + name.count(" ") + 1]
            best = name if name_of(tokens) == name else best
    return best


def axes_of(declared: Declared) -> int:
    content = declared.row.content
    if isinstance(content, Random):
        return len(shape_of(content.outcomes)) - 1
    return len(shape_of(content.value)) if isinstance(content, Given | Stated) else 0


def _symbol(parser: Parser, declared: Declared, start: int) -> Symbol:
    return Symbol(parser.since(start), (), declared.name, declared.fixed)


def _is_called(parser: Parser) -> bool:
    """Whether a bracket follows that no one would write in a product: f(x), f(2), f(a, b)."""
    if parser.key() not in ("(", "[") or (end := closing(parser.tokens, parser.position)) is None:
        return False
    if parser.key() == "[" and parser.at_symbol():
        return False
    inside = parser.tokens[parser.position + 1 : end]
    if parser.key() == "(" and find(inside, (",", ";")) is not None:
        return True
    is_subscripted = len(inside) > 1 and inside[1].key == "_"
    return len(inside) == 1 or (is_subscripted and closing(inside, 2) == len(inside) - 1)


def _filler(parser: Parser, index: str, tokens: Tokens) -> Node:
    """An index left as the table writes it needs no value: the family then stands whole."""
    if name_of(tokens) == index and len(tokens) == 1 and not parser.knows(index):
        return Variable(span_of(parser.source, tokens), (), index)
    return parser.all_of(tokens)


def _refuse_order_statistic(parser: Parser, index: Tokens, start: int) -> None:
    """`x_{(1)}` is the smallest entry, not the first."""
    if index[0].key in ("(", "[") and closing(index, 0) == len(index) - 1:
        raise UndeclaredSymbol(
            f"{parser.since(start).excerpt} is not in the table; give the sorted values a row "
            "such as x_{(i)}, or drop the brackets",
            parser.since(start),
        )


def _are_two_indices(tokens: Tokens) -> bool:
    """`ij` and `i1` are no products, as `2i` is."""
    return len(tokens) == 2 and tokens[0].kind == "letter" and tokens[1].kind != "mark"


def _member(parser: Parser, found: Match, start: int) -> Node:
    declared = found.declared
    pairs = list(zip(declared.indices, found.fillers, strict=True))
    if len(pairs) > axes_of(declared):
        distinct = dict(reversed(pairs))
        if any(name_of(distinct[index]) != name_of(filler) for index, filler in pairs):
            raise undeclared_symbol(parser, start)
        pairs = [(index, distinct[index]) for index in dict.fromkeys(declared.indices)]
    if declared.axes != declared.indices:
        pairs.sort(key=lambda pair: declared.axes.index(pair[0]))
    for _, filler in pairs:
        _refuse_order_statistic(parser, filler, start)
    if len(pairs) == 1 and _are_two_indices(filler := pairs[0][1]):
        if axes_of(declared) < 2:
            raise undeclared_symbol(parser, start)
        pairs = [(pairs[0][0], filler[:1]), ("", filler[1:])]
    try:
        indices = [_filler(parser, index, filler) for index, filler in pairs]
    except UndeclaredSymbol as error:
        raise _undeclared_member(parser, start, error) from None
    family = _symbol(parser, declared, start)
    entry = Entry(parser.since(start), (family, *indices), first=declared.first)
    return _with_entry_zero(parser, declared, entry)


def _with_entry_zero(parser: Parser, family: Declared, entry: Entry) -> Node:
    """A row for `w_0` comes before the list of `w_j`, for an index that may reach 0."""
    if len(family.indices) != 1 or len(entry.args) != 2:
        return entry
    index = entry.args[1]
    is_from_zero = isinstance(index, Variable) and index.name in parser.scope.from_zero
    if not is_from_zero and not (isinstance(index, Apply) and index.operation == "subtract"):
        return entry
    name = " ".join("0" if key == family.indices[0] else key for key in family.name.split())
    row = parser.scope.symbols.by_name.get(name)
    if row is None or not isinstance(row.row.content, Given):
        return entry
    unwritten = span_of(row.row.source, row.row.tokens)
    is_zero = Apply(unwritten, (index, Number(unwritten, (), 0.0, "0")), "=")
    return Cases(entry.span, (Symbol(unwritten, (), name), is_zero, entry))


def _undeclared_member(parser: Parser, start: int, cause: FormulaError) -> UndeclaredSymbol:
    span = parser.since(start)
    index = cause.span.excerpt if cause.span else "its index"
    return UndeclaredSymbol(
        f"{span.excerpt} is not in the table; add a row for it, or one for {index}", span
    )


def expand(parser: Parser, declared: Declared, arguments: dict[str, Node], span: Span) -> Defined:
    """Reads a definition where it is used, so that it sees the indices bound there."""
    definition, scope = declared.row.content, parser.scope
    assert isinstance(definition, Definition)
    if declared.name in scope.expanding:
        raise FormulaError(
            f"{declared.row.tex} is defined in terms of itself; give the earlier value its own row",
            span,
        )
    scope.expanding.append(declared.name)
    was_name, scope.is_name = scope.is_name, False
    try:
        with parser.binding(*arguments):
            inner = Parser(definition.source, definition.tokens, scope)
            body = inner.all_of(definition.tokens)
    finally:
        scope.expanding.pop()
        scope.is_name = was_name
    return Defined(span, (body, *arguments.values()), declared.name, tuple(arguments))


def function_named(parser: Parser, head: str) -> Declared | None:
    """The one definition such as `f(x)` that `head` can be short for."""
    candidates = [
        declared
        for declared in parser.scope.symbols.starting_with(head)
        if isinstance(declared.row.content, Definition)
        and name_of(declared.row.tokens[1:2]) in ("(", "[")
    ]
    return candidates[0] if len(candidates) == 1 else None


def _spellings_of_vector(key: str) -> list[str]:
    """`w` → `\\mathbf{w}` and `\\vec{w}`, with the font inside any accent."""
    accent, brace, rest = key.partition("{")
    if accent in commands.ACCENTS:
        return [accent + brace + r"\mathbf{" + rest + "}"]
    return [rf"\mathbf{{{key}}}", rf"\vec{{{key}}}"]


def component(parser: Parser) -> Node | None:
    r"""`w_j` where the table has `w` or `\mathbf{w}`; `A_{ij}` likewise."""
    start, symbols = parser.position, parser.scope.symbols
    if parser.key(1) != "_":
        return None
    names = [parser.key(), *_spellings_of_vector(parser.key())]
    for name in names:
        declared = symbols.by_name.get(name)
        is_variable = name in parser.scope.variables
        if is_variable or (declared and axes_of(declared)):
            parser.position += 2
            head = parser.since(start)._replace(end=parser.tokens[start].end)
            base = Variable(head, (), name) if is_variable else Symbol(head, (), name)
            script = parser.group()
            _refuse_order_statistic(parser, script, start)
            axes = axes_of(declared) if declared else 1
            if axes == 2 and (line := _row_or_column(parser, base, script, start)):
                return line
            is_one_index = len(script) == 1 and split_indices(script, axes) is None
            if axes > 1 and name == parser.tokens[start].key and is_one_index:
                raise parser.fail(
                    "one index on a matrix may pick a row or a column; "
                    f"declare the family {parser.since(start).excerpt} in the table",
                    start,
                )
            try:
                indices = indices_of(parser, script, axes)
            except UndeclaredSymbol as error:
                raise _undeclared_member(parser, start, error) from None
            return Entry(parser.since(start), (base, *indices))
    return _entry_of_member(parser)


def _row_or_column(parser: Parser, matrix: Node, script: Tokens, start: int) -> Node | None:
    """`A_{i,:}` and `A_{:,j}`."""
    parts = split(script, (",",))
    are_whole = [name_of(part) in (":", r"\cdot", "*") for part in parts]
    if are_whole == [False, True]:
        row = Entry(parser.since(start), (matrix, parser.all_of(parts[0])))
        return parser.apply("transpose", start, row)
    if are_whole == [True, False]:
        columns = parser.apply("transpose", start, matrix)
        return Entry(parser.since(start), (columns, parser.all_of(parts[1])))
    return None


def _entry_of_member(parser: Parser) -> Node | None:
    r"""`x_j^{(i)}` where the table has `x^{(i)}`, and `x_{ij}` where it has `\mathbf{x}_i`."""
    start, key = parser.position, parser.key()
    families = [
        declared
        for head in (key, *_spellings_of_vector(key))
        for declared in parser.scope.symbols.starting_with(head)
        if len(declared.indices) == 1 and axes_of(declared) == 2
    ]
    if len(families) != 1:
        return None
    [family] = families
    parser.take()
    below = parser.script("_") or ()
    parts = None
    if family.pattern[1:] == ("_", "{", family.indices, "}"):
        parts = split_indices(below, 2)
    elif family.pattern[1:] == ("^", "{", "(", family.indices, ")", "}"):
        above = parser.script("^") or ()
        parts = [above[1:-1], below] if name_of(above[:1]) == "(" else None
    if parts is None:
        parser.position = start
        return None
    return Entry(parser.since(start), (_symbol(parser, family, start), *map(parser.all_of, parts)))


def indices_of(parser: Parser, script: Tokens, axes: int) -> list[Node]:
    """Reads a subscript as indices: `i+1, j`, `ij`, and with two or more axes also `12`."""
    are_letters = all(token.kind == "letter" for token in script)
    parts = split_indices(script, len(script) if are_letters else max(axes, 1))
    return [parser.all_of(part) for part in parts] if parts else parser.each_of(script)


def _whole_family(parser: Parser) -> Node | None:
    r"""`\mathbf{z}` where the table has only `z_i`."""
    key = parser.key()
    if r"\mathbf" not in key or parser.key(1) in ("_", "("):
        return None
    head = key.replace(r"\mathbf{", "", 1).replace("}", "", 1)
    families = [
        declared
        for declared in parser.scope.symbols.starting_with(head)
        if len(declared.indices) == axes_of(declared) > 0
        and declared.pattern[1:] == ("_", "{", declared.indices, "}")
    ]
    if len(families) != 1:
        return None
    parser.position += 1
    return replace(_symbol(parser, families[0], parser.position - 1), fixed=())


def refuse_constants(body: Node, letters: set[str], remedy: str) -> None:
    """A single value for `y_i` cannot be summed over i, nor one for `f(x)` differentiated."""
    for node in walk(body):
        if isinstance(node, Symbol):
            for run in node.fixed:
                if run <= letters:
                    if any(f"{sign} {min(run)} " in node.name for sign in "+-"):
                        remedy = "a list goes under a plain index, as in R_k"
                    raise FormulaError(
                        f"{node.span.excerpt} must vary with {', '.join(sorted(run))}, "
                        f"but the table gives it one value; {remedy}",
                        node.span,
                    )
