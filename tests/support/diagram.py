"""The form that a diagram shows beside a node or an edge."""

from support.screen import Workbench


def enter(window: Workbench, name: str, text: str) -> None:
    """Types in the entry that has the focus, and applies it."""
    window.find(name, "text")
    window.keys("ctrl+a")
    window.screen.tool("xdotool", "type", "--", text)
    window.keys("Return")
