"""An admin at work, through the pages' own forms."""

from urllib.parse import urljoin

from bs4 import BeautifulSoup

from tests.support.accounts import account, client_of
from wordgames.lexicon.models import ChangeSet


class Curator:
    def __init__(self, name="Root"):
        self.user = account(name, is_staff=True, is_superuser=True)
        self.client = client_of(self.user)

    def open(self, path):
        return self._page(self.client.get(urljoin("/admin/lexicon/", path)))

    def post(self, path, data):
        return self._page(self.client.post(f"/admin/lexicon/{path}", data, follow=True))

    def submit(self, path, /, **changes):
        """Send the page's main form as it stands, but for these fields."""
        form = self.open(path).select_one("#content form[method=post]")
        data = {}
        for field in form.select("input[name], select[name], textarea[name]"):
            if field.name == "select":
                data[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
            elif field.name == "textarea":
                data[field["name"]] = field.text
            elif field["type"] == "checkbox":
                data |= {field["name"]: "on"} if field.has_attr("checked") else {}
            elif field["type"] != "submit":
                data[field["name"]] = field.get("value", "")
        return self.post(path, data | {"_save": "Save"} | changes)

    def edit(self, row, **changes):
        return self.submit(f"{row._meta.model_name}/{row.pk}/change/", **changes)

    def act(self, path, action, rows=None, **more):
        """With no rows, it is "Select all" of the list at `path`."""
        ids = [row.pk for row in rows] if rows else [0]
        data = {"action": action, "_selected_action": ids, "select_across": int(not rows)}
        return self.post(path, data | (more or {"index": 0}))

    def undo(self, entry=None):
        return self.post(f"changeset/{(entry or ChangeSet.objects.first()).pk}/undo/", {})

    def _page(self, response):
        assert response.status_code == 200
        return BeautifulSoup(response.text, "html.parser")


def told(page):
    return " ".join(each.text for each in page.select(".messagelist li, .errorlist li"))


def listed(page):
    return [cell.text for cell in page.select("#result_list tbody th")]
