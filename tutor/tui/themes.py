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


# Backgrounds are nearly grey: a terminal with 256 colours would turn a stronger tint garish.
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
    background="#17181c",
    surface="#22242a",
    panel="#2f323b",
    variables=_variables("#9ba0ae", "#444956", "#324c7a", "#7cb7ff", "#ffffff"),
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
    surface="#f0efec",
    panel="#e2e0db",
    variables=_variables("#5f6675", "#c9c6bb", "#d2e1f8", "#1c5bb8", "#10131a"),
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}
