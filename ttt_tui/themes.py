"""The two themes: a night game, and a paper scorecard. Each is named as in the settings."""

from textual.theme import Theme

DARK = Theme(
    name="dark",
    dark=True,
    background="#0f1720",
    surface="#17222e",
    panel="#223142",
    foreground="#e6e1d3",
    primary="#6fb3e0",
    secondary="#8fa3b5",
    accent="#f2c14e",
    success="#7bc47f",
    warning="#f0a04b",
    error="#ef6f6c",
    variables={
        "rule": "#3a4d61",
        "block-cursor-background": "#f2c14e",
        "block-cursor-foreground": "#0f1720",
        "block-cursor-blurred-background": "#2c3e52",
        "footer-background": "#223142",
    },
)
LIGHT = Theme(
    name="light",
    dark=False,
    background="#faf6ea",
    surface="#f1ead6",
    panel="#e3d9bd",
    foreground="#22303c",
    primary="#1d5a8a",
    secondary="#5d6872",
    accent="#a8322a",
    success="#2c6e3a",
    warning="#975400",
    error="#b3261e",
    variables={
        "rule": "#bdb294",
        "block-cursor-background": "#1d5a8a",
        "block-cursor-foreground": "#faf6ea",
        "block-cursor-blurred-background": "#e3d9bd",
        "footer-background": "#e3d9bd",
    },
)
THEMES = (DARK, LIGHT)
