from django.template import Context, Template
from django.utils import translation

from wordgames.pages.templatetags import kept


def drawer():
    template = Template("{% load kept %}{% kept key %}{{ text }}{% endkept %}")
    return lambda key, text: template.render(Context({"key": key, "text": text}))


def test_markup_is_drawn_once_for_each_value_and_language():
    draw = drawer()
    assert [draw([1], "<"), draw([1], "b"), draw([2], "c")] == ["&lt;", "&lt;", "c"]
    with translation.override("es"):
        assert draw([1], "d") == "d"


def test_a_tag_keeps_only_so_many_drawings():
    draw = drawer()
    for key in range(kept.MOST + 1):
        draw(key, "old")
    assert draw(0, "new") == "new"
