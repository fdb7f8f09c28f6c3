"""Paint a plot as SVG for browsers, Moodle and print.

It has no ids, style sheet or links, so that any number of them can share a page. Every series
differs in shape or dashes as well as in colour.
"""

from html import escape
from typing import NamedTuple

from tutor.i18n import Locale
from tutor.plots.description import Curve, Plot, Points
from tutor.plots.geometry import (
    LARGEST,
    Range,
    numbered_curves,
    one_line,
    ranges,
    steps,
    visible_pieces,
)

WIDTH, HEIGHT = 480, 300
# The width of an average letter, and the height of a line, in the 12 px font.
LETTER, LINE = 6.8, 17
MARGIN = 0.05
MANY_POINTS = 400

INK, GRID = "#222", "#e4e4e4"
FITS = (
    ("#0060a8", "none"),
    ("#c24e00", "9 4"),
    ("#007a58", "2 3"),
    ("#a03c82", "10 3 2 3"),
    ("#7a6400", "4 4"),
    ("#222", "16 4"),
)
STROKES = {
    "guide": 'stroke="#666" stroke-dasharray="4 3"',
    "band": 'stroke="#0060a8" stroke-width="1.2" stroke-dasharray="1.5 2.5"',
    "residual": 'stroke="#b3261e"',
    "area": 'stroke="#0060a8"',
    "interval": 'stroke="#0060a8"',
    "miss": 'stroke="#b3261e" stroke-width="3"',
}
FILLS = {
    "other": f'fill="#fff" stroke="{INK}"',
    "data": f'fill="{INK}" fill-opacity=".72"',
    "marked": 'fill="#e8710a" stroke="#000"',
}


class _Axis(NamedTuple):
    shown: Range
    start: float
    end: float

    def pixel(self, value: float) -> float:
        low, high = self.shown
        return self.start + (value - low) / (high - low) * (self.end - self.start)


def to_svg(plot: Plot, locale: Locale) -> str:
    x_range, y_range = ranges(plot)
    x_shown, y_shown = _widen(x_range), _widen(y_range)
    y_ticks = next(steps((y_shown[1] - y_shown[0]) / 7)).ticks(*y_shown, locale)
    left = round(30 + LETTER * max((len(text) for _, text in y_ticks), default=0))
    legend, legend_height = _legend(plot, left, HEIGHT + 8)
    height = HEIGHT + legend_height
    across = _Axis(x_shown, left, WIDTH - 16)
    up = _Axis(y_shown, HEIGHT - 42, 30 if plot.title else 10)
    name = _escaped(plot.title or f"{plot.y_label} / {plot.x_label}", 200)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{name}" font-size="12" '
        'font-family="Helvetica, Arial, DejaVu Sans, Libertinus Serif, sans-serif" '
        f'fill="{INK}"><rect width="{WIDTH}" height="{height}" fill="#fff"/>',
        _axes(across, up, _x_ticks(across, locale), y_ticks),
        _labels(plot, across, up),
    ]
    many = sum(len(points.x) for points in plot.points) > MANY_POINTS
    curves = [_curve(curve, number, across, up) for curve, number in numbered_curves(plot)]
    points = [
        _points(series, across, up, many)
        for style in FILLS
        for series in plot.points
        if series.style == style
    ]
    return "".join([*parts, *(points + curves if many else curves + points), legend, "</svg>"])


def _widen(shown: Range) -> Range:
    margin = (shown[1] - shown[0]) * MARGIN
    return shown[0] - margin, shown[1] + margin


def _escaped(label: str, longest: int) -> str:
    text = one_line(label)
    return escape(text if len(text) <= longest else text[: longest - 1] + "…")


def _x_ticks(across: _Axis, locale: Locale) -> list[tuple[float, str]]:
    low, high = across.shown
    for step in steps((high - low) / 9):
        ticks = step.ticks(low, high, locale)
        room = step.size / (high - low) * (across.end - across.start)
        if all(LETTER * (len(text) + 2) <= room for _, text in ticks):
            return ticks
    return []


def _axes(
    across: _Axis, up: _Axis, x_ticks: list[tuple[float, str]], y_ticks: list[tuple[float, str]]
) -> str:
    left, right, bottom, top = across.start, across.end, up.start, up.end
    grid, marks, x_texts, y_texts = "", "", "", ""
    for value, text in x_ticks:
        x = across.pixel(value)
        grid += f"M{x:.1f} {top}V{bottom}"
        marks += f"M{x:.1f} {bottom}v4"
        middle = min(x, WIDTH - LETTER * len(text) / 2)
        x_texts += f'<text x="{middle:.1f}" y="{bottom + 17}">{text}</text>'
    for value, text in y_ticks:
        y = up.pixel(value)
        grid += f"M{left} {y:.1f}H{right}"
        marks += f"M{left} {y:.1f}h-4"
        y_texts += f'<text x="{left - 7}" y="{y + 4:.1f}">{text}</text>'
    return (
        f'<path d="{grid}" fill="none" stroke="{GRID}"/>'
        f'<path d="M{left} {top}V{bottom}H{right}{marks}" fill="none" stroke="{INK}"/>'
        f'<g text-anchor="middle">{x_texts}</g><g text-anchor="end">{y_texts}</g>'
    )


