"""Running the site under uvicorn."""

import socket
import sys
from contextlib import suppress

import uvicorn
from django.conf import settings
from uvicorn.supervisors import Multiprocess

from iridium_site.serving.connections import Connection

# How long a stopping server waits for requests that are under way.
GRACE_SECONDS = 5
OPEN_FILES = 65_536


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or an exit that says why there can't be one."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        sys.exit(f"Can't listen on port {port} of {host}: {error.strerror}. Try another --port or --host.")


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
    config = uvicorn.Config(
        "iridium_site.asgi:application",
        host=host,
        port=port,
        workers=workers,
        http=Connection,
        ws="none",
        lifespan="off",
        proxy_headers=bool(settings.TRUSTED_PROXIES),
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        log_level="error",
        access_log=False,
        server_header=False,
        # Longer than a pause between two rolls, so that a phone seldom has to connect anew.
        timeout_keep_alive=25,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=60,
    )
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        # Connections inherit this. Without it, a reply's body waits on the acknowledgement of its head.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])
