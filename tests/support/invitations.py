"""An admin's invitations, and guests who came by one."""

from datetime import timedelta

from django.test import Client

from accounts import site_invitations


def invitation(places=10, note="Cousins"):
    return site_invitations.make(note, places, timedelta(days=7))


def invited(by=None, client=None):
    client = client or Client()
    assert client.post(f"/invitation/{(by or invitation()).code}/").url == "/"
    return client


def is_in(client):
    reply = client.get("/")
    assert reply.status_code == 200 or reply.url == "/auth/login?next=/"
    return reply.status_code == 200
