"""Serves built files as GitHub Pages does, and starts the browser. The benchmarks use both too."""

import gzip
import mimetypes
import threading
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from tools.install import find_chromium

BASE_PATH = "/hanoi/"
BASE_URL = f"https://example.org{BASE_PATH}"

# Each of these spares a process for every page that is opened.
LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-site-isolation-trials",
    "--disable-features=SpareRendererForSitePerProcess,RenderDocument,ProactivelySwapBrowsingInstance",
]

gzipped = cache(lambda data: gzip.compress(data, 6, mtime=0))


@contextmanager
def hosted(files, base_path=BASE_PATH):
    """Yields the address of the site."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            path = unquote(urlsplit(self.path).path)
            name = path.removeprefix(base_path) + ("index.html" if path.endswith("/") else "")
            found = path.startswith(base_path) and name in files
            name = name if found else "404.html"
            compress = "gzip" in self.headers.get("Accept-Encoding", "")
            body = gzipped(files[name]) if compress else files[name]
            with suppress(ConnectionError):
                self.send_response(200 if found else 404)
                self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
                self.send_header("Content-Length", str(len(body)))
                self.send_header("Cache-Control", "max-age=600")
                if compress:
                    self.send_header("Content-Encoding", "gzip")
                self.end_headers()
                self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{base_path}"
        finally:
            server.shutdown()


@contextmanager
def chromium():
    """The one on PATH, else Playwright's own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=LEAN)
        try:
            yield browser
        finally:
            browser.close()
