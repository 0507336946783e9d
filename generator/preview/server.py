"""Answers as GitHub Pages does: under the base path, with the root 404 page at any depth."""

import json
import mimetypes
import re
import shutil
import sys
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urlsplit

from generator.assets.photos import is_photo
from generator.catalogs.edit import ChangedMeanwhile, Unsaved
from generator.preview.translating import Translating
from generator.preview.watcher import Watcher
from generator.render.addresses import file_of
from generator.site_files import Content, size_of

_OWN = "/-/preview/"
_OWN_FILES = (
    "reload.js",
    "marks.css",
    "translate.js",
    "translate.css",
    "editor.js",
    "type-ahead.js",
    "marks.js",
)
_LONGEST_WAIT = 20
_LARGEST_SAVE = 256 * 1024  # bytes
_HASHED = re.compile(r"assets/[^/]+\.[0-9a-f]{8}[./].+")
# The Windows registry can give these wrongly, and a browser refuses a module of the wrong type.
_TYPES = {
    "js": "text/javascript",
    "mjs": "text/javascript",
    "css": "text/css",
    "svg": "image/svg+xml",
    "csv": "text/csv",
}


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this would let a second preview take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, watcher: Watcher, port: int) -> None:
        self.watcher = watcher
        options = watcher.options
        self.translating = Translating(options.source, options.translating) if options.translating else None
        super().__init__(("127.0.0.1", port), _Handler)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.watcher.plan.site.base_path}"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: object) -> None:
        """The terminal is kept for problems."""

    def do_GET(self) -> None:
        watcher, url = self.server.watcher, urlsplit(self.path)
        path, base = unquote(url.path), unquote(watcher.plan.site.base_path)
        name = file_of(path[len(base) - 1 :]) if path.startswith(base) else None
        if path == _OWN + "changed":
            with watcher.changed:
                watcher.changed.wait_for(lambda: str(watcher.version) != url.query, _LONGEST_WAIT)
            self._send(HTTPStatus.OK, "version.txt", str(watcher.version).encode())
        elif path == _OWN + "messages" and self.server.translating and self._is_for_this_computer():
            with watcher.changed:
                address = unquote(url.query)[len(base) - 1 :].removesuffix("index.html")
                described = self.server.translating.describe(watcher.plan, address)
            self._send_json(HTTPStatus.OK, described)
        elif path in (_OWN + each for each in _OWN_FILES):
            self._send(HTTPStatus.OK, path, files(__package__).joinpath(path.removeprefix(_OWN)).read_bytes())
        elif name is None and path in ("/", base[:-1]):
            self._redirect(watcher.plan.site.base_path)
        elif name and f"{name}/index.html" in watcher.plan.files:
            self._redirect(url._replace(path=f"{url.path}/").geturl())
        elif name and name in watcher.plan.files:
            self._send_file(HTTPStatus.OK, name)
        else:
            self._send_file(HTTPStatus.NOT_FOUND, "404.html")

    do_HEAD = do_GET

    def _is_for_this_computer(self) -> bool:
        """Another site can point a name of its own at 127.0.0.1, and then counts as the same origin."""
        return self.headers["Host"] in (
            f"{name}:{self.server.server_port}" for name in ("127.0.0.1", "localhost")
        )

    def do_POST(self) -> None:
        translating, length = self.server.translating, self.headers["Content-Length"] or ""
        if not translating or self.path != _OWN + "save":
            self.send_error(HTTPStatus.NOT_FOUND)
        elif not self._is_for_this_computer() or self.headers["Origin"] != f"http://{self.headers['Host']}":
            self.send_error(HTTPStatus.FORBIDDEN, "Only the preview's own pages may save")
        elif not re.fullmatch("[0-9]{1,9}", length) or int(length) > _LARGEST_SAVE:
            self._send_json(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, {"fault": "This text is too long."})
        else:
            self._send_json(*self._save(translating, self.rfile.read(int(length))))

    def _save(self, translating: Translating, body: bytes) -> tuple[HTTPStatus, object]:
        try:
            match json.loads(body):
                case {"id": str(name), "forms": list(forms), "seen": list(seen), "keepEarlier": bool(keep)}:
                    "".join(forms + seen).encode()  # nothing but whole characters
                case _:
                    raise ValueError
        except (ValueError, TypeError, RecursionError):
            return HTTPStatus.BAD_REQUEST, {"fault": "This text cannot be read."}
        try:
            with self.server.watcher.changed:
                translating.save(self.server.watcher.plan, name, forms, seen, keep)
        except ChangedMeanwhile as error:
            return HTTPStatus.CONFLICT, {"fault": str(error), "theirs": error.theirs}
        except Unsaved as error:
            return HTTPStatus.UNPROCESSABLE_ENTITY, {"fault": str(error)}
        return HTTPStatus.OK, {}

    def _send_json(self, status: HTTPStatus, value: object) -> None:
        self._send(status, "answer.json", json.dumps(value).encode())

    def _send_file(self, status: HTTPStatus, name: str) -> None:
        watcher = self.server.watcher
        if is_photo(name) and (render := watcher.plan.files.get(name)):  # slow, and so outside the lock
            photo = render(name)
            watcher.report_errors(photo.problems)
            return self._send(status, name, photo.content)
        with watcher.changed:
            name = name if name in watcher.plan.files else "404.html"  # a save may just have removed it
            file, version = watcher.render(name), watcher.version
        body, errors = file.content, file.problems
        if name.endswith(".html"):
            body = body.read_bytes() if isinstance(body, Path) else body
            if errors:
                status, body = HTTPStatus.INTERNAL_SERVER_ERROR, _error_page("\n\n".join(map(str, errors)))
            # Placed first, these load before a page's own policy applies.
            ours = (
                f'<link rel="stylesheet" href="{_OWN}marks.css">'
                f'<script type="module" src="{_OWN}reload.js?{version}"></script>'
            )
            if self.server.translating and b" data-message=" in body and name != "404.html":
                ours += f'<link rel="stylesheet" href="{_OWN}translate.css">'
                ours += f'<script type="module" src="{_OWN}translate.js"></script>'
            body = body.replace(b"<head>", b"<head>" + ours.encode(), 1)
        self._send(status, name, body)

    def _redirect(self, location: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", location)
        self.end_headers()

    def _send(self, status: HTTPStatus, name: str, body: Content) -> None:
        kind = (
            _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        # The browser may have moved on, or a static file may have gone.
        with suppress(OSError), body.open("rb") if isinstance(body, Path) else BytesIO(body) as stream:
            self.send_response(status)
            self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
            self.send_header("Content-Length", str(size_of(body)))
            # An asset's name changes with its content, so a reload need not fetch and compile it again.
            self.send_header("Cache-Control", "max-age=3600" if _HASHED.fullmatch(name) else "no-store")
            self.end_headers()
            if self.command != "HEAD":
                shutil.copyfileobj(stream, self.wfile)


def _error_page(problems: str) -> bytes:
    return (
        '<!doctype html><html lang="en" class="preview-problems"><head><title>The site has problems</title>'
        '<meta name="viewport" content="width=device-width"></head><body><h1>The site has problems</h1>'
        f'<pre role="alert">{escape(problems)}</pre><p>This page reloads when you save.</p></body></html>'
    ).encode()
