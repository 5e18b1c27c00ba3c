import pytest
from django.http import HttpResponse
from django.test import Client

from wordgames.web.errors import Refused
from wordgames.web.requests import address_of

pytestmark = pytest.mark.django_db


def in_the_sites_look(response):
    return 'class="site-header"' in response.text


def test_an_unknown_address_is_a_404_in_the_sites_look(client):
    response = client.get("/nowhere/")
    assert (response.status_code, in_the_sites_look(response)) == (404, True)


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "multipart/form-data"])
@pytest.mark.parametrize("path", ["/wordfren/", "/wordsearch/", "/roll/"])
def test_an_oversized_body_is_a_413_that_names_the_limit(client, path, kind):
    response = client.post(path, "a=" + "x" * 70_000, content_type=kind)
    assert (response.status_code, in_the_sites_look(response)) == (413, True)
    assert "The limit is 64 KB" in response.text


def test_a_wrong_method_says_which_are_right(client):
    response = client.post("/")
    assert (response.status_code, response["Allow"]) == (405, "GET, HEAD")
    assert "takes only GET, HEAD" in response.text


def test_a_post_with_no_token_says_to_reload():
    response = Client(enforce_csrf_checks=True).post("/roll/")
    assert (response.status_code, "Reload it" in response.text) == (403, True)


def test_another_host_name_is_told_the_sites_address(client):
    response = client.get("/", headers={"Host": "elsewhere.test"})
    assert (response.status_code, "http://127.0.0.1:4721" in response.text) == (400, True)


def test_htmx_gets_a_sentence_but_back_gets_a_page(client):
    htmx = {"HX-Request": "true"}
    assert client.get("/nowhere/", headers=htmx).text == "There is no page at this address."
    back = htmx | {"HX-History-Restore-Request": "true"}
    assert in_the_sites_look(client.get("/nowhere/", headers=back))


@pytest.mark.parametrize(
    ("proxies", "address"), [(0, "127.0.0.1"), (1, "192.0.2.2"), (2, "192.0.2.1"), (3, "127.0.0.1")]
)
def test_only_trusted_proxies_name_the_visitor(rf, settings, proxies, address):
    settings.TRUSTED_PROXIES = proxies
    assert address_of(rf.get("/", headers={"X-Forwarded-For": "192.0.2.1, 192.0.2.2"})) == address


@pytest.mark.parametrize(
    "spellings",
    [
        ("192.0.2.7", "192.0.2.7:5011", "::ffff:192.0.2.7", "[::ffff:192.0.2.7]:80"),
        ("2001:db8:0:1::1", "2001:DB8:0:1:a:b:c:d", "[2001:db8:0:1::2]:443", "2001:db8:0:1::3%x"),
    ],
)
def test_one_visitor_has_one_address(rf, settings, spellings):
    settings.TRUSTED_PROXIES = 1

    def addresses(*texts):
        forwarded = {address_of(rf.get("/", HTTP_X_FORWARDED_FOR=text)) for text in texts}
        return forwarded | {address_of(rf.get("/", REMOTE_ADDR=text)) for text in texts}

    assert len(addresses(*spellings)) == 1
    assert len(addresses(*spellings, "::ffff:192.0.2.8", "2001:db8:0:2::1", "[unknown")) == 4


def test_a_refusal_gives_a_views_own_page_its_status_and_headers():
    page = Refused(429, "Wait.", {"Retry-After": "9"}).applied_to(HttpResponse("the form"))
    assert (page.status_code, page["Retry-After"], page.text) == (429, "9", "the form")
