"""What the converters of Markdown share: its files, and a piece of one as a part of a card."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from build_deck.diagnostics import Report, SourceError, excerpt
from build_deck.importers.cards import Card, Remark, Remarks, UnreadableSourceError
from build_deck.importers.escaping import masked
from build_deck.importers.media import Find, MediaFolder, stand_in
from build_deck.markup import comments
from build_deck.markup.blocks.document import hidden_in, parse_blocks
from build_deck.pipeline.images import ImageError, ImageFinder, Still
from build_deck.source.choice import Chooser
from build_deck.source.config import Config
from build_deck.source.front_matter import FrontMatter, split_front_matter
from build_deck.source.locate import Project, shown, text_of
from build_deck.source.text import decode, read_source

IMAGE = re.compile(
    r"!\[\[(?P<wiki>[^\[\]|\n]+?)(?:\\?\|[^\[\]\n]*)?\]\]"
    r"|!\[(?:[^\[\]]|\[[^\[\]]*\])*+\]\( *(?P<path><[^<>\n]+>|(?:[^()\n]|\([^()\n]*\))+?)"
    r"""(?: +(?:"[^"\n]*"|'[^'\n]*'|=[0-9x%]+))* *\)"""
    r"""|<img\b[^<>]*?\ssrc *= *(?P<src>"[^"<>]*"|'[^'<>]*'|[^\s<>]+)[^<>]*>""",
)
DEFINITION = re.compile(
    r"^ {0,3}\[(?:(\^[^\s\]]+)\]: *(.+(?:\n {2,}\S.*)*)"
    r"|([^\[\]\n]+)\]: *(\S*[./#]\S*(?: +\".*\")?) *$)",
    re.M,
)
COMMENT_OPENER = re.compile("%(?=%)|<(?=!--)")
REFERENCE = re.compile(r"(?<!\[)\[([^\[\]\n]+)\](?:\[(?!\^)([^\[\]\n]*)\])?(?![(\]])")


def text_in(path: Path, remarks: Remarks) -> str:
    report = Report(shown(path))
    try:
        text = decode(read_source(path), report)
    except SourceError as fault:
        raise UnreadableSourceError(f"line {fault.line}: {fault.message}") from None
    for found in report.found:
        remarks.on(f"{found.path}:{found.line}")(found.message.partition("; ")[0])
    return text if text.endswith("\n") else text + "\n"


def replaced(text: str, pattern: re.Pattern[str], by: Callable[[re.Match[str]], str]) -> str:
    """As `pattern.sub`, for the matches that start and end outside code and math."""
    mask = masked(text) if pattern.search(text) else text

    def outside(found: re.Match[str]) -> str:
        is_verbatim = "\x01" in mask[found.start()] + mask[found.end() - 1]
        return found[0] if is_verbatim else by(found)

    return pattern.sub(outside, text)


class Line(NamedTuple):
    """A line, but that a block of code or a formula over several lines counts as one."""

    number: int
    text: str
    mask: str  # the text with U+0001 for its code and math


def joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines)


class Folder:
    """The source, whose files are chosen and whose images are found as a build would."""

    def __init__(self, source: Path, media: MediaFolder, remarks: Remarks) -> None:
        source = source.absolute()
        self.media, self.remarks = media, remarks
        self.is_file = source.is_file()
        self.root = source.parent if self.is_file else source
        self.name = text_of(source.stem if self.is_file else source.resolve().name)
        self.chooser = Chooser(Project(self.root, source, self.is_file), Config(), media.root)
        self.in_vault = bool(self.chooser.vault(self.root))
        self.images = ImageFinder(self.chooser)

    def files(self, prepared: Callable[[str], str] = str) -> Iterator["File"]:
        paths, left_out = self.chooser.choose()
        for entry in left_out:
            self.remarks.on(shown(entry.path))(f"it is left out: {entry.reason}")
        for path in paths:
            try:
                yield File(self, path, prepared(text_in(path, self.remarks)))
            except UnreadableSourceError as fault:
                raise UnreadableSourceError(f"{shown(path)}, {fault}") from None

    def finder(self, folder: Path) -> Find:
        def find(source: str) -> Still:
            found = self.images.resolve(source, folder)
            if not isinstance(found, Still):
                raise ImageError(f"the script '{excerpt(source)}' is not copied")
            return found

        return find


