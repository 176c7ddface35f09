"""Every idea that the coach can name."""

from dataclasses import dataclass

from rentz_desktop.i18n import tr


@dataclass(frozen=True, slots=True)
class Idea:
    """An idea of good play. Its texts are English, and are translated where they are shown."""

    id: str
    name: str
    lesson: str


IDEAS = {
    idea.id: idea
    for idea in (
        Idea(
            "stay-under",
            tr("Stay under"),
            tr("A card below the highest one on the table cannot take the trick."),
        ),
    )
}
