"""A player at Django's test client."""

from bs4 import BeautifulSoup

from puzzles.wordsearch.models import WordSearch

BIRDS = "/wordsearch/animals/birds/"


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


def texts(page, selector):
    return [" ".join(element.get_text().split()) for element in page.select(selector)]


def ends(cells):
    return [f"{row},{column}" for row, column in (cells[0], cells[-1])]


class Tab:
    """An open page, which goes on posting to the grid that it was opened with."""

    def __init__(self, client, path=BIRDS):
        self.client, self.page = client, soup(client.get(path))
        self.action = self.page.select_one("#ws")["action"]
        self.search = WordSearch.objects.get(pk=self.page.select_one("[name=puzzle]")["value"])
        self.answers = dict(self.search.puzzle.words)
        self.words = list(self.answers)

    def post(self, htmx=True, **fields):
        headers = {"HX-Request": "true"} if htmx else {}
        form = {"puzzle": self.search.pk} | fields
        return self.client.post(self.action, form, headers=headers, follow=True)

    def find(self, word, **fields):
        return soup(self.post(cell=ends(self.answers[word]), **fields))

    def solve(self, **fields):
        return [self.find(word, **fields) for word in self.words][-1]


def news(reply):
    return reply.select_one("#ws-state")["data-news"]
