"""Requests at the same instant, across a real server's workers."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Barrier
from urllib.parse import urlencode

from accounts.login import links
from accounts.models import Device, User
from tests.support.accounts import account, client_of

CSRF = "a" * 32


def at_once(site, path, requests):
    """Counts the statuses of (form, cookie) pairs."""
    barrier = Barrier(len(requests))

    def post(request):
        form, cookie = request
        headers = {
            "Cookie": f"csrftoken={CSRF}; {cookie}",
            "X-CSRFToken": CSRF,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        connection = HTTPConnection(site.removeprefix("http://"), timeout=60)
        barrier.wait()
        connection.request("POST", path, urlencode(form), headers)
        status = connection.getresponse().status
        connection.close()
        return status

    with ThreadPoolExecutor(len(requests)) as pool:
        return Counter(pool.map(post, requests))


def test_one_link_confirmed_fifty_times_succeeds_once(site):
    token = links.make("pat@example.org", "/", links.Asker())[1].partition("token=")[2]
    assert at_once(site, "/auth/verify", [({"token": token}, "")] * 50) == {302: 1, 410: 49}
    assert Device.objects.count() == 1


def test_a_rate_limit_is_exact(site, inbox):
    before = len(inbox.messages)
    requests = [({"email": f"{number}@example.org"}, "") for number in range(30)]
    assert at_once(site, "/auth/login", requests) == {302: 5, 429: 25}
    assert len(inbox.messages) - before == 5


def test_of_players_who_take_one_name_one_gets_it(site):
    requests = [
        ({"username": name}, f"sessionid={client_of(account()).session.session_key}")
        for name in ("Pat", "pat", "PAT", "Pat")
    ]
    assert at_once(site, "/account/name/", requests) == {302: 1, 400: 3}
    assert User.objects.exclude(username=None).count() == 1


def test_taps_that_overlap_all_succeed(site):
    account("Sam")
    cookie = f"sessionid={client_of(account('Pat')).session.session_key}"
    assert at_once(site, "/friends", [({"username": "Sam"}, cookie)] * 4) == {302: 4}
    token = links.make("kim@example.org", "/", links.Asker())[1].partition("token=")[2]
    assert at_once(site, "/auth/verify", [({"token": token}, f"browser={'b' * 43}")] * 4) == {
        302: 4
    }
