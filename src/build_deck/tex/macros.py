"""Expand macros at build time: Anki has none of a deck's, and would leak a card's into the next."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from build_deck import limits
from build_deck.tex.tokens import TexError, is_word, join, tokenize

COMMAND = re.compile(r"\\[a-zA-Z]+")
NEW_COMMAND = {"\\newcommand", "\\renewcommand", "\\providecommand"}
DEFINERS = NEW_COMMAND | {"\\def", "\\let", "\\DeclareMathOperator"}


class Macro(NamedTuple):
    body: str
    arguments: int
    default: str | None = None  # makes the first argument optional


def macro_from(body: str) -> Macro:
    return Macro(body, max(map(int, re.findall(r"(?<!\\)#([1-9])", body)), default=0))


BUILT_IN = {
    "\\argmax": macro_from(r"\operatorname*{arg\,max}"),
    "\\argmin": macro_from(r"\operatorname*{arg\,min}"),
    "\\bm": macro_from(r"\boldsymbol{#1}"),
    "\\mathbbm": macro_from(r"\mathbb{#1}"),
    "\\R": macro_from(r"\mathbb{R}"),
}


class Macros:
    """The macros of one card: the deck's, and those that its formulas have defined so far."""

    def __init__(self, of_deck: Mapping[str, Macro]) -> None:
        self.known = {**BUILT_IN, **of_deck}
        self._unread: list[str] = []  # in reverse, so that an expansion is pushed on the end

    def expand(self, tex: str) -> str:
        names = COMMAND.findall(tex)
        if self.known.keys().isdisjoint(names) and DEFINERS.isdisjoint(names):
            return tex
        self._unread = tokenize(tex)[::-1]
        done: list[str] = []
        expansions = 0
        while self._unread:
            token = self._unread.pop()
            if token in DEFINERS:
                self._define(token)
            elif token in self.known:
                expansions += 1
                self._unread += self._body(token)[::-1]
                if (
                    expansions > limits.MACRO_EXPANSIONS
                    or len(done) + len(self._unread) > limits.FORMULA_CHARACTERS
                ):
                    raise _runaway(token)
            else:
                done.append(token)
        return join(done)

    def _body(self, name: str) -> list[str]:
        macro = self.known[name]
        arguments = []
        if macro.default is not None:
            given = self._optional()
            arguments.append(tokenize(macro.default) if given is None else given)
        while len(arguments) < macro.arguments:
            arguments.append(self._argument(name))
        body: list[str] = []
        for number, piece in enumerate(re.split(r"(?<!\\)#([1-9])", macro.body)):
            if number % 2 and int(piece) > len(arguments):
                raise TexError(f"{name} uses #{piece}; declare it with [{piece}] after the name")
            body += arguments[int(piece) - 1] if number % 2 else tokenize(piece)
            if len(body) > limits.FORMULA_CHARACTERS:
                raise _runaway(name)
        return body

    def _peek(self) -> str:
        while self._unread and self._unread[-1].isspace():
            self._unread.pop()
        return self._unread[-1] if self._unread else ""

    def _argument(self, owner: str) -> list[str]:
        if self._peek() in ("", "}"):
            raise TexError(f"{owner} lacks an argument; add it in braces")
        first = self._unread.pop()
        return self._until("}", owner) if first == "{" else [first]

    def _optional(self) -> list[str] | None:
        if self._peek() != "[":
            return None
        return self._until("]", self._unread.pop())

    def _until(self, closer: str, owner: str) -> list[str]:
        tokens: list[str] = []
        depth = 0
        while self._unread:
            token = self._unread.pop()
            if token == closer and not depth:
                return tokens
            depth += (token == "{") - (token == "}")
            tokens.append(token)
        raise TexError(f"the argument after {owner} is never closed; add {closer}")

    def _define(self, definer: str) -> None:
        star = self._unread.pop() if self._peek() == "*" else ""
        name = join(self._argument(definer)).strip()
        if not name or not is_word(name):
            raise TexError(f"{definer} needs the name of a command, such as \\loss")
        if definer in NEW_COMMAND:
            count, default = join(self._optional() or ["0"]).strip(), self._optional()
            if not re.fullmatch("[0-9]", count):
                raise TexError(f"the number of arguments of {name} must be one digit")
            body = join(self._argument(definer))
            macro = Macro(body, int(count), None if default is None else join(default))
        elif definer == "\\def":
            parameters = ""
            while self._peek() not in ("{", ""):
                parameters += self._unread.pop()
            if not "#1#2#3#4#5#6#7#8#9".startswith(parameters):
                raise TexError(
                    "a \\def with delimited arguments would leak into other cards; use \\newcommand"
                )
            macro = Macro(join(self._argument(definer)), len(parameters) // 2)
        elif definer == "\\let":
            if self._peek() == "=":
                self._unread.pop()
            meaning = join(self._argument(definer))
            macro = self.known.get(meaning, Macro(meaning, 0))
        else:
            macro = Macro(f"\\operatorname{star}{{{join(self._argument(definer))}}}", 0)
        self.known[name] = macro


def _runaway(name: str) -> TexError:
    return TexError(
        f"{name} goes past the limit of {limits.MACRO_EXPANSIONS:,} expansions or "
        f"{limits.FORMULA_CHARACTERS:,} characters; see that no macro uses itself"
    )
