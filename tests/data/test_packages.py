import sys
import tarfile
from hashlib import sha256
from io import BytesIO
from zipfile import ZipFile

import pytest
from derive.archives import deb_files
from derive.enable import enable_words
from derive.errors import BuildError
from derive.packages import Package, fetch


def package(script):
    """A package pinned to b"words", whose download is this Python."""
    return Package("words.whl", sha256(b"words").hexdigest(), (sys.executable, "-c", script))


def serving(text):
    return package(f"with open('any-name', 'w') as file: file.write({text!r})")


UNREACHABLE = package("raise SystemExit('no network')")


def test_a_package_is_downloaded_once(tmp_path):
    assert fetch(serving("words"), tmp_path / "new") == b"words"
    assert fetch(UNREACHABLE, tmp_path / "new") == b"words"


def test_a_damaged_copy_in_the_cache_is_replaced(tmp_path):
    (tmp_path / "words.whl").write_bytes(b"wor")
    assert fetch(serving("words"), tmp_path) == b"words"
    assert (tmp_path / "words.whl").read_bytes() == b"words"


def test_a_download_with_another_hash_is_refused_and_not_kept(tmp_path):
    with pytest.raises(BuildError, match="SHA-256"):
        fetch(serving("other"), tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_failed_download_says_why_and_what_to_do(tmp_path):
    with pytest.raises(BuildError, match=r"no network.*save it as .*words\.whl"):
        fetch(UNREACHABLE, tmp_path)


def test_a_missing_client_is_named(tmp_path):
    with pytest.raises(BuildError, match="absent is not installed"):
        fetch(Package("words.deb", "", (str(tmp_path / "absent"),)), tmp_path)


def ar_member(name, content):
    return f"{name:<48}{len(content):<10}`\n".encode() + content + b"\n" * (len(content) % 2)


def test_a_deb_is_read_past_a_member_of_odd_size():
    data = BytesIO()
    with tarfile.open(fileobj=data, mode="w:xz") as archive:
        member = tarfile.TarInfo("./usr/words")
        member.size = 3
        archive.addfile(member, BytesIO(b"owl"))
    deb = b"!<arch>\n" + ar_member("control", b"odd") + ar_member("data.tar.xz", data.getvalue())
    assert deb_files(deb) == {"usr/words": b"owl"}


def test_something_else_is_not_read_as_a_deb():
    with pytest.raises(BuildError, match="not a Debian package"):
        deb_files(b"<html>Not found</html>")


def test_another_word_list_does_not_pass_for_enable1():
    wheel = BytesIO()
    with ZipFile(wheel, "w") as archive:
        archive.writestr("strands_solver/data/enable1.txt", "aa\naah\n")
    with pytest.raises(BuildError, match="ENABLE1 has SHA-256"):
        enable_words(wheel.getvalue())
