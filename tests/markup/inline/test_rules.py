import pytest

from build_deck.markup.inline.rules import ADDRESSES, RULES, _syntax, has_address


@pytest.mark.parametrize("rule", [*RULES, *ADDRESSES], ids=lambda rule: rule.name)
def test_each_rule_is_the_first_to_match_its_example(rule):
    for is_html in {False, rule.in_html}:
        syntax = _syntax(is_html, rule in ADDRESSES and has_address(rule.example))
        skipped = syntax.plain.match(rule.example).end()
        assert syntax.pattern.search(rule.example, skipped).lastgroup == rule.name
