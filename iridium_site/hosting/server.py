"""Running the site under uvicorn."""

import socket
import sys
from contextlib import suppress

import uvicorn
from django.conf import settings

# How long a stopping server waits for requests that are under way.
GRACE_SECONDS = 5
OPEN_FILES = 65_536
MAX_HEAD_BYTES = 64 * 1024
# Longer than the two minutes that Caddy keeps an idle connection. If the site hung up first, Caddy could
# send a POST down the closing connection, and would answer 502.
KEEP_ALIVE_SECONDS = 150


def check_can_listen(host: str, port: int) -> None:
    """Exits, saying why, if the port can't be had."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family, dualstack_ipv6=host == "::").close()
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", "this machine has no IPv6")
        sys.exit(f"Can't listen on port {port} of {host}: {reason}. Try another --port or --host.")


def allow_many_sockets() -> None:
    """Each open page is a socket, and a process starts with as few as 256 on macOS and 1,024 on Linux."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def serve(host: str, port: int, workers: int) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    allow_many_sockets()
    uvicorn.run(
        "iridium_site.asgi:application",
        # To one worker "::" is IPv6 alone, and "" is every address. Several share a socket that takes both.
        host="" if host == "::" and workers == 1 else host,
        port=port,
        workers=workers,
        # The only one of uvicorn's parsers that limits the size of a request's head.
        http="h11",
        h11_max_incomplete_event_size=MAX_HEAD_BYTES,
        ws="none",
        lifespan="on",
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        log_level="error",
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=60,
    )
