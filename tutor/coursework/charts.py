"""The class report's bar charts, as inline SVG."""

from collections import Counter
from collections.abc import Sequence

from tutor.coursework.markup import escaped
from tutor.i18n import Locale, Rounded

BLUE = "#0060a8"
BINS = 10
BAR_WIDTH, BAR_HEIGHT = 200, 16
WIDTH, HEIGHT = 900, 220


def _svg(width: int, height: int, label: str, content: str) -> str:
    return (
        f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{escaped(label)}" font-size="14" text-anchor="middle">{content}</svg>'
    )


def swatch(colour: str) -> str:
    return _svg(12, 12, "", f'<rect width="12" height="12" rx="2" fill="{colour}"/>')


def bar(pieces: Sequence[tuple[str, int, str]], whole: int) -> str:
    """Each piece is a name, a count and a colour. The bar's full length stands for `whole`."""
    left, drawn, names = 0.0, "", []
    for name, count, colour in filter(lambda piece: piece[1], pieces):
        width = BAR_WIDTH * count / whole
        names.append(f"{name}: {count}")
        drawn += (
            f'<rect x="{left:.1f}" width="{width:.1f}" height="{BAR_HEIGHT}" fill="{colour}" '
            f'stroke="#fff"><title>{escaped(names[-1])}</title></rect>'
        )
        left += width
    track = f'<rect width="{BAR_WIDTH}" height="{BAR_HEIGHT}" fill="#f0f2f5"/>'
    return _svg(BAR_WIDTH, BAR_HEIGHT, "; ".join(names), track + drawn)


def histogram(shares: Sequence[float], label: str, locale: Locale) -> str:
    """Shares from 0 to 1, in tenths. A share on a boundary goes up, and 1 goes in the last."""
    counts = Counter(min(int(share * BINS + 1e-9), BINS - 1) for share in shares)
    left, floor, step = 30, HEIGHT - 26, (WIDTH - 60) / BINS
    drawn = f'<path d="M{left} {floor}H{WIDTH - left}" stroke="#566070"/>'
    for at, count in sorted(counts.items()):
        x, height = left + at * step, (floor - 22) * count / max(counts.values())
        drawn += (
            f'<rect x="{x + 2:.1f}" y="{floor - height:.1f}" width="{step - 4:.1f}" '
            f'height="{height:.1f}" fill="{BLUE}"/>'
            f'<text x="{x + step / 2:.1f}" y="{floor - height - 6:.1f}">{count}</text>'
        )
    for at in range(BINS + 1):
        tick = locale.percent(Rounded(at / BINS, 2))
        drawn += f'<text x="{left + at * step:.1f}" y="{HEIGHT - 6}" fill="#566070">{tick}</text>'
    return _svg(WIDTH, HEIGHT, label, drawn)
