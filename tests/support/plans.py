"""What a query costs the database, in figures that a busy machine can't change."""

from django.db import connection


def rows(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchall()


def most_rows_read(sql):
    """By any one step of PostgreSQL's plan, as it runs."""

    def most(step):
        read = (step["Actual Rows"] + step.get("Rows Removed by Filter", 0)) * step["Actual Loops"]
        return max([read, *map(most, step.get("Plans", []))])

    [([report],)] = rows(f"EXPLAIN (ANALYZE, FORMAT JSON) {sql}")
    return most(report["Plan"])
