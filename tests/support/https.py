"""A proxy on loopback that gives a server an HTTPS address."""

import asyncio
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from threading import Event, Thread

from tests.support.server import Server


@contextmanager
def https_server(folder, **settings):
    """A server whose `public_url` leads to it. A browser must ignore the certificate's errors."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -days 1"
    files = ["-keyout", key, "-out", certificate]
    subprocess.run([*making.split(), *files], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    async def relay(reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            answers, asking = await asyncio.open_connection("127.0.0.1", server.port)
            await asyncio.gather(_copy(reader, asking), _copy(answers, writer))

    async def serve():
        proxy = await asyncio.start_server(relay, sock=listener, ssl=context)
        await asyncio.to_thread(stopping.wait)
        proxy.close()

    listener, stopping = socket.create_server(("127.0.0.1", 0)), Event()
    url = f"https://localhost:{listener.getsockname()[1]}"
    thread = Thread(target=asyncio.run, args=[serve()])
    with Server(folder, public_url=url, **settings) as server:
        thread.start()
        try:
            yield server, url
        finally:
            stopping.set()
            thread.join()


async def _copy(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    finally:
        writer.close()
