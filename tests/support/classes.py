"""A teacher with a class, and browsers that its pupils' cards have logged in."""

from django.test import Client

from accounts.classes import cards, roster
from tests.support.accounts import account


def new_class(*names, teacher=None, name="Year 4"):
    return roster.make(teacher or account(), name, names)


def pupil_client(pupil):
    client = Client()
    client.cookies["browser"] = cards.cookie_for(cards.code_of(pupil.card))
    return client
