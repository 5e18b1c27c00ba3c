"""Which failures are a 503, and which stay our mistake."""

import errno

import pytest
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.test import Client

from tests.support.accounts import account, client_of


def while_failing(client, statement, failure, path="/"):
    def fail(execute, sql, params, many, context):
        return (
            failure(execute, context) if statement in sql else execute(sql, params, many, context)
        )

    client.raise_request_exception = False
    with transaction.atomic(), connection.execute_wrapper(fail):
        response = client.get(path)
        transaction.set_rollback(True)
    return response


def read_only(execute, context):
    """A real refusal from the database in hand."""
    if connection.vendor == "postgresql":
        execute("SET TRANSACTION READ ONLY", None, False, context)
        return execute("DELETE FROM django_session", None, False, context)
    execute("PRAGMA query_only = 1", None, False, context)
    try:
        return execute("DELETE FROM django_session", None, False, context)
    finally:
        execute("PRAGMA query_only = 0", None, False, context)


@pytest.mark.parametrize("statement", ['FROM "django_session"', 'UPDATE "django_session"'])
def test_a_session_that_cannot_be_loaded_or_saved_is_a_503(db, statement):
    client = client_of(account("Pat"))
    session = client.session
    session["seen_on"] = "2020-01-01"  # So this visit renews it.
    session.save()
    response = while_failing(client, statement, read_only)
    assert (response.status_code, response["Retry-After"]) == (503, "5")
    assert "Content-Security-Policy" in response
    assert Session.objects.count() == 1 and client.get("/account/").status_code == 200


@pytest.mark.parametrize("mistake", ["SELECT nothing FROM nowhere", "SELEKT", "SELECT 1; )"])
def test_a_mistake_in_a_query_stays_a_500(db, mistake):
    response = while_failing(Client(), "SELECT", lambda run, at: run(mistake, None, False, at))
    assert response.status_code == 500 and "Retry-After" not in response


@pytest.mark.parametrize(("code", "status"), [(errno.ENOSPC, 503), (errno.ENOENT, 500)])
def test_only_a_lack_of_room_excuses_a_file(db, code, status):
    def fail(*_):
        raise OSError(code, "no")

    assert while_failing(Client(), "SELECT", fail).status_code == status
