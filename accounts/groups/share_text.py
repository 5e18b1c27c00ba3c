"""A group's table as text for its chat. It has scores, and no word of any game."""

from django.conf import settings
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.groups.names import isolated
from accounts.groups.table import SeasonRow, Table

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def share_text(table: Table, name: str) -> str:
    day, this_week = date_format(table.day, _("l j F")), _("This week")
    lines = [f"{isolated(name)} · {day}"]
    for row in table.rows:
        scores = (
            f"{cell.game.full_name} {cell.figure}{' 👑' * cell.best}"
            for cell in row.cells
            if cell.result_id
        )
        if played := ", ".join(scores):
            lines.append(f"{isolated(row.person.name)}: {played}")
    if table.podium:
        lines.append(f"{this_week}: {' · '.join(map(_standing, table.podium))}")
    return "\n".join([*lines, settings.SITE_URL + reverse("group", args=[table.group.pk])])


def _standing(row: SeasonRow) -> str:
    return f"{MEDALS[row.place]} {isolated(row.person.name)} {row.total}"
