"""One card, read: its parts as HTML with slots, the atoms for those slots, and its formulas."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from build_deck import limits
from build_deck.card_math import CardMath, Formula, SymbolTable
from build_deck.cloze import without_markers
from build_deck.diagnostics import Report, SourceError, excerpt
from build_deck.markup.atoms import Atom, ClozeMark, Code, Math
from build_deck.markup.blocks.tree import Block, walk
from build_deck.markup.context import Context
from build_deck.markup.convert import Converter, heading_words, unfolded
from build_deck.source.attributes import Attributes, split_attributes
from build_deck.source.embeds import Embedder
from build_deck.source.outline import CardFile, Section, split_parts
from build_deck.source.symbol_tables import is_symbol_table, near_miss, read_table, with_text
from build_deck.tex import clozes
from build_deck.tex.macros import Macro, Macros
from build_deck.tex.prepare import pitfalls, prepare
from build_deck.tex.tokens import TexError


class Example(Struct, frozen=True):
    table: SymbolTable
    formula_atom: int
    formula: int  # its position in the card's `math.formulas`


class Card(Struct, frozen=True):
    line: int
    title: str
    attributes: Attributes
    front_source: str
    back_source: str
    parts: Mapping[str, str]  # front, answer, explanation, hint, source
    atoms: tuple[Atom, ...]
    cloze_numbers: frozenset[int]
    examples: tuple[Example, ...]
    math: CardMath
    has_broken_tex: bool
    teaching_source: str  # all that the author typed for it to say what it says

    @property
    def code_blocks(self) -> list[Code]:
        return [atom for atom in self.atoms if isinstance(atom, Code)]


def read_card(
    section: Section, file: CardFile, macros: Mapping[str, Macro], report: Report
) -> Card | None:
    """The card, or None if it is left out. Raises SourceError."""
    return _Reader(section, file, macros, report).read()


class _Reader:
    def __init__(
        self, section: Section, file: CardFile, macros: Mapping[str, Macro], report: Report
    ) -> None:
        self.section, self.file, self.report = section, file, report
        self.line = section.heading.line
        self.macros = Macros(macros)
        in_vault, breaks_lines = file.neighbours.in_vault, file.neighbours.breaks_lines
        self.context = Context(report, file.references, file.footnotes, in_vault, breaks_lines)
        self.embedder = Embedder(file.neighbours, self.context)
        self.context.embed = self.embedder.html
        self.converter = Converter(self.context, self._take_symbol_table)
        self.tables: list[tuple[SymbolTable, range]] = []  # each with the atoms in its cells
        self.clozes: dict[str, dict[int, int]] = {}  # by part: each number's first line
        self.has_broken_tex = False

    def read(self) -> Card | None:
        title, attributes = split_attributes(self.section.heading.text, self.line, self.report)
        blocks = split_parts(self.section, self.report)
        words = Block("paragraph", self.line, self.line + 1, heading_words(title))
        heading = self._part("title", [words])
        html = {name: self._part(name, of_part) for name, of_part in blocks.items()}
        numbers = frozenset(self.clozes["title"]) | frozenset(self.clozes["body"])
        sources = {name: self.file.source_of(of_part) for name, of_part in blocks.items()}
        body_source = sources["body"]
        parts = {name: html.get(name, "") for name in ("answer", "explanation", "hint", "source")}
        if "source" not in html and (matter := self.file.front_matter).source:
            source = Block("paragraph", matter.source_line, 0, matter.source)
            parts["source"] = self._part("source", [source])
        if self.context.cited:
            notes = self._settled("footnotes", self.converter.footnotes)
            parts["explanation"] = f"{parts['explanation']}\n{notes}".strip()
        self._report_stray_clozes(attributes)
        parts["front"] = heading.replace("<p", '<p class="title"', heading.startswith("<p"))
        if numbers or "answer" in blocks:
            parts["front"] = f"{parts['front']}\n{html['body']}".strip()
            front_source = f"{title}\n{body_source}"
            back_source = sources.get("answer", "")
        else:
            parts["answer"] = html["body"]
            front_source, back_source = title, body_source
        if numbers:
            front_source, back_source = without_markers(front_source), front_source + back_source
        elif not parts["answer"] and not self.tables:
            self.report.warning(
                self.line,
                f"'{excerpt(title)}' has an empty back and is left out; write its answer under it",
            )
            return None
        # A folded callout may hide a nudge on the front, but not what the learner turned to see.
        for name in ("answer", "explanation", *["front"] * bool(numbers)):
            parts[name] = unfolded(parts[name])
        if not parts["front"]:
            self.report.error(
                self.line, "this card has an empty front; ask something in its heading"
            )
        examples, math = self._formulas(attributes)
        return Card(
            line=self.line,
            title=title,
            attributes=attributes,
            front_source=front_source,
            back_source=back_source,
            parts=parts,
            atoms=tuple(self.context.atoms),
            cloze_numbers=numbers,
            examples=examples,
            math=math,
            has_broken_tex=self.has_broken_tex,
            teaching_source=self._teaching_source(title, sources),
        )

    def _teaching_source(self, title: str, sources: Mapping[str, str]) -> str:
        own = [name + source for name, source in sources.items() if name != "source"]
        cited = [block.text for block in walk(list(self.context.cited))]
        return "\0".join([title, *own]) + "\n".join([*cited, *self.embedder.sources])

    def _take_symbol_table(self, table: Block) -> str | None:
        atoms = self.context.atoms
        first, since = len(atoms), self.tables[-1][1].stop if self.tables else 0
        displays = (a.tex for a in reversed(atoms[since:]) if isinstance(a, Math) and a.display)
        tex = next(displays, "")
        if not is_symbol_table(table, tex):
            if advice := near_miss(table, tex):
                self.report.warning(table.line, f"this example is not checked; {advice}")
            return None
        self.tables.append((read_table(table, self.converter), range(first, len(atoms))))
        return ""

    def _part(self, name: str, blocks: list[Block]) -> str:
        return self._settled(name, lambda: self.converter.part(blocks))

    def _settled(self, name: str, convert: Callable[[], str]) -> str:
        """What `convert` gives, with its formulas prepared and its clozes noted."""
        atoms = self.context.atoms
        first = len(atoms)
        html = convert()
        most = limits.FORMULAS_PER_CARD
        if len(atoms) > most and sum(isinstance(atom, Math) for atom in atoms) > most:
            message = f"this card has more than {most:,} formulas; split it"
            raise SourceError(self.line, message)
        found = self.clozes.setdefault(name, {})
        for position in range(first, len(atoms)):
            atom = atoms[position]
            numbers: set[int] = set()
            if isinstance(atom, Math):
                atoms[position] = prepared = self._prepared(atom)
                numbers = clozes.cloze_numbers(prepared.tex)
            elif isinstance(atom, ClozeMark) and atom.role == "open":
                numbers = set(atom.numbers)
            if numbers and self._is_in_table(position):
                message = "a symbol table cannot hold a cloze; use the attribute drill instead"
                self.report.error(atom.line, message)
            for number in numbers:
                found.setdefault(number, atom.line)
        return html

    def _prepared(self, math: Math) -> Math:
        try:
            tex = prepare(math.tex, self.macros)
        except TexError as fault:
            self.has_broken_tex = True
            message = f"in the formula '{excerpt(math.tex)}': {fault.message}"
            self.report.error(math.line + min(fault.lines_before, math.tex.count("\n")), message)
            return math
        for pitfall in pitfalls(math.tex, tex):
            self.report.warning(math.line, pitfall)
        return Math(tex, math.line, math.display)

    def _report_stray_clozes(self, attributes: Attributes) -> None:
        for name, lines in self.clozes.items():
            if lines and name not in ("title", "body"):
                self.report.error(
                    min(lines.values()),
                    f"a cloze cannot stand under {name.title()}; move it above the card's first "
                    "part, or put it in backticks to show it as typed",
                )
            elif lines and attributes.reverse:
                self.report.error(self.line, "a cloze note has no reverse card; remove 'reverse'")

    def _is_in_table(self, position: int) -> bool:
        return bool(self.tables) and any(position in inside for _, inside in self.tables)

    def _formulas(self, attributes: Attributes) -> tuple[tuple[Example, ...], CardMath]:
        atoms = [
            Math(clozes.as_shown(atom.tex), atom.line, atom.display)
            if isinstance(atom, Math) and clozes.OPEN in atom.tex
            else atom
            for atom in self.context.atoms
        ]
        formulas = {
            position: Formula(atom.tex, atom.line, atom.display)
            for position, atom in enumerate(atoms)
            if isinstance(atom, Math) and atom.tex.strip() and not self._is_in_table(position)
        }
        examples = []
        for unread, inside in self.tables:
            table = with_text(unread, atoms)
            above = [at for at, f in formulas.items() if f.display and at < inside.start]
            if not above or formulas[above[-1]].table:
                message = "this table needs a displayed formula of its own; put $$…$$ above it"
                self.report.error(table.header.line, message)
                continue
            owner = formulas[above[-1]]
            formulas[above[-1]] = Formula(owner.tex, owner.line, True, table)
            examples.append(Example(table, above[-1], list(formulas).index(above[-1])))
        math = CardMath(
            self.report.path,
            self.line,
            tuple(formulas.values()),
            attributes.tested,
            attributes.unchecked,
        )
        return tuple(examples), math
