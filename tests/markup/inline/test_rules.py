import pytest

from build_deck.markup.inline.rules import ADDRESSES, ANY_SIGN, RULES, _syntax, has_address


@pytest.mark.parametrize("rule", [*RULES, *ADDRESSES], ids=lambda rule: rule.name)
def test_each_rule_is_the_first_to_match_its_example(rule):
    assert has_address(rule.example) or ANY_SIGN.search(rule.example)
    for is_html in {False, rule.in_html}:
        syntax = _syntax(is_html, rule in ADDRESSES and has_address(rule.example))
        skipped = syntax.plain.match(rule.example).end()
        assert syntax.pattern.search(rule.example, skipped).lastgroup == rule.name
