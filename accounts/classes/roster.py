"""Makes classes, and adds, renames and removes their pupils."""

from collections.abc import Collection, Iterable, Sequence
from itertools import count

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import features, results
from accounts.classes import cards
from accounts.groups import names
from accounts.groups.membership import SAME_TAP
from accounts.models import Player, Pupil, SchoolClass, User
from accounts.models.classes import LONGEST_PUPIL_NAME
from wordgames.core.text import unaccented
from wordgames.web.errors import Refused

MOST_PUPILS, MOST_CLASSES = 200, 20


def pupils_of(school_class: SchoolClass) -> list[Pupil]:
    """Lists them with their players, in the order of their names."""
    pupils = school_class.pupils.select_related("player")
    return sorted(pupils, key=lambda pupil: (unaccented(pupil.name).casefold(), pupil.pk))


@transaction.atomic
def make(teacher: User, name: str, pupils: Sequence[str]) -> SchoolClass:
    User.objects.select_for_update().get(pk=teacher.pk)
    if repeat := teacher.classes.filter(
        name=name, created_at__gt=timezone.now() - SAME_TAP
    ).first():
        return repeat
    if teacher.classes.count() >= MOST_CLASSES:
        fault = _("You have %(most)s classes, which is the limit. Delete one first.")
        raise Refused(400, fault % {"most": MOST_CLASSES})
    school_class = teacher.classes.create(name=name)
    add(school_class, pupils)
    return school_class


@transaction.atomic
def add(school_class: SchoolClass, typed: Sequence[str], last_seen: int | None = None) -> None:
    """Adds pupils. `last_seen` is the newest pupil that the form knew of, against a double tap."""
    SchoolClass.objects.select_for_update().get(pk=school_class.pk)
    present = list(school_class.pupils.order_by("pk"))
    since = [pupil.name for pupil in present if last_seen is not None and pupil.pk > last_seen]
    earlier = [pupil.name for pupil in present[: len(present) - len(since)]]
    if since and since == _told_apart(typed, earlier):
        return
    if len(present) + len(typed) > MOST_PUPILS:
        fault = _("A class holds %(most)s pupils, and this would make %(count)s.")
        raise Refused(400, fault % {"most": MOST_PUPILS, "count": len(present) + len(typed)})
    for name in _told_apart(typed, [pupil.name for pupil in present]):
        card = cards.new_card()
        browser = cards.browser_for(cards.code_of(card))
        player = Player.objects.create(browser=browser, is_pupil=True, family_mode=True)
        school_class.pupils.create(player=player, name=name, card=card)


def rename(pupil: Pupil, name: str) -> None:
    others = pupil.school_class.pupils.exclude(pk=pupil.pk).values_list("name", flat=True)
    (pupil.name,) = _told_apart([name], others)
    pupil.save(update_fields=["name"])


def _told_apart(typed: Iterable[str], taken: Iterable[str]) -> list[str]:
    """The second Sam becomes "Sam (2)"."""
    keys, named = set(map(names.key_of, taken)), []
    for name in typed:
        named.append(_unused(name, keys))
        keys.add(names.key_of(named[-1]))
    return named


def _unused(name: str, keys: Collection[str]) -> str:
    stem = name[: LONGEST_PUPIL_NAME - len(f" ({MOST_PUPILS})")]
    tries = (name if number == 1 else f"{stem} ({number})" for number in count(1))
    return next(each for each in tries if names.key_of(each) not in keys)


@transaction.atomic
def remove(pupils: QuerySet[Pupil]) -> None:
    """Deletes pupils, and all that they stored."""
    players = results.lock_for_deletion(Player.objects.filter(pk__in=pupils.values("player")))
    for feature in features.registered():
        for player in players:
            feature.forget(player)
    Player.objects.filter(pk__in=[player.pk for player in players]).delete()


@transaction.atomic
def delete(classes: QuerySet[SchoolClass]) -> None:
    remove(Pupil.objects.filter(school_class__in=classes))
    classes.delete()
