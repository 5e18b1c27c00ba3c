import json

import pytest
from django.core.management import CommandError, call_command

from puzzles.wordfren.models import WordFrenPuzzle
from puzzles.wordfren.move_files import read_moves
from tests.support.wordfren import across, rig_today

MOVES = [
    {"ms": 1000, "cells": across(0, 0, 5)},
    {"ms": 2000, "cells": [[0, 0], [9, 9], [0, 1]]},
    {"ms": 3000, "cells": across(7, 0, 4)},
]
LINES = "\n".join(map(json.dumps, MOVES)) + "\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "moves.jsonl"


def test_it_shows_future_boards_and_stores_nothing(db, capsys):
    call_command("wordfren", "--date=2030-12-31", "--days=2", "--json")
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["date"], line["number"]) for line in lines] == [
        ("2030-12-31", 2191), ("2031-01-01", 2192),
    ]  # fmt: skip
    planted = lines[0]["planted"][0]
    assert "".join(lines[0]["grid"][r][c] for r, c in planted["cells"]) == planted["word"].upper()
    assert not WordFrenPuzzle.objects.filter(day__year__gt=2029).exists()


def test_it_replays_a_round_on_the_published_board(db, file, capsys):
    rig_today()
    file.write_text(LINES)
    call_command("wordfren", f"--moves={file}", "--json")
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["accepted"], line["total"]) for line in lines] == [
        (True, 250), (False, 250), (True, 720),
    ]  # fmt: skip
    assert lines[2]["clears"][1] == {
        "word": "tea", "cells": [[7, 3], [7, 4], [7, 5]], "combo": 3, "points": 230,
    }  # fmt: skip
    call_command("wordfren", f"--moves={file}")
    assert "note ×1.5 +240, then tea ×2 +230  (total 720)" in capsys.readouterr().out


@pytest.mark.parametrize(
    "raw",
    [
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.replace("\n", "\r\n\r\n").encode(),
        LINES.replace("1000", "1000.0").encode(),
        json.dumps(MOVES, indent=2).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(file, raw):
    file.write_bytes(raw)
    assert read_moves(file) == [(move["ms"], list(map(tuple, move["cells"]))) for move in MOVES]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINES + "\nstone", "line 5: not JSON"),
        (LINES + '{"ms": 1}', "line 4: a move needs ms and cells"),
        ('{"ms": -1, "cells": []}', "line 1: ms should be"),
        ('{"ms": 1, "cells": [[0, true]]}', "line 1: cells should be"),
        ('{"a":' * 100_000, "nested too deeply"),
        ('[\n{"ms": 1, "cells": []},\n{"ms": "2", "cells": []}\n]', 'line 3: .* not "2"'),
        ("\n", "has no moves"),
        (" " * 2_000_000, "limit of 1 MB"),
        (None, "No such file"),
    ],
    ids=range(9),
)
def test_a_bad_file_names_its_fault(file, text, cause):
    if text:
        file.write_text(text)
    with pytest.raises(CommandError, match=cause):
        call_command("wordfren", f"--moves={file}")


@pytest.mark.parametrize("option", ["--date=2025-13-01", "--date=2024-01-01", "--days=0", "--wat"])
@pytest.mark.once
def test_a_bad_option_exits_with_one_line(manage, option):
    done = manage("wordfren", option)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert option.partition("=")[0] in done.stderr


def test_days_may_not_run_past_the_last_daily():
    with pytest.raises(CommandError, match="Dailies end on 2999-12-31"):
        call_command("wordfren", "--date=2999-12-31", "--days=2")
