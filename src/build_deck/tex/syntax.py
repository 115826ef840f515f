"""Refuse the TeX that Anki would show in red or as raw source, and nothing that it typesets."""

import re
from operator import length_hint

from build_deck import limits
from build_deck.diagnostics import suggestion
from build_deck.tex.literals import DIMENSIONED, check_literals
from build_deck.tex.tokens import TexError
from build_deck.tex.vocabulary import COMMANDS, DELIMITERS, ENVIRONMENTS, argument_count

PLAIN_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|\S", re.S)
TOKEN = re.compile(rf"\\verb\s*([^a-zA-Z\s]).*?\1|{PLAIN_TOKEN.pattern}", re.S)
STRUCTURE = frozenset("{}^_'&#\\")
SIZERS = {f"\\{size}{side}" for size in ("big", "Big", "bigg", "Bigg") for side in ("", *"lmr")}
ALIGNING = {"\\array", "\\cases", "\\eqalign", "\\eqalignno", "\\leqalignno", "\\matrix"}
ALIGNING |= {"\\pmatrix", "\\substack", "\\displaylines"}
INFIX = {"\\over", "\\atop", "\\choose"}
SYMBOLS = {name for name, signature in COMMANDS.items() if not signature} - INFIX - {"\\\\"}
NO_SCRIPT = {"", "^", "_", "'", "&", "\\\\", "}", "\\right", "\\end"}
STARRED = {"\\operatorname", "\\tag", "\\hspace"}
COLORS = {"\\color", "\\textcolor", "\\colorbox", "\\fcolorbox"}
# After one of these, MathJax knows commands that its tables do not list.
EXTENDING = re.compile(r"\\(?:require|(?:re)?newenvironment|DeclarePaired|Newextarrow)")
SPELLINGS = {
    "\\mathds": "\\mathbb",
    "\\bold": "\\mathbf",
    "\\infin": "\\infty",
    "\\part": "\\partial",
    **{f"\\{name}": name[0] for name in ("Alpha", "Beta", "Epsilon", "Kappa", "Mu", "Nu", "Tau")},
    **{f"\\{letter}": f"\\mathbb{{{letter}}}" for letter in "CENQZ"},
    "\\norm": "\\lVert … \\rVert",
    "\\abs": "\\lvert … \\rvert",
    "\\llbracket": "[\\![",
    "\\rrbracket": "]\\!]",
}
UNCLOSED = {
    "}": "a { is never closed; add }",
    "]": "an optional [argument is never closed; add ]",
    "\\right": "\\left has no \\right in its group or cell; add one, or \\right. for none",
    "\\end": "\\begin has no \\end; add one",
}
UNOPENED = {
    "}": "a } has no {; remove it, or write \\} for a brace",
    "\\right": "\\right has no \\left in its group or cell; add one, or \\left. for none",
    "\\end": "\\end has no \\begin; add one",
}


def check_syntax(tex: str) -> None:
    _Checker(tex).group("", aligned=False)
    check_literals(tex)


