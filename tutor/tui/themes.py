"""The two looks. Style with their variables, such as `$primary`, and never with fixed colours."""

from textual.theme import Theme


def _variables(muted: str, rule: str, highlight: str, primary: str, ink: str) -> dict[str, str]:
    return {
        "text-muted": muted,
        "border": primary,
        "border-blurred": rule,
        "block-cursor-background": highlight,
        "block-cursor-foreground": ink,
        "block-cursor-text-style": "bold",
        "block-cursor-blurred-background": highlight,
        "block-cursor-blurred-foreground": ink,
        "input-selection-background": highlight,
        "scrollbar": muted,
        "scrollbar-hover": primary,
        "scrollbar-active": primary,
        "scrollbar-background": rule,
        "scrollbar-background-hover": rule,
        "scrollbar-background-active": rule,
    }


DARK = Theme(
    name="dark",
    dark=True,
    primary="#7cb7ff",
    secondary="#c3a6ff",
    accent="#ffb86b",
    success="#7fd99a",
    warning="#f2cf6b",
    error="#ff8f8f",
    foreground="#dfe4ee",
    background="#14171f",
    surface="#1d222e",
    panel="#272e3e",
    variables=_variables("#929cb3", "#3a4359", "#2f4468", "#7cb7ff", "#ffffff"),
)
LIGHT = Theme(
    name="light",
    dark=False,
    primary="#1c5bb8",
    secondary="#6f42b5",
    accent="#a84c00",
    success="#19703a",
    warning="#835f00",
    error="#b92632",
    foreground="#20242e",
    background="#fcfbf7",
    surface="#f2f0e9",
    panel="#e5e2d8",
    variables=_variables("#5f6675", "#c9c6bb", "#d2e1f8", "#1c5bb8", "#10131a"),
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}
