"""What a room shows just now: on a player's page, on the big screen, and above a board."""

from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from puzzles.rooms import class_rooms, live, matches, seats, standings
from puzzles.rooms.models import Phase, Room, Seat, phase_at
from puzzles.rooms.standings import Row
from wordgames.web.family_mode import hidden_now
from wordgames.web.qr_codes import qr_code
from wordgames.web.tags import thousands

PAGE, SCREEN, LINE = "page", "screen", "line"
ON_THE_PODIUM = 3
MOST_NAMED = 3  # of those who share first place
_qr_code = lru_cache(maxsize=64)(qr_code)  # It is the slowest part of a lobby.


def stamp(version: int, begun: bool, over: bool) -> str:
    """Names a state of a room. It is the same for as long as nothing that shows has changed."""
    return f"{version}-{int(begun)}{int(over)}"


def _stamp_of(room: Room, now: datetime) -> str:
    begun, over = (bool(at and at <= now) for at in (room.starts_at, room.ends_at))
    return stamp(room.version, begun, over)


def context(room: Room, seat: Seat | None, view: str) -> dict[str, Any]:
    now, game, hidden = timezone.now(), live.of(room), hidden_now()
    phase = phase_at(now, room.starts_at, room.ends_at)
    seat = seat if seat and not seat.gone else None
    rows = standings.rows_of(room, hidden)
    ranked = standings.ranked(rows)
    here = [row for row in rows if not row.gone]
    host = seats.acting_host(room, list(room.seats.all())) if seat else None
    total = sum(row.score for row in ranked)
    is_private = class_rooms.hides_scores(room) and not (view == PAGE and seat and seat.is_host)
    if is_private:
        ranked = [row for row in ranked if view == PAGE and seat and row.seat_id == seat.pk]
    is_final = phase is Phase.RESULTS and room.board >= room.boards
    if phase is Phase.RESULTS:
        standings.add_words(room, ranked, hidden)
    link = settings.SITE_URL + reverse("room", args=[room.code])
    starts_at = room.starts_at or now
    go = matches.go_of(room, seat) if seat else None
    plays = bool(view == PAGE and seat and matches.has_a_go(room, seat, go))
    return {
        "room": room,
        "game": game,
        "view": view,
        "phase": phase.value,
        "stamp": _stamp_of(room, now),
        "seat": seat,
        "is_host": seat and (seat.is_host or seat == host),
        "host": next((row for row in here if host and row.seat_id == host.pk), None),
        "stands_in": host and not host.is_host,
        "here": here,
        "ranked": [(row, game.score_text(row.score)) for row in ranked],
        "podium": [
            (row, game.score_text(row.score))
            for row in ranked[:ON_THE_PODIUM]
            if row.score and not is_private
        ],
        "most": game.most(room) if room.board else 0,
        "top": max(1, ranked[0].score) if ranked else 1,
        "total": total,
        "total_text": game.score_text(total),
        "is_private": is_private,
        "is_final": is_final,
        "plays": plays,
        "is_late": seat and seat.joined_at > starts_at,
        "starts_in": _ms(starts_at - now),
        "ends_in": _ms(starts_at + timedelta(seconds=game.seconds) - now),
        "said": _said(room, phase, [] if is_private else ranked, seat, is_final),
        "link": link,
        "join_at": settings.SITE_URL.partition("://")[2] + reverse("enter-code").rstrip("/"),
        "qr": _qr_code(link) if phase is Phase.LOBBY else "",
    }


def _ms(span: timedelta) -> int:
    return max(-(-span // timedelta(milliseconds=1)), 0)


def line(room: Room, seat: Seat) -> SafeString:
    """Draws a player's place and who is ahead. Everyone asks every second, so it is no template."""
    now = timezone.now()
    phase = phase_at(now, room.starts_at, room.ends_at)
    ranked = standings.ranked(standings.rows_of(room, hidden_now()))
    together = ""
    if class_rooms.hides_scores(room):
        total = live.of(room).score_text(sum(row.score for row in ranked))
        ranked, together = [], _("The class has %(score)s") % {"score": total}
    own = next((row for row in ranked if row.seat_id == seat.pk), None)
    place = (
        _("Place %(place)s of %(count)s") % {"place": own.place, "count": len(ranked)}
        if own
        else ""
    )
    return format_html(
        '<p id="room-now" class="room-line" data-view="line" data-stamp="{}" data-turn="{}" '
        'data-phase="{}" data-said="{}"><b>{}</b> <span>{}</span></p>',
        _stamp_of(room, now),
        room.turn,
        phase,
        _lead(ranked, seat),
        place,
        _rival(own, ranked) if own else together,
    )


def _rival(own: Row, ranked: list[Row]) -> str:
    if ahead := [row for row in ranked if row.place < own.place]:
        gap = ahead[-1].score - own.score
        text = _("{name} is {gap} ahead") if gap else _("{name} got there first")
        name = format_html('<bdi translate="no">{}</bdi>', ahead[-1].name)
        return format_html(text, name=name, gap=thousands(gap))
    gap = min((own.score - row.score for row in ranked if row is not own), default=0)
    return _("You lead by %(gap)s") % {"gap": thousands(gap)} if gap else _("All level")


def _lead(ranked: list[Row], seat: Seat | None) -> str:
    """It holds no score, so that a screen reader hears it only when the lead changes."""
    if not (ranked and ranked[0].score):
        return ""
    if seat and ranked[0].seat_id == seat.pk:
        return _("You are in the lead.")
    return _("%(name)s is in the lead.") % {"name": ranked[0].name}


def _said(room: Room, phase: Phase, ranked: list[Row], seat: Seat | None, is_final: bool) -> str:
    if phase is Phase.COUNTDOWN:
        return _("Get ready. The board comes in five seconds.")
    if phase is not Phase.RESULTS:
        return _lead(ranked, seat)
    winners = [row.name for row in ranked if row.place == 1 and row.score][:MOST_NAMED]
    parts = [_("The match is over.") if is_final else _("The board is over.")]
    if winners:
        parts.append(_("First: %(names)s.") % {"names": get_text_list(list(winners), _("and"))})
    for own in (row for row in ranked if seat and row.seat_id == seat.pk):
        text = _("Your place is %(place)s of %(count)s, with %(score)s.")
        score = live.of(room).score_text(own.score)
        parts.append(text % {"place": own.place, "count": len(ranked), "score": score})
    return " ".join(parts)