def _labels(plot: Plot, across: _Axis, up: _Axis) -> str:
    middle = (across.start + across.end) / 2
    title = f'<text x="{middle}" y="19" font-weight="bold">{_escaped(plot.title, 56)}</text>'
    return (
        f'<g text-anchor="middle">{title if plot.title else ""}'
        f'<text x="{middle}" y="{HEIGHT - 7}">{_escaped(plot.x_label, 62)}</text>'
        f'<text transform="translate(14 {HEIGHT / 2 - 8}) rotate(-90)">'
        f"{_escaped(plot.y_label, 46)}</text></g>"
    )


def _stroke(curve: Curve, number: int) -> str:
    if curve.style != "fit":
        return STROKES[curve.style]
    colour, dashes = FITS[number % len(FITS)]
    return f'stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}"'


def _curve(curve: Curve, number: int, across: _Axis, up: _Axis) -> str:
    if curve.style == "area":
        return _area(curve, across, up)
    moves, last = [], ""
    for (x0, y0), (x1, y1) in visible_pieces(curve, across.shown, up.shown):
        start = f"{across.pixel(x0):.1f} {up.pixel(y0):.1f}"
        end = f"{across.pixel(x1):.1f} {up.pixel(y1):.1f}"
        if start != end:
            moves.append(f"L{end}" if start == last else f"M{start}L{end}")
            last = end
    return f'<path d="{"".join(moves)}" fill="none" {_stroke(curve, number)}/>' if moves else ""


def _area(curve: Curve, across: _Axis, up: _Axis) -> str:
    def height(y: float) -> str:
        return f"{up.pixel(min(max(y, 0, up.shown[0]), up.shown[1])):.1f}"

    strips = "".join(
        f"M{across.pixel(x0):.1f} {height(0)}V{height(y0)}"
        f"L{across.pixel(x1):.1f} {height(y1)}V{height(0)}z"
        for (x0, y0), (x1, y1) in visible_pieces(curve, across.shown, (-LARGEST, LARGEST))
    )
    return f'<path d="{strips}" fill="#0060a8" fill-opacity=".35"/>' if strips else ""


def _sign(style: str, x: float, y: float, radius: float = 3.5) -> str:
    if style == "marked":
        return f'<path d="M{x:.1f} {y - 6.5:.1f}l6.5 6.5l-6.5 6.5l-6.5 -6.5z"/>'
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}"/>'


def _points(points: Points, across: _Axis, up: _Axis, many: bool) -> str:
    (left, right), (bottom, top) = across.shown, up.shown
    pixels = [
        (across.pixel(x), up.pixel(y))
        for x, y in zip(points.x, points.y, strict=True)
        if left <= x <= right and bottom <= y <= top
    ]
    if many:
        # One sign for each small square bounds the file's size.
        pixels = list({(x // 3, y // 3): (x, y) for x, y in pixels}.values())
    signs = "".join(_sign(points.style, x, y, 1.5 if many else 3.5) for x, y in pixels)
    return f"<g {FILLS[points.style]}>{signs}</g>"


def _legend(plot: Plot, left: float, top: float) -> tuple[str, int]:
    """The legend, and the height that it takes."""
    samples: dict[tuple[str, str], None] = {}
    for points in plot.points:
        if points.label:
            samples[points.label, f"<g {FILLS[points.style]}>{_sign(points.style, 14, 0)}</g>"] = (
                None
            )
    for curve, number in numbered_curves(plot):
        if curve.label:
            samples[curve.label, f'<path d="M0 0h28" {_stroke(curve, number)}/>'] = None
    entries: list[str] = []
    x, line = left, 0
    for label, sample in samples:
        needed = 44 + LETTER * min(len(label), 54)
        if entries and x + needed > WIDTH:
            x, line = left, line + 1
        entries.append(
            f'<g transform="translate({x:.0f} {top + LINE * line})">{sample}'
            f'<text x="33" y="4">{_escaped(label, 54)}</text></g>'
        )
        x += needed
    return "".join(entries), LINE * (line + 1) + 4 if entries else 0
