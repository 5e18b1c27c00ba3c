"""A program written against a release keeps working: each of its names still answers."""

import json
import pickle
import re
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from django.template.loader import get_template

from tests.releases.surface import PACKAGES, listed, parameters
from tests.support.processes import ROOT
from wordgames.old_names import MOVED, current_name

SURFACES = {
    path.stem: json.loads(path.read_text())
    for path in sorted(Path(__file__).with_name("surfaces").glob("*.json"))
}
each_release = pytest.mark.parametrize("released", SURFACES.values(), ids=SURFACES)


def takes_the_same_calls(before, now):
    """Parameters may be added, at the end and with a default."""
    old, new = before.split(), now.split()
    names = [one.rstrip("=") for one in new]
    placed = [one.rstrip("=") for one in old if not one.startswith("*")]
    return (
        names[: len(placed)] == placed
        and all(one in new or f"{one}=" in new for one in old)
        and all(one in old for one in new if not one.endswith("="))
    )


def test_a_changed_signature_is_noticed():
    assert takes_the_same_calls("a b= *c", "a b= d= *c=")
    for now in ("a", "b a", "a b", "a b= c", "a other="):
        assert not takes_the_same_calls("a b=", now)


@each_release
def test_every_function_class_and_constant_answers_as_it_did(released):
    broken = []
    for module, names in released["modules"].items():
        imported = import_module(module)
        for name, before in names.items():
            try:
                now = parameters(reduce(getattr, name.split("."), imported))
            except AttributeError:
                broken.append(f"{module}:{name} is gone")
                continue
            if before and not takes_the_same_calls(before, now):
                broken.append(f"{module}:{name} took ({before}), and takes ({now})")
    assert broken == []


@each_release
def test_routes_tags_flags_settings_tables_and_migrations_stay(released):
    for kind, names in listed().items():
        assert sorted(set(released[kind]) - set(names)) == [], kind


@each_release
def test_every_template_loads(released):
    assert len([get_template(name) for name in released["templates"]]) > 150


def test_an_old_path_gives_the_very_module_with_no_django_set_up():
    program = """
import sys
from puzzles.engine.wordfren import moves
from puzzles.engine.wordsearch.recipe import cook
import puzzles.engine.grid, puzzles.grid
from puzzles.wordfren.engine import referee
assert moves is referee and puzzles.engine.grid is puzzles.grid
assert cook.__name__ == "make_from_recipe" and "django" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_old_names_come_with_a_star_import_and_can_be_pickled():
    names = {}
    exec("from accounts.models import *; from accounts.results import *", names)
    assert names["take_turn"] is names["lock_player"] and names["Result"]
    assert pickle.loads(pickle.dumps(names["Game"].ROLL)) is names["Game"].ROLL


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        import_module("puzzles.engine.wordfren.nothing")
    with pytest.raises(AttributeError, match="nothing"):
        _ = import_module("accounts.results").nothing


def test_no_old_path_is_taken_again_or_used():
    paths = [name for name in MOVED if ":" not in name and "/" not in name]
    assert [name for name in paths if current_name(MOVED[name]) != MOVED[name]] == []
    used = re.compile(rf"(?<![\w.])({'|'.join(map(re.escape, paths))})\b")
    files = [path for top in (*PACKAGES, "scripts") for path in (ROOT / top).rglob("*.py")]
    users = [path.name for path in files if used.search(path.read_text())]
    assert users == ["old_names.py"]
