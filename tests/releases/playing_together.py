"""The small site's group, room, class and invitation, for `playing.live`."""

from accounts import missed_words
from accounts.classes import cards
from accounts.models import Group, Result, SchoolClass, SiteInvitation
from puzzles.classwork.models import Work
from puzzles.rooms.models import Room
from tests.support.classwork import asked
from wordgames.web.days import today

WORDS = (
    "apple: It grows on a tree\ngoat: It gives milk\ngrape: It grows on a vine\ngame: Chess is one"
)


def invite(admin, guest):
    admin.get(admin.post("/admin/invitations/", note="Note 1", places=5, days=365))
    guest.post(f"/invitation/{SiteInvitation.objects.get().code}/")


def found_a_group(owner, *members):
    page = owner.post("/groups/new/", name="Grupo 1", nickname="Member 0")
    for number, member in enumerate(members, 1):
        member.post(f"/join/{Group.objects.get().code}/", nickname=f"Member {number}")
    for member in (owner, *members):
        member.get(page)


def begin_a_season(player, guest):
    """On Monday, after `player` has played."""
    guest.get(page := f"/groups/{Group.objects.get().pk}/")
    result = Result.objects.get(player__user=player.user, day=today(), game="roll")
    guest.post(f"{page}react/", reaction=f"{result.pk}:👏")
    guest.post("/groups/device/")
    missed_words.miss(player.user.player, "apple", today())  # A quiz needs the whole dictionary.
    player.get("/vocabulary-games/")


def meet_in_a_room(host, other):
    """Its page is not listed, since a room lasts only a day."""
    page = host.post("/rooms/new/", game="wordsearch-race", nickname="Seat 1")
    other.post(page, nickname="Seat 2")
    host.post(f"{page}host/", action="start")
    host.clock.shift(5)
    _, cells = Room.objects.get().puzzle["words"][0]
    for visitor in (host, other):
        visitor.post(f"{page}board/")
    host.post(f"{page}move/", cell=[f"{row},{column}" for row, column in (cells[0], cells[-1])])


def teach(teacher, pupil):
    teacher.get(teacher.post("/lists/new/", title="List 1", words=WORDS))
    teacher.get(page := teacher.post("/classes/new/", name="Class 1", pupils="Pupil 1\nPupil 2"))
    row = SchoolClass.objects.get().pupils.earliest("pk")
    pupil.post("/pupil/", code=cards.code_of(row.card))

    def set_work(kind, **fields):
        fields |= {"kind": kind, "words": WORDS, "due": today(), "title": kind}
        teacher.get(teacher.post(f"{page}work/new/", **fields))
        work = Work.objects.latest("pk")
        pupil.get(path := f"/work/{work.pk}/")
        return work, path

    work, path = set_work("spelling", pupils=row.pk)
    pupil.post(path)
    pupil.post(path, number=0, answer=asked(work, row)[1])
    pupil.post(path, number=1, answer="zzz")
    work, path = set_work("search")
    pupil.search(path, 2, pk=work.search.pk)
    pupil.play(set_work("wordfren")[1], words=1)
