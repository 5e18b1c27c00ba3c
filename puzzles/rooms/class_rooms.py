"""What is different in a class's room: who may come in, and who sees the scores."""

from django.utils.translation import gettext as _

from accounts.models import Player, Pupil
from accounts.models.groups import LONGEST_NICKNAME
from puzzles.rooms.models import Room
from wordgames.web.errors import Refused


def check_belongs(room: Room, player: Player | None) -> None:
    """A class's room is for that class and its teacher alone, and a pupil has no other."""
    if player and player.is_pupil:
        if not (room.school_class_id and _pupil(room, player)):
            raise Refused(403, _("A pupil can join only their own teacher’s room."))
    elif room.school_class and not (player and player.user_id == room.school_class.teacher_id):
        raise Refused(403, _("That room is for one class. Log in with your card first."))


def nickname_of(room: Room, player: Player) -> str:
    """A pupil's is their name. A long one keeps its end, which may be what tells two apart."""
    if not (pupil := _pupil(room, player)):
        return _("Teacher")
    half = LONGEST_NICKNAME // 2
    is_long = len(pupil.name) > LONGEST_NICKNAME
    return f"{pupil.name[:half]}…{pupil.name[1 - half :]}" if is_long else pupil.name


def hides_scores(room: Room) -> bool:
    return bool(room.school_class and not room.school_class.shows_scores)


def _pupil(room: Room, player: Player) -> Pupil | None:
    return Pupil.objects.filter(player=player, school_class=room.school_class_id).first()
