from typing import Any

from django.core.exceptions import ImproperlyConfigured

try:
    from psycopg import OperationalError
except ImportError as error:
    raise ImproperlyConfigured(
        "PostgreSQL needs its client library, libpq, and this machine has none that Python can load. "
        "Install it (on Debian, `apt install libpq5`; on Windows, PostgreSQL's command line tools, with "
        "their bin folder on PATH), or unset DATABASE_URL to use SQLite."
    ) from error

from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Test a pooled connection before use, and on finding it dead, test all the others at once.

        A restart of PostgreSQL kills them all. CONN_HEALTH_CHECKS would try them one by one with
        growing sleeps between, and time out requests that come after the database is back.
        """
        connection = super().get_new_connection(conn_params)
        if self.pool:
            try:
                ConnectionPool.check_connection(connection)
            except OperationalError:
                self.pool.putconn(connection)
                self.pool.check()
                return super().get_new_connection(conn_params)
        return connection