class _Checker:
    def __init__(self, tex: str) -> None:
        self.tex = tex
        self.tokens = (
            [t[0] for t in TOKEN.finditer(tex)] if "\\verb" in tex else PLAIN_TOKEN.findall(tex)
        )
        self.unread = iter(self.tokens)
        self.depth = 0
        self.environments = 0
        self.is_extended = bool(EXTENDING.search(tex))

    @property
    def at(self) -> int:
        """How many tokens are read."""
        return len(self.tokens) - length_hint(self.unread)

    def fault(self, message: str, at: int | None = None) -> TexError:
        starts = [found.start() for found in TOKEN.finditer(self.tex)]
        offset = starts[max(self.at - 1, 0) if at is None else at] if starts else 0
        return TexError(message, self.tex.count("\n", 0, offset))

    def peek(self) -> str:
        return self.tokens[self.at] if self.at < len(self.tokens) else ""

    def take(self) -> str:
        return next(self.unread, "")

    def descend(self) -> None:
        self.depth += 1
        if self.depth > limits.NESTING:
            raise self.fault(f"groups are nested more than {limits.NESTING} deep; flatten them")

    def group(self, closer: str, aligned: bool) -> None:
        opened_at = max(self.at - 1, 0)
        self.descend()
        scripts = ""  # those that the current base already has
        has_fraction = False
        for token in self.unread:
            if token == closer:
                break
            if token[0] not in STRUCTURE or token in SYMBOLS:
                scripts = ""
            elif token in ("^", "_", "'"):
                scripts = self.script(token, scripts)
            elif token in UNOPENED and not (self.is_extended and token == "\\end"):
                if closer and token != "\\right":
                    raise self.fault(UNCLOSED[closer], opened_at)
                raise self.fault(UNOPENED[token])
            elif closer == "\\right" and self.environments and token == "&":
                raise self.fault(UNCLOSED[closer], opened_at)
            elif token == "&" and not (aligned or self.is_extended):
                raise self.fault(
                    "& stands outside an environment's cells; write \\& for 'and', or < for &lt;"
                )
            elif token == "\\middle" and closer != "\\right":
                raise self.fault("\\middle stands outside \\left … \\right; write \\mid or \\big")
            elif token in INFIX and has_fraction:
                raise self.fault(f"{token} follows another in one group; write \\frac{{…}}{{…}}")
            else:
                has_fraction = token in INFIX or (
                    has_fraction and token not in ("&", "\\\\", "\\cr")
                )
                self.refuse_misplaced(token, aligned)
                self.item(token)
                scripts = scripts if token in ("\\limits", "\\nolimits") else ""
        else:
            if closer:
                raise self.fault(UNCLOSED[closer], opened_at)
        self.depth -= 1

    def refuse_misplaced(self, token: str, aligned: bool) -> None:
        before = self.tokens[self.at - 2] if self.at > 1 else "{"
        if token == "\\hline" and not (aligned or self.is_extended):
            raise self.fault("\\hline stands outside an array; write \\overline{…} for a bar")
        if token == "\\limits" and (before == "{" or before.isalpha()) and not self.has_scripts():
            raise self.fault("\\limits needs an operator before it, such as \\sum or \\mathop{…}")
        if token == "\\tag" and self.tex.count("\\tag{") > 1 + self.tokens.count("\\\\"):
            raise self.fault("one line has two \\tag; keep one")

    def has_scripts(self) -> bool:
        return self.at > 2 and self.tokens[self.at - 3] in ("^", "_")

    def script(self, token: str, scripts: str) -> str:
        if scripts and (token in scripts.replace("'", "") or (token == "'" and "^" in scripts)):
            kind = "subscripts" if token == "_" else "superscripts"
            raise self.fault(f"two {kind} stand on one symbol; group them with braces")
        if token != "'":
            if (first := self.take()) in NO_SCRIPT:
                raise self.fault(f"nothing follows {token}; add the script in braces")
            if first[0] in STRUCTURE:
                self.item(first)
        return scripts + token

    def item(self, token: str) -> None:
        if token == "{":
            self.group("}", aligned=False)
        elif token == "#" and not self.is_extended:
            raise self.fault("# is special in TeX; write \\# for the sign")
        elif token == "\\begin":
            self.environment()
        elif token == "\\left":
            self.delimiter(token)
            self.group("\\right", aligned=False)
            self.delimiter("\\right")
        elif token in SIZERS or token == "\\middle":
            self.delimiter(token)
        elif token[0] == "\\" and token not in DIMENSIONED:
            self.command(token)

    def delimiter(self, owner: str) -> None:
        if self.peek() == "{" and owner in SIZERS:
            self.raw_argument(owner)
        elif self.take() not in DELIMITERS:
            raise self.fault(f"{owner} needs a delimiter after it, such as (, \\{{ or . for none")

    def signature(self, name: str) -> str:
        if name in COMMANDS:
            return COMMANDS[name]
        if self.is_extended or re.match(r"\\verb[^a-zA-Z]", name):
            return ""
        if not name[1:].isalpha():
            raise self.fault(f"Anki's MathJax has no command {name}; remove the backslash")
        if name in SPELLINGS:
            advice = f"write {SPELLINGS[name]}, or define it"
        elif meant := suggestion(name, COMMANDS, cutoff=0.75):
            advice = f"did you mean {meant}? If not, define it"
        else:
            advice = "define it"
        raise self.fault(
            f"Anki's MathJax has no command {name}; {advice} under macros in deck.yaml"
        )

    def command(self, name: str) -> None:
        signature = self.signature(name)
        if name in STARRED and self.peek() == "*":
            self.take()
        if name in COLORS or name in ("\\cfrac", "\\enclose"):
            signature = "o" + signature
        self.arguments(name, signature)

    def arguments(self, owner: str, signature: str) -> None:
        for kind in signature:
            if kind == "o":
                if self.peek() == "[":
                    self.skip_optional(owner)
            elif kind == "m":
                self.math_argument(owner)
            elif kind == "r":
                self.raw_argument(owner)
                if owner == "\\enclose":
                    self.arguments(owner, "o")

    def skip_optional(self, owner: str) -> None:
        self.take()
        if owner in ("\\sqrt", "\\xrightarrow", "\\xleftarrow"):
            self.group("]", aligned=False)
            return
        while (token := self.take()) != "]":
            if not token:
                raise self.fault(UNCLOSED["]"])

    def first_of_argument(self, owner: str) -> str:
        if (token := self.take()) in ("", "}"):
            raise self.fault(f"{owner} lacks an argument; add it in braces")
        return token

    def math_argument(self, owner: str) -> None:
        token = self.first_of_argument(owner)
        if token == "{":
            self.group("}", aligned=owner in ALIGNING)
        elif (owner, token) == ("\\sqrt", "\\frac"):
            self.descend()
            self.command(token)
            self.depth -= 1
        elif owner in ("\\pmod", "\\pod") and argument_count(token) == 1:
            pass  # the command takes the closing bracket for its argument
        elif argument_count(token) or token in ("^", "_", "&", "\\left", "\\begin", *UNOPENED):
            raise self.fault(f"the argument of {owner} needs braces: {owner}{{…}}")
        else:
            self.item(token)

    def raw_argument(self, owner: str) -> str:
        start = self.at
        open_braces = int(self.first_of_argument(owner) == "{")
        while open_braces:
            token = self.take()
            if not token:
                raise self.fault(UNCLOSED["}"], start)
            open_braces += (token == "{") - (token == "}")
            if open_braces > limits.NESTING:
                raise self.fault(f"groups are nested more than {limits.NESTING} deep; flatten them")
        inside = self.tokens[start + 1 : self.at - 1]
        if owner.startswith(("\\text", "\\mbox")) and inside.count("$") % 2:
            raise self.fault(f"a $ in {owner} is never closed; write \\$ for a dollar")
        return "".join(inside)

    def environment(self) -> None:
        name = self.raw_argument("\\begin")
        if name not in ENVIRONMENTS:
            if self.is_extended:
                return
            advice = suggestion(name, ENVIRONMENTS) or "aligned, cases or bmatrix"
            raise self.fault(f"Anki's MathJax has no environment '{name}'; use {advice}")
        self.arguments(f"\\begin{{{name}}}", ENVIRONMENTS[name])
        if self.is_extended:
            return
        self.environments += 1
        self.group("\\end", aligned=True)
        self.environments -= 1
        if (ending := self.raw_argument("\\end")) != name:
            raise self.fault(f"\\begin{{{name}}} ends with \\end{{{ending}}}; make them the same")
