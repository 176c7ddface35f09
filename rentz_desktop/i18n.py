"""The marker for texts that are translated, in code that does not import Qt."""


def tr(text: str) -> str:
    """Mark a text for translation. The user interface translates it when it shows the text."""
    return text