class File:
    def __init__(self, folder: Folder, path: Path, text: str) -> None:
        self.folder, self.path, self.text = folder, path, text
        levels = () if folder.is_file else path.relative_to(folder.root).with_suffix("").parts
        self.subdeck = text_of("::".join(levels))
        self.matter = FrontMatter()
        self.definitions: dict[str, str] = {}

    def place(self, line: int) -> str:
        return f"{shown(self.path)}:{line}"

    def remark(self, line: int) -> Remark:
        return self.folder.remarks.on(self.place(line))

    def lines(self) -> list[Line]:
        """Without front matter and comments, and with links' definitions set aside."""
        text, report = self.text, Report("")
        try:
            self.matter, text = split_front_matter(text, report)
        except SourceError as fault:
            report.error(fault.line, fault.message)
        for found in report.found:
            self.remark(found.line)(f"in the front matter, {found.message.partition('; ')[0]}")
        text = replaced(self._without_comments(text), DEFINITION, self._set_aside)
        lines, number, position = [], 1, 0
        for mask in masked(text).split("\n"):
            line = text[position : position + len(mask)]
            if not line or comments.unmarked(line).strip() or not line.strip():
                kept = [at for at, sign in enumerate(line) if sign not in "\x01\x0e"]
                if len(kept) < len(line):
                    mask = "".join(mask[at] for at in kept)
                lines.append(Line(number, comments.unmarked(line), mask))
            number, position = number + 1 + line.count("\n"), position + len(line) + 1
        return lines

    def _without_comments(self, text: str) -> str:
        while True:
            try:
                cuts = hidden_in(text)
                break
            except SourceError as fault:
                text = self._without_opener(text.split("\n"), fault)
        line, counted = 1, 0
        for start, _, _ in cuts:
            line, counted = line + text.count("\n", counted, start), start
            is_schedule = text.startswith("<!--SR:", start)
            self.remark(line)(f"{'its review history' if is_schedule else 'a comment'} is left out")
        return comments.without(text, cuts) if cuts else text

    def _without_opener(self, lines: list[str], fault: SourceError) -> str:
        """An open comment is text, unless it starts its line or Obsidian reads it."""
        line = lines[fault.line - 1]
        typed = replaced(line, COMMENT_OPENER, lambda sign: f"&#{ord(sign[0])};")
        is_private = COMMENT_OPENER.match(line.lstrip()) or (self.folder.in_vault and "%%" in line)
        if is_private or typed == line:
            self.remark(fault.line)(f"the rest is left out: {fault.message}")
            return "\n".join(lines[: fault.line - 1])
        return "\n".join([*lines[: fault.line - 1], typed, *lines[fault.line :]])

    def _set_aside(self, found: re.Match[str]) -> str:
        label, content = found[1] or found[3], found[2] or found[4]
        self.definitions.setdefault(label.lower(), " ".join(content.split()))
        return "\n" * found[0].count("\n")

    def report_unused(self, lines: list[Line]) -> None:
        """Text that is on no card. Titles and rules are expected there."""
        if prose := [n for n in lines if not re.fullmatch(r"\s*(?:#+ .*|[-*_ ]*)", n.text)]:
            self.remark(prose[0].number)(f"this text is on no card: '{excerpt(joined(prose))}'")

    def card(self, line: int, front: str, answer: str = "", *, is_cloze: bool = False) -> Card:
        question = self.part(front, line)
        title, _, rest = question.partition("\n\n")
        title = title.strip()
        if "\n" in title or (is_cloze and rest) or not _is_paragraph(title):
            title, rest = "", question
        return Card(
            self.place(line), title, rest, self.part(answer, line),
            source=self.part(self.matter.source, line), subdeck=self.matter.deck or self.subdeck,
            tags=self.matter.tags, file=self.subdeck,
        )  # fmt: skip

    def part(self, markdown: str, line: int) -> str:
        """Able to stand in another file: with its own links, footnotes and images."""
        if self.definitions:
            markdown = replaced(markdown, REFERENCE, self._defined)
        markdown = replaced(markdown, IMAGE, lambda found: self._copied(found, self.remark(line)))
        return _with_low_headings(re.sub(r"\A\s*\n", "", markdown).rstrip())

    def _defined(self, found: re.Match[str]) -> str:
        label = (found[2] or found[1]).lower()
        if label not in self.definitions:
            return found[0]
        content = self.definitions[label]
        return f"^[{content}]" if label.startswith("^") else f"[{found[1]}]({content})"

    def _copied(self, image: re.Match[str], remark: Remark) -> str:
        group = image.lastgroup or ""
        source = image[group].strip("<>\"' ")
        if group == "wiki" and not re.search(r"\.(?!md)\w{2,4}$", source):
            remark(f"the embedded note '{source}' is only named; copy its text in")
            return image[0][1:]
        typed = f"[[{source}]]" if group == "wiki" else re.sub("^@/", "/", source)
        path = self.folder.media.copy(typed, self.folder.finder(self.path.parent), remark)
        if path == source or not path:
            return image[0] if path else stand_in(source)
        start, end = (at - image.start() for at in image.span(group))
        return image[0][:start] + (f'"{path}"' if group == "src" else path) + image[0][end:]


def _is_paragraph(line: str) -> bool:
    try:
        return [block.kind for block in parse_blocks(line).blocks] == ["paragraph"]
    except SourceError:
        return False


def _with_low_headings(markdown: str) -> str:
    """A higher one would start a card or a part."""
    if "#" not in markdown and "=" not in markdown:
        return markdown
    try:
        blocks = parse_blocks(markdown).blocks
    except SourceError:
        return markdown  # the trial of the card reports it
    lines = markdown.split("\n")
    for block in reversed(blocks):
        if block.kind == "heading" and block.number < 4:
            lines[block.line - 1 : block.end - 1] = [f"#### {' '.join(block.text.split())}"]
    return "\n".join(lines)
