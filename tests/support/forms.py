"""Sends a page's form back as a browser would."""

from bs4 import BeautifulSoup


def filled(response, selector):
    form = BeautifulSoup(response.text, "html.parser").select_one(selector)
    inputs = form.select("input[type=hidden], input[type=text], input[checked]")
    sent = {field["name"]: field.get("value", "on" * field.has_attr("checked")) for field in inputs}
    sent |= {one["name"]: one.select_one("[selected]")["value"] for one in form.select("select")}
    return sent | {box["name"]: box.text.removeprefix("\n") for box in form.select("textarea")}
