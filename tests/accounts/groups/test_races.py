"""Requests to one group at the same instant, across a real server's workers."""

from datetime import timedelta

import time_machine
from django.utils import timezone

from accounts.groups.membership import MOST_MEMBERS
from accounts.models import Group, Winner
from tests.accounts.test_races import at_once
from tests.support.groups import filled, founded, joined, scored


def cookie(member):
    return f"browser={member.client.cookies['browser'].value}"


def test_of_fifty_who_join_under_one_nickname_one_gets_it(site):
    group, _owner = founded()
    requests = [({"nickname": ("Sam", "SAM")[n % 2]}, f"browser={n:043}") for n in range(50)]
    assert at_once(site, f"/join/{group.code}/", requests) == {302: 1, 400: 49}
    assert group.members.count() == 2


def test_a_full_group_takes_no_more(site):
    group, _owner = founded()
    filled(group, MOST_MEMBERS - 4)
    requests = [({"nickname": f"Sam {n}"}, f"browser={n:043}") for n in range(20)]
    assert at_once(site, f"/join/{group.code}/", requests) == {302: 3, 400: 17}
    assert group.members.count() == MOST_MEMBERS == 200


def test_a_season_is_frozen_once(site):
    with time_machine.travel(timezone.now() - timedelta(days=14)):
        group, owner = founded()
        scored(owner.player, "wordfren", 5)
    requests = [({"nickname": f"Sam {n}"}, f"browser={n:043}") for n in range(12)]
    assert at_once(site, f"/join/{group.code}/", requests) == {302: 12}
    assert list(Winner.objects.values_list("nickname", "points")) == [("Pat", 1)]


def test_taps_that_overlap_do_a_thing_once(site):
    form, new = {"name": "Club", "nickname": "Kim"}, f"browser={'k' * 43}"
    assert at_once(site, "/groups/new/", [(form, new)] * 4) == {302: 4}
    group = Group.objects.get()
    assert at_once(site, f"/join/{group.code}/", [({"nickname": "Lee"}, f"{new[:-1]}l")] * 4) == {
        302: 4
    }
    assert at_once(site, f"/groups/{group.pk}/leave/", [({}, cookie(joined(group)))] * 4) == {
        302: 4
    }
    assert group.members.count() == 2
