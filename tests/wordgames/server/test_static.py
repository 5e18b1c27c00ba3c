import pytest
from django.contrib.staticfiles.storage import ManifestStaticFilesStorage

from wordgames.server import static_files


@pytest.fixture
def source(settings, tmp_path):
    (tmp_path / "source").mkdir()
    settings.STATIC_ROOT, settings.STATICFILES_DIRS = tmp_path / "static", [tmp_path / "source"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    backend = {"BACKEND": "wordgames.web.storage.ModuleStorage"}
    settings.STORAGES = settings.STORAGES | {"staticfiles": backend}
    (tmp_path / "source" / "a.css").write_text("p { color: red }\n" * 50)
    assert static_files.collect()
    return tmp_path / "source" / "a.css"


def served(settings):
    return settings.STATIC_ROOT / ManifestStaticFilesStorage().stored_name("a.css")


def test_files_are_collected_again_only_when_changed_and_the_old_ones_stay(source, settings):
    old = served(settings)
    assert not static_files.collect()
    source.write_text("p { color: blue }\n" * 50)
    assert static_files.collect()
    assert "blue" in served(settings).read_text() and "red" in old.read_text()
    assert served(settings).with_suffix(".css.br").exists()


def test_a_lost_file_and_a_run_cut_short_are_mended(source, settings):
    served(settings).unlink()
    assert static_files.collect()
    packed = served(settings).with_suffix(".css.br")
    whole = packed.read_bytes()
    packed.write_bytes(whole[:5])
    (settings.STATIC_ROOT / ".collected").unlink()
    assert static_files.collect()
    assert packed.read_bytes() == whole
