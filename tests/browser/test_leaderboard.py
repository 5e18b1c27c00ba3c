import pytest

from accounts import results
from accounts.models import Player
from tests.support.accounts import account
from tests.support.chromium import PHONE
from wordgames.web.days import today

pytestmark = pytest.mark.once

BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.querySelector(".board-page"), NodeFilter.SHOW_TEXT);
  const range = document.createRange(), broken = [];
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".visually-hidden")) continue;
    for (const word of texts.currentNode.data.matchAll(/\\S+/g)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const boxes = range.getClientRects();
      if (boxes.length > 1 || boxes[0]?.right > screen.width) broken.push(word[0]);
    }
  }
  return broken;
}"""  # noqa: E501


def test_on_a_narrow_phone_words_stay_whole_and_large_tabs_fit(open_page):
    day, narrow = today(), {"width": 340, "height": 640}
    for name, word in [("Maximiliana_Grandmum", "counterrevolutionaries"), (None, "wren")]:
        player = Player.objects.create(user=account(name))
        facts = {"word": word, "tier": "Rare", "rating": 10_000, "points": 12_345, "words": 23}
        for game in ("roll", "wordfren"):
            results.begin(player, game, str(day), day=day, score=10**9, facts=facts)
    page = open_page("/", PHONE | {"viewport": narrow, "screen": narrow})
    for path in ("/leaderboard?game=roll&period=week", "/es/leaderboard?period=week"):
        page.goto(path)
        assert page.locator(".board tbody tr").count() == 2
        assert page.evaluate(BROKEN_WORDS) == []
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        edges = "tabs => tabs.map(tab => tab.getBoundingClientRect().right)"
        assert max(page.locator(".tabs a").evaluate_all(edges)) <= 340
