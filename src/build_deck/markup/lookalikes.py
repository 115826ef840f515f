"""Tell math from the prices, shell variables and escaped brackets that share its delimiters.

Each function gets the text between the delimiters, and the one character on either side of them.
"""

import re

TEX_SIGNS = re.compile(r"\\[a-zA-Z]|\^|_\{")
OTHER_OPENER = re.compile(
    r"<!--|(?<!\\)\\[(\[]|\\\\[)\]]|\]\((?:\w+:/|[\w./-]+\.(?:png|jpg|svg|py)\b)"
)
SHELL_VARIABLE = re.compile(r"(?:[A-Z_]{2,}|\{\w+\})[/:;._-][\w/:.-]*")
JOINED_NAME = re.compile(r"[\w{}()]+(?:[/:.、，]|->)")
# Letters of scripts that formulas are not written in: all from Cyrillic on, less math's own.
FOREIGN_LETTER = re.compile(r"(?![\u1d00-\u2bff\U0001d400-\U0001d7ff])(?=\w)[^\x00-\u03ff]")
SIGNS_OF_MATH = re.compile(r"[=+_<>|{*]|\\[a-zA-Z]|\^")
WORDS = re.compile(r"(?!(?:log|exp|sin|cos|tan|max|min|det)\b)\b[a-zA-Z]{2,},? [a-z]{3}|e\.g\.")
LINKING_WORD = re.compile(r" (?!(?:d[a-z]|ln|lg|log|exp|sin|cos|tan|mod|max|min) )[a-z]{2,}[ ,]")
NUMBERS = re.compile(r"-?[0-9.]+(?:, ?-?[0-9.]+)*")
WORD_IN_PADDED = re.compile(
    r"[a-z]{3}(?![a-z]{0,12}\()|\b(?:a[nst]|by|cd|i[fnst]|ls|o[fnr]|to|up|vs|USD)\b|[\n，。、]"
)


def is_prose(body: str) -> bool:
    if SIGNS_OF_MATH.search(body):
        return False
    return bool(WORDS.search(body) or FOREIGN_LETTER.search(body))


def _are_escaped_parentheses(body: str, before: str, after: str) -> bool:
    """Converters write `arrays \\(also called lists\\)` and `O\\(n\\)`."""
    is_call = _is_latin(before) and not after.isalpha() and re.fullmatch(r"[a-zA-Z0-9 ,]+", body)
    return bool(is_call) or is_prose(body)


def _are_escaped_brackets(body: str, before: str, after: str) -> bool:
    """Converters write `a\\[i-1\\]` and `see \\[1\\]` for brackets that are no link."""
    if (before in ("", "\n") and after in ("", "\n")) or TEX_SIGNS.search(body) or "=" in body:
        return False
    if before == "]" or (before.isascii() and before.isalnum()):
        return True
    is_label = re.fullmatch(r"[\w ,:'-]+", body) and re.search(r"[a-z]{3}", body)
    return bool(is_label or NUMBERS.fullmatch(body)) or is_prose(body)


ARE_ESCAPES = {"(": _are_escaped_parentheses, "[": _are_escaped_brackets}


def is_display(body: str, after: str) -> bool:
    """Not `($$) or ($$$)`, nor `$$ is the shell's id, and $$ stays so in a subshell`."""
    if "\n" in body or TEX_SIGNS.search(body):
        return True
    is_padded = body.startswith(" ") and body.endswith(" ") and after not in ("", "\n")
    return not (re.match(r"[),;] ", body) or (is_padded and is_prose(body)))


def is_formula(body: str, before: str, after: str) -> bool:
    """Whether the text between two single dollars is math, not the gap between two prices."""
    if OTHER_OPENER.search(body):
        return False
    if before.isalnum() and LINKING_WORD.match(body) and "\\" not in body:  # ^a$ or ^b$
        return False
    has_tex = bool(TEX_SIGNS.search(body))
    if not has_tex and _joins_two_names(body, before, after):
        return False
    if not has_tex and _joins_two_prices(body, before):
        return False
    if body[-1].isspace() or body[0].isspace():
        if (after.isalnum() and (after.isascii() or not has_tex)) or after in ("\\", "$"):
            return False
        return has_tex or _is_padded_formula(body)
    if has_tex and not body[0].isdigit():
        return True
    if after.isdigit() or (after.isalpha() and SHELL_VARIABLE.fullmatch(body)):
        return False
    if body[0].isdigit() and not has_tex:
        opens_next = after == "\\" or _is_latin(after)
        has_prose = re.search(r"\s[a-zA-Z]{2}|[^\x00-\x7f]", body)
        return not (body[-1] in '([{/:*_~"“–—' or (opens_next and has_prose))
    return True


def _is_latin(character: str) -> bool:
    return character.isascii() and character.isalpha()


def _joins_two_names(body: str, before: str, after: str) -> bool:
    """Whether each dollar belongs to a price or a variable of its own."""
    starts_name = _is_latin(after) or after in ("_", "{", "(")
    if starts_name and JOINED_NAME.fullmatch(body):  # $attrs/$listeners
        return True
    if starts_name and "=" not in body and FOREIGN_LETTER.search(body):  # $gt或$lt
        return True
    if body[0] == "_":
        return False
    is_suffix = before.isdigit() and not body[0].isalpha()  # 5$ or 10$
    is_accessor = before.isascii() and before.isalnum() and _is_latin(after)  # df$a + df$b
    return is_suffix or is_accessor or bool(re.match(r'[.,;)#] |[#@?*]"', body))  # ($), "$#"


def _joins_two_prices(body: str, before: str) -> bool:
    """`US$ 1 = R$ 5`, or `$5 or 10$`."""
    if not re.match(r" ?[0-9]", body):
        return False
    are_currencies = _is_latin(before) and before.isupper() and re.search(r"\b[A-Z]{1,3}$", body)
    return bool(are_currencies or (LINKING_WORD.search(body) and not SIGNS_OF_MATH.search(body)))


def _is_padded_formula(body: str) -> bool:
    """Only its looks tell `$ O(nk) $` from `$ 5 or $ 10`."""
    if not re.search(r"[a-zA-Z]{2}|[^\x00-\x7f]", body) and re.search("[a-zA-Z]", body):
        return not body[0].isdigit()
    inside = body.strip()
    is_whole = re.fullmatch(r"[\w(\[|](?:.*[\w)\]|!'])?", inside) and body[0] == " "
    return bool(is_whole) and not (WORD_IN_PADDED.search(body) or FOREIGN_LETTER.search(body))
