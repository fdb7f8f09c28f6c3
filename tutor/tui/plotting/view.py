"""The widget that shows a plot at whatever size it is given."""

from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual.events import MouseEvent
from textual.strip import Strip
from textual.widget import Widget

from tutor.i18n import Locale
from tutor.plots.cells import Painting, painting
from tutor.plots.description import Plot
from tutor.plots.geometry import Spot
from tutor.plots.spans import STYLES


class PlotView(Widget):
    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"plot--{style}" for style in STYLES}
    DEFAULT_CSS = """
    PlotView {
        width: 1fr;
        height: 1fr;
        & > .plot--title { color: $foreground; text-style: bold; }
        & > .plot--label { color: $foreground; }
        & > .plot--axis { color: $foreground 40%; }
        & > .plot--tick { color: $text-muted; }
        & > .plot--data { color: $foreground; }
        & > .plot--marked { color: $accent; text-style: bold; }
        & > .plot--other { color: $text-muted; }
        & > .plot--guide { color: $foreground 50%; }
        & > .plot--band { color: $secondary; }
        & > .plot--residual { color: $error; }
        & > .plot--area { color: $primary; }
        & > .plot--interval { color: $primary; }
        & > .plot--miss { color: $error; }
        & > .plot--fit0 { color: $primary; text-style: bold; }
        & > .plot--fit1 { color: $accent; text-style: bold; }
        & > .plot--fit2 { color: $success; text-style: bold; }
        & > .plot--fit3 { color: $error; text-style: bold; }
        & > .plot--fit4 { color: $secondary; text-style: bold; }
        & > .plot--fit5 { color: $foreground; text-style: bold; }
    }
    """

    def __init__(
        self,
        plot: Plot | None,
        locale: Locale,
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.plot, self.locale = plot, locale
        self._painted: tuple[tuple[int, int], Painting] | None = None
        self._looks: dict[str, Style] = {}

    def show(self, plot: Plot | None, locale: Locale) -> None:
        """None leaves the widget blank."""
        if (plot, locale) != (self.plot, self.locale):
            self.plot, self.locale, self._painted = plot, locale, None
            self.refresh()

    def to_data(self, column: int, row: int) -> Spot | None:
        """The data's x and y at this cell of the content, or at the nearest one inside the axes."""
        painted = self._painting()
        return painted.frame.to_data(column, row) if painted else None

    def to_cell(self, x: float, y: float) -> tuple[int, int] | None:
        painted = self._painting()
        return painted.frame.to_cell(x, y) if painted else None

    def under(self, mouse: MouseEvent) -> Spot | None:
        return self.to_data(*(mouse.screen_offset - self.content_region.offset))

    def notify_style_update(self) -> None:
        self._looks.clear()
        super().notify_style_update()

    def render_line(self, y: int) -> Strip:
        painted = self._painting()
        if painted is None or y >= len(painted.rows):
            return Strip.blank(self.size.width, self._look(""))
        segments = [Segment(text, self._look(style)) for text, style in painted.rows[y]]
        return Strip(segments)

    def _look(self, style: str) -> Style:
        # Textual forgets these at every refresh, and they are slow to work out.
        if style not in self._looks:
            self._looks[style] = (
                self.get_component_rich_style(f"plot--{style}") if style else self.rich_style
            )
        return self._looks[style]

    def _painting(self) -> Painting | None:
        width, height = self.size
        if self.plot is None or width < 1 or height < 1:
            return None
        if self._painted is None or self._painted[0] != (width, height):
            self._painted = (width, height), painting(self.plot, width, height, self.locale)
        return self._painted[1]
