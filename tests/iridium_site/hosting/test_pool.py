import psycopg
import pytest
from django.db import connection


@pytest.mark.postgres_only
@pytest.mark.django_db(transaction=True)
def test_the_first_request_after_every_connection_died_succeeds(client):
    connection.close()
    pool = connection.pool
    for borrowed in [pool.getconn() for _ in range(pool.max_size)]:
        pool.putconn(borrowed)
    with psycopg.connect(**connection.get_connection_params()) as outside:
        ended = outside.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
            " WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"
        )
        assert ended.rowcount >= pool.max_size
    assert client.get("/healthz").status_code == 200
