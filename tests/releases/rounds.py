"""Every WordFren move and state, as this code reads them."""

from puzzles.wordfren.models import Round


def moves_now():
    return {
        move.pk: move.as_row()._asdict() | {"round_id": move.round_id.hex}
        for round_ in Round.objects.all()
        for move in round_.played()
    }


def states_now():
    return {round_.pk.hex: round_.state for round_ in Round.objects.all()}
