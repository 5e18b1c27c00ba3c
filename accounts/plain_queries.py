"""What every result page and leaderboard asks about a player, in plain SQL.

The ORM takes several times as long to build these queries as the database takes to run them.
"""

from datetime import date, datetime

from accounts import results
from accounts.models import Member, Player, Result, User
from wordgames import sql

_RESULTS = Result._meta.db_table


def finished_days(player: Player | None, by: datetime) -> list[tuple[int, str, date | None]]:
    """Lists the id, game and day of each result that the player had finished by then."""
    held, ids = held_by(player)
    statement = f"SELECT id, game, day FROM {_RESULTS} WHERE {held} AND finished_at <= %s"
    return sql.rows(statement, *ids, sql.moment(by))


def days_played(player: Player | None, game: str, by: datetime) -> list[date]:
    """Lists the days of the game's dailies that the player had finished by then."""
    held, ids = held_by(player)
    statement = f"""
        SELECT day FROM {_RESULTS}
        WHERE {held} AND game = %s AND day IS NOT NULL AND finished_at <= %s
    """
    return [day for (day,) in sql.rows(statement, *ids, str(game), sql.moment(by))]


def dailies_before(player: Player | None, result: Result, most: int) -> list[Result]:
    """Lists the player's last few finished dailies of this one's game, latest first."""
    held, ids = held_by(player)
    statement = f"""
        SELECT {sql.columns(Result, "result")} FROM {_RESULTS} result
        WHERE {held} AND game = %s AND day < %s AND finished_at <= %s
        ORDER BY day DESC, id DESC LIMIT %s
    """
    bounds = str(result.game), str(result.day), sql.moment(result.finished_at), most
    return [sql.take(Result, list(row)) for row in sql.rows(statement, *ids, *bounds)]


def counted_on(
    player: Player, game: str, day: date
) -> list[tuple[Result, tuple[str | None, bool, bool | None]]]:
    """Lists the player's results of the day, unless hidden or suspended.

    Each comes with its account's username, and whether that and its page are hidden.
    """
    held, ids = held_by(player, "result.")
    statement = f"""
        SELECT {sql.columns(Result, "result")}, username, name_hidden, page_hidden
        FROM {_RESULTS} result
        JOIN {Player._meta.db_table} player ON player.id = result.player_id
        LEFT JOIN {User._meta.db_table} account ON account.id = player.user_id
        WHERE {held} AND game = %s AND day = %s AND NOT hidden AND coalesce(is_active, TRUE)
    """
    rows = map(list, sql.rows(statement, *ids, str(game), str(day)))
    return [(sql.take(Result, row), (row[0], row[1], row[2])) for row in rows]


def is_in_a_group(player: Player | None) -> bool:
    statement = f"SELECT 1 FROM {Member._meta.db_table} WHERE player_id = %s LIMIT 1"
    return bool(player and sql.rows(statement, player.pk))


def held_by(player: Player | None, table: str = "") -> tuple[str, list[int]]:
    """The condition of `results.held_by`, and its parameters."""
    pairs = [(column, one) for column, values in results.claims(player).items() for one in values]
    matches = " OR ".join(f"{table}{column} = %s" for column, _ in pairs)
    return f"({matches or 'FALSE'})", [value for _, value in pairs]
