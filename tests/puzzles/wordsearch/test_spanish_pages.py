"""What a player reads under /es/."""

import io

import pdfplumber
import pytest
from bs4 import BeautifulSoup
from django.utils import translation

from accounts.rate_limits import Limit
from wordgames.web.errors import Refused

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    translation.deactivate()


def read(response):
    page = BeautifulSoup(response.content, "html.parser")
    return page.html["lang"], " ".join(page.get_text(" ").split())


@pytest.mark.parametrize(
    ("path", "spanish", "english"),
    [
        ("", "Arrastra sobre una palabra", "Drag along a word"),
        ("themes/", "Elige un tema", "Pick a theme"),
        ("archive/", "Sopas diarias", "Daily puzzles"),
        ("make/", "Crea una sopa de letras", "Make a word search"),
        ("print/?puzzle=animals/birds", "Descargar el PDF", "Download the PDF"),
        ("solve/", "No se guarda nada", "Nothing is stored"),
        ("archive/?month=soon", "Los meses van de", "Months run from"),
        ("2026-02-30/", "no es un día del calendario", "is not a day of the calendar"),
    ],
)
def test_a_page_is_spanish_and_the_next_one_english(client, path, spanish, english):
    language, text = read(client.get(f"/es/wordsearch/{path}"))
    assert language == "es"
    assert spanish in text and english not in text
    language, text = read(client.get(f"/wordsearch/{path}", headers={"accept-language": "es"}))
    assert language == "en"
    assert english in text and spanish not in text


def test_a_note_names_a_lists_columns_in_spanish(client):
    words = "word,term,clue\ncometa,astro,tiene cola"
    _, text = read(client.post("/es/wordsearch/make/", {"words": words}))
    assert "tiene dos columnas para la palabra" in text


def test_a_sheet_is_spanish(client):
    response = client.get("/es/wordsearch/print/pdf/?puzzle=animals/birds")
    with pdfplumber.open(io.BytesIO(response.getvalue())) as pdf:
        assert "Encuentra todas las palabras" in pdf.pages[0].extract_text()


@pytest.mark.parametrize(("seconds", "wait"), [(600, "10 minutos"), (7200, "2 horas")])
def test_a_limit_says_in_spanish_how_long_to_wait(seconds, wait):
    limit = Limit("a test", 1, seconds)
    limit.spend("someone")
    with translation.override("es"), pytest.raises(Refused) as refusal:
        limit.spend("someone")
    expected = f"Son demasiadas peticiones seguidas. Vuelve a intentarlo en {wait}."
    assert refusal.value.message == expected
