import pytest

from tutor.i18n import Locale, Rounded
from tutor.i18n.languages import find_language, system_language


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [
        (2.5, 0, "3"),
        (-2.675, 2, "-2,68"),
        (-0.001, 2, "0,00"),
        (12345.678, None, "12346"),
        (0.19821428, None, "0,1982"),
        (0.95, None, "0,95"),
        (3.4214e-9, None, "3,421e-9"),
    ],
)
def test_numbers_have_no_grouping_no_minus_zero_and_ties_away_from_zero(value, decimals, text):
    assert Locale.of("it").number(value, decimals) == text


def test_polish_has_three_plural_forms():
    words = [
        Locale.of("pl").fill("{n|stopień|stopnie|stopni}", {"n": n}) for n in (1, 2, 5, 12, 22)
    ]
    assert words == ["stopień", "stopnie", "stopni", "stopni", "stopnie"]


def test_templates_write_percentages_intervals_and_braces():
    fields = {"level": 0.95, "ci": (Rounded(0.1, 2), Rounded(0.26, 2)), "name": "a\x1b[31m{b}"}
    filled = Locale.of("nb").fill("{level%} {ci} {{x}} {name}", fields)
    assert filled == "95\u00a0% [0,10; 0,26] {x} a [31m{b}"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("no", "nb"),
        ("no_NO", "nb"),
        ("pt-BR", "pt"),
        ("it_IT.UTF-8", "it"),
        ("PL", "pl"),
        ("de", None),
    ],
)
def test_languages_go_by_many_names(name, code):
    assert find_language(name) == code


@pytest.mark.parametrize(("setting", "code"), [("pl_PL.UTF-8", "pl"), ("C", "en"), ("de_DE", "en")])
def test_the_systems_language_is_followed(monkeypatch, setting, code):
    monkeypatch.delenv("LANGUAGE")
    monkeypatch.setenv("LC_ALL", setting)
    assert system_language() == code
