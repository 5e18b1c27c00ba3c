import json

from tests.support.database import lexicon_restored
from wordgames.lexicon.models import ChangeSet, Theme

ASCII = {"LC_ALL": "C", "LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def test_a_command_writes_utf_8_whatever_the_locale(manage):
    done = manage("define", "wren", "--json", **ASCII)
    assert "ɛ" in json.loads(done.stdout)["pronunciation"], done.stderr


def test_an_import_keeps_the_accents_of_its_file_and_arguments(manage, tmp_path):
    file = tmp_path / "pájaros.csv"
    file.write_text("word,spanish\neagle,águila real", encoding="utf-8")
    with lexicon_restored():
        done = manage("import_words", file, "--theme=animals/birds", "--title=Pájaros", **ASCII)
        assert done.returncode == 0 and "águila real" in done.stdout, done.stderr
        assert Theme.objects.get(path="animals/birds").title == "Pájaros"
        assert "pájaros.csv" in ChangeSet.objects.first().reason
