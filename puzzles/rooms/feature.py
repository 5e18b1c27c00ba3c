"""Rooms' entry in the registry of features."""

from typing import Any

from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from accounts import features
from accounts.models import Player, User
from puzzles.rooms import live, rooms, seats
from puzzles.rooms.models import CODE_LENGTH, Go, Room, Seat


class Rooms(features.Feature):
    code_length = CODE_LENGTH

    def address_for(self, code: str, visitor: str) -> str:
        return reverse("room", args=[rooms.find(code, visitor).code])

    def export(self, user: User) -> dict[str, Any]:
        own = Seat.objects.filter(player__user=user).order_by("pk")
        # A word's other cells say where it lies, and so are the board's.
        goes = Go.objects.filter(seat__in=own).order_by("pk").values_list("seat", "score", "words")
        played = [(seat, score, [each[0] for each in words]) for seat, score, words in goes]
        return {
            "rooms": [
                dict(
                    row,
                    boards=[
                        {"score": one[1], "words": one[2]} for one in played if one[0] == row["id"]
                    ],
                )
                for row in own.values(
                    "id", "nickname", "is_host", "joined_at", game=F("room__game")
                )
            ]
        }

    def merge(self, guest: Player, into: Player) -> None:
        """Where the account has a seat already, that stands, and the guest's is left."""
        for seat in Seat.objects.filter(player=guest).order_by("room"):
            with rooms.locked(seat.room_id) as room:
                if own := seats.seat_of(room, into):
                    own.is_host |= seat.is_host
                    own.gone &= seat.gone or own.removed  # To log in is not to leave.
                    own.save(update_fields=["is_host", "gone"])
                    room.seats.filter(pk=seat.pk).update(is_host=False)
                    seats.leave(room.pk, seat.pk)
                else:
                    room.seats.filter(pk=seat.pk).update(player=into)

    def forget(self, player: Player) -> None:
        for seat in Seat.objects.filter(player=player).order_by("room"):
            seats.leave(seat.room_id, seat.pk, removed=True)

    def prune(self) -> None:
        for room in Room.objects.filter(active_at__lte=timezone.now() - rooms.KEPT).only("pk"):
            room.delete()
        for game in live.every().values():
            game.prune()


features.register(Rooms())
