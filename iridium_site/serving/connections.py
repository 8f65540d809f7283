"""uvicorn's HTTP connection, with the limits that it leaves to a proxy. A home server has none."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 64 * 1024
# How long a client may take over its request's head, or go without reading any of its reply.
PATIENCE_SECONDS = 30.0


class Connection(HttpToolsProtocol):
    _head_bytes = 0
    _head_timer: asyncio.TimerHandle | None = None
    _stall_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Each request's scope gets a copy of this as its "state".
        self.app_state = {"is_open": lambda: not transport.is_closing()}
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        for timer in (self._head_timer, self._stall_timer):
            if timer:
                timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"A request's headers can be at most {MAX_HEAD_BYTES // 1024} KB.")

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        self._await_head()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._await_reading()

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall_timer:
            self._stall_timer.cancel()

    def shutdown(self) -> None:
        """Called once the server is stopping, which must wait for no stream and no stalled client."""
        # Not at the top: a worker imports this module before it has set Django up.
        from campaigns.live.hub import hub

        hub.close()
        super().shutdown()
        if self.flow.write_paused:
            self.transport.abort()

    def _await_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
        self._head_timer = self.loop.call_later(PATIENCE_SECONDS, self._close_if_idle)

    def _close_if_idle(self) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self.transport.close()

    def _await_reading(self) -> None:
        unsent = self.transport.get_write_buffer_size()
        self._stall_timer = self.loop.call_later(PATIENCE_SECONDS, self._drop_if_stalled, unsent)

    def _drop_if_stalled(self, unsent_before: int) -> None:
        if self.transport.get_write_buffer_size() < unsent_before:
            self._await_reading()
        else:
            self.transport.abort()
