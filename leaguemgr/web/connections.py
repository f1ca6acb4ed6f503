"""Keeping slow connections from using the server up. uvicorn would wait for them for ever."""

import asyncio
import time
from typing import cast

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 180  # macOS gives a program 256 files, and the league needs some
LONGEST_SECONDS = 30.0


class Connection(H11Protocol):
    """Each serves one request. A phone that is cut off can safely send the same form again."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._since = time.monotonic()
        self._cut_off = self.loop.call_later(LONGEST_SECONDS, transport.abort)
        if len(self.connections) > MOST_CONNECTIONS:
            unready = (c for c in cast(set[Connection], self.connections) if c._is_unready)
            min(unready, key=lambda each: each._since)._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._cut_off.cancel()
        super().connection_lost(exc)
        # The two refer to each other, and the window would have to pause to collect them.
        self.cycle = None  # type: ignore[assignment]

    def shutdown(self) -> None:
        if self._is_unready:
            self._drop()
        else:
            super().shutdown()

    @property
    def _is_unready(self) -> bool:
        """Whether we are still waiting for its request."""
        return self.cycle is None or self.cycle.more_body

    def _drop(self) -> None:
        self.connections.discard(self)
        self.transport.abort()
