"""Draws a hidden message as blanks, one for each letter, with its spaces and punctuation given."""

from puzzles.letters import grid_letters
from puzzles.wordsearch.printing.pen import MARGIN, Pen
from wordgames.web.lettering import width

BLANK = "_"
WIDE, HIGH = 1.6, 2.2  # ems


def blank_lines(message: str, room: float, size: float) -> list[str]:
    most = int(room // (size * WIDE))
    lines: list[str] = []
    for word in message.split():
        blanks = "".join(BLANK * len(grid_letters(one)) or one.strip(BLANK) for one in word)
        if lines and len(lines[-1]) + 1 + len(blanks) <= most:
            lines[-1] += f" {blanks}"
        else:
            lines += [blanks[start : start + most] for start in range(0, len(blanks), most)]
    return lines


def draw_blanks(pen: Pen, lines: list[str], size: float) -> None:
    step = size * WIDE
    for line in lines:
        pen.need(size * HIGH)
        pen.y -= size * HIGH
        for place, one in enumerate(line):
            x = MARGIN + place * step
            if one == BLANK:
                pen.rule(x, pen.y, step * 0.8)
            elif one != " ":
                pen.write(one, x + (step * 0.8 - width(one, size)) / 2, pen.y + 2, size)
