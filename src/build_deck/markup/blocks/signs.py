"""Lines that start with a sign of Markdown's, yet are text: as markup they would lose it."""

import re

# `>95 %`, `>= 3` or `>$5`; with a space only if a quantity is all there is, as in `> 95 mmHg`.
COMPARISON = re.compile(
    r">(?:=? ?[$€£]|= ?)[-−]?\.?[0-9]|>= |>[-−]?\.?[0-9](?![0-9]*[.)][ \t])"
    r"|> (?![0-9]+\.[ \t]+\S)[-−$€£]?\.?[0-9][0-9.,]*+ ?(?:[^\s\d*_`\[$]\S{0,11})?[ \t]*$"
)
# `1989.`, `-` or `#`: a marker with nothing after it.
LONE_MARKER = re.compile(r"(?:[0-9]+[.)]|[-+*>#])[ \t]*$")
YEAR = re.compile(r"[0-9]{4}[.)][ \t]")  # `1989. That November…`
DOUBTFUL = re.compile(f">|{LONE_MARKER.pattern}|{YEAR.pattern}")  # no other line is in question


def is_text(line: str, next_line: str, next_is_indented: bool) -> bool:
    if line[0] == ">" and next_line.startswith(">") and not COMPARISON.match(next_line):
        return False
    if LONE_MARKER.match(line):
        marker = r"[0-9]+[.)]" if line[0].isdigit() else re.escape(line[0])
        has_sibling = line[0] != "#" and re.match(rf"{marker}[ \t]+\S", next_line)
        return not (has_sibling or (next_line and next_is_indented))
    return bool(COMPARISON.match(line) or (YEAR.match(line) and not YEAR.match(next_line)))
