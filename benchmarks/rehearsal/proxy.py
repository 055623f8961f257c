"""A proxy on loopback that can cut its connections, and lose the answer to a request."""

import contextlib
import select
import socket
import socketserver
import threading
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Exchange:
    """Bytes that mark a request, and bytes that mark its success later on that connection."""

    request: bytes
    answer: bytes


class Proxy(socketserver.ThreadingTCPServer):
    """Forwards to `target`, which is a port on loopback or a Unix socket. With none, it hangs up.

    An answer is lost by hanging up in its place, so the work is done and the caller cannot know it.
    """

    daemon_threads = True
    request_queue_size = 256

    def __init__(self, exchange: Exchange, target: int | Path | None = None) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.port: int = self.server_address[1]
        self.exchange = exchange
        self.target = target
        self.callers: set[socket.socket] = set()
        self.losses_due = threading.Semaphore(0)
        self.lock = threading.Lock()
        self.connections_cut = 0
        self.answers_lost = 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def server_close(self) -> None:
        self.shutdown()
        super().server_close()

    def cut(self) -> None:
        with self.lock:
            self.connections_cut += len(self.callers)
            for caller in self.callers:
                with contextlib.suppress(OSError):
                    caller.shutdown(socket.SHUT_RDWR)

    def lose_an_answer(self) -> None:
        self.losses_due.release()

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        if (target := self.target) is None:
            return
        request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with self.lock:
            self.callers.add(request)
        try:
            with contextlib.suppress(OSError), connect_to(target) as callee:
                self.relay(request, callee)
        finally:
            with self.lock:
                self.callers.remove(request)

    def relay(self, caller: socket.socket, callee: socket.socket) -> None:
        has_asked = False
        while True:
            for source in select.select([caller, callee], [], [])[0]:
                if not (data := source.recv(1 << 16)):
                    return
                if source is caller:
                    has_asked = has_asked or self.exchange.request in data
                elif has_asked and self.exchange.answer in data:
                    has_asked = False
                    if self.losses_due.acquire(blocking=False):
                        with self.lock:
                            self.answers_lost += 1
                        return
                (callee if source is caller else caller).sendall(data)


def connect_to(target: int | Path) -> socket.socket:
    if isinstance(target, int):
        link = socket.create_connection(("127.0.0.1", target))
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return link
    link = socket.socket(socket.AF_UNIX)
    link.connect(str(target))
    return link
