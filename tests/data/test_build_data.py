import gzip

import build_data
import pytest
from derive.errors import BuildError

FILES = {"words.txt.gz": b"owl\n", "licences/words.txt": b"Free.\n"}


def test_written_files_pass_the_check(tmp_path):
    assert build_data.update(tmp_path, FILES, check=False) == 0
    assert gzip.decompress((tmp_path / "words.txt.gz").read_bytes()) == b"owl\n"
    assert (tmp_path / "licences/words.txt").read_bytes() == b"Free.\n"
    assert build_data.update(tmp_path, FILES, check=True) == 0


def test_a_compressed_file_records_no_name_time_or_system(tmp_path):
    build_data.update(tmp_path, FILES, check=False)
    assert (tmp_path / "words.txt.gz").read_bytes()[3:10] == b"\0\0\0\0\0\x02\xff"


@pytest.mark.parametrize(
    "stored", [gzip.compress(b"cat\n", mtime=0), b"owl\n", gzip.compress(b"owl\n", mtime=0)[:-4]]
)
def test_the_check_names_stale_and_missing_files_and_writes_nothing(tmp_path, capsys, stored):
    path = tmp_path / "words.txt.gz"
    path.write_bytes(stored)
    assert build_data.update(tmp_path, FILES, check=True) == 1
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(FILES)
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == stored


def test_a_file_that_another_zlib_packed_is_left_alone(tmp_path):
    packed = gzip.compress(b"owl\n", compresslevel=0)
    (tmp_path / "words.txt.gz").write_bytes(packed)
    build_data.update(tmp_path, FILES, check=False)
    assert (tmp_path / "words.txt.gz").read_bytes() == packed


def test_a_failure_is_one_line(monkeypatch, capsys):
    def fail(package, cache):
        raise BuildError("No network.")

    monkeypatch.setattr("derive.packages.fetch", fail)
    assert build_data.main(["--check"]) == 2
    assert capsys.readouterr().err == "No network.\n"
