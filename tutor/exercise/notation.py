"""Write a formula as a textbook would, with symbols or with numbers."""

from collections.abc import Callable, Iterable

from tutor.exercise.syntax import PRECEDENCE, Call, Expr, Name, Number
from tutor.i18n import Locale, Rounded
from tutor.stats.rounding import fewest_decimals

ATOM = 10
_SIGNS = {
    "+": " + ", "-": " − ", "*": " · ", "/": " / ", "<": " < ", "<=": " ≤ ", ">": " > ",
    ">=": " ≥ ", "==": " = ", "!=": " ≠ ", "and": " ∧ ", "or": " ∨ ",
}  # fmt: skip
_NAMES = {
    "log": "ln", "t_quantile": "t", "chi2_quantile": "χ²", "normal_cdf": "Φ",
    "normal_quantile": "Φ⁻¹", "count": "#", "lower": "min", "upper": "max", "sign": "sgn",
}  # fmt: skip
Piece = tuple[str, int]
"""Text, and how tightly it holds together."""


def number_piece(text: str) -> Piece:
    return text, 0 if text.startswith("-") else PRECEDENCE["*"] if "e" in text else ATOM


def symbol_piece(text: str) -> Piece:
    """A symbol such as `1 − R²` needs brackets in a formula, and `s²` does under a power."""
    return text, 0 if " − " in text else PRECEDENCE["^"] if text.endswith("²") else ATOM


def write_formula(tree: Expr, locale: Locale, replace: Callable[[Expr], Piece | None]) -> str:
    """`replace` gives the text of each name, and of any other part that it wants to."""
    return _Notation(locale, replace).write(tree)[0]


class _Notation:
    def __init__(self, locale: Locale, replace: Callable[[Expr], Piece | None]) -> None:
        self.locale, self.replace = locale, replace

    def within(self, part: Expr, tightness: int, leading: bool = False) -> str:
        text, own = self.write(part)
        if text.startswith("-"):
            return text if leading and (own >= tightness or " " not in text) else f"({text})"
        return text if own >= tightness else f"({text})"

    def series(self, parts: Iterable[Expr]) -> str:
        return self.locale.series([self.write(part)[0] for part in parts])

    def write(self, part: Expr) -> Piece:
        if replaced := self.replace(part):
            return replaced
        match part:
            case Number(value):
                return number_piece(self.locale.number(Rounded(value, fewest_decimals(value, 10))))
            case Name(name):
                return name, ATOM
            case Call(sign, (left, right)) if sign in _SIGNS:
                level = PRECEDENCE[sign]
                loose_right = sign in ("+", "and", "or")
                written = (
                    self.within(left, level, True),
                    self.within(right, level + (not loose_right)),
                )
                return _SIGNS[sign].join(written), level
            case Call("^", (base, Number(2 | 3 as power))):
                return self.within(base, ATOM) + "²³"[int(power) - 2], PRECEDENCE["^"]
            case Call("^", (base, exponent)):
                return f"{self.within(base, ATOM)}^{self.within(exponent, ATOM)}", PRECEDENCE["^"]
            case Call("neg" | "not" as sign, (operand,)):
                return ("-" if sign == "neg" else "¬") + self.within(operand, PRECEDENCE["^"]), 0
            case Call("sqrt", (operand,)):
                return f"√{self.within(operand, ATOM)}", PRECEDENCE["^"]
            case Call("abs", (operand,)):
                return f"|{self.write(operand)[0]}|", ATOM
            case Call("sum", (terms,)):
                return f"Σ{self.within(terms, PRECEDENCE['*'])}", PRECEDENCE["*"]
            case Call("only", (column, _)):
                return self.write(column)
            case Call("[]", (column, row)):
                return f"{self.within(column, ATOM)}[{self.write(row)[0]}]", ATOM
            case Call("plus_minus", (centre, margin)):
                return f"{self.write(centre)[0]} ± {self.within(margin, PRECEDENCE['*'])}", 0
            case Call("interval", limits):
                return f"[{self.series(limits)}]", ATOM
            case Call("t_tail" | "f_tail" as name, (value, *degrees)):
                law = f"{name[0].upper()}({self.series(degrees)})"
                return f"P({law} > {self.write(value)[0]})", ATOM
        assert isinstance(part, Call)
        return f"{_NAMES.get(part.function, part.function)}({self.series(part.arguments)})", ATOM
