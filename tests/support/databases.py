"""Looks into either kind of database behind the server's back."""

import json
import sqlite3
from contextlib import closing

import psycopg


def connect(database):
    """In autocommit, with the same unqualified table names in either."""
    if "://" in database:
        return psycopg.connect(database, autocommit=True, options="-c search_path=euchre")
    return sqlite3.connect(database, timeout=60, isolation_level=None)


def sql(database, statement, *values):
    if "://" in database:
        statement = statement.replace("?", "%s")
    with closing(connect(database)) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else []


def age(database, room, days):
    """Makes a room's log so much older."""
    earlier = f"interval '{days} days'" if "://" in database else days * 86_400
    sql(database, f"UPDATE entries SET written_at = written_at - ({earlier}) WHERE room = ?", room)


def listeners(url):
    """How many nodes are waiting for news from this PostgreSQL database."""
    query = "SELECT 1 FROM pg_stat_activity WHERE query = 'LISTEN euchre' AND state = 'idle'"
    return len(sql(url, f"{query} AND datname = current_database()"))


def logged_events(database, room_id):
    rows = sql(database, "SELECT body FROM entries WHERE room = ? ORDER BY seq", room_id)
    return [event for (body,) in rows for event in json.loads(body)]


def cut_off_nodes(url):
    sql(
        url,
        "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
        "WHERE application_name = 'euchre' AND datname = current_database()",
    )


def set_read_only(cluster, url, read_only):
    """For the connections that are made from now on."""
    name = url.rpartition("/")[2]
    sql(cluster.url(), f"ALTER DATABASE {name} SET default_transaction_read_only = {read_only}")
