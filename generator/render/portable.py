"""Makes a finished page work from a folder, whichever templates wrote it."""

from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser


def to_file(href: str) -> str:
    """A folder has no default page, and some hosts give it none."""
    parts = urlsplit(href)
    if parts.scheme or parts.netloc or not parts.path or parts.path.rpartition("/")[2] not in ("", ".", ".."):
        return href
    return parts._replace(path=f"{parts.path.rstrip('/')}/index.html").geturl()


def make_portable(tree: LexborHTMLParser, script: str) -> bytes:
    """`script` is the address by which the page names our own."""
    for name in ("href", "src", "data-address"):
        for node in tree.css(f"[{name}]"):
            node.attrs[name] = to_file(node.attrs[name] or "")
    for node in tree.css("script[src]"):
        if node.attrs["src"] == script and "type" in node.attrs:
            del node.attrs["type"]
            node.attrs["defer"] = ""
    for node in tree.css("meta[http-equiv=Content-Security-Policy]"):
        # Not every browser counts a neighbouring file as 'self'.
        policy = (node.attrs["content"] or "").replace("-src 'self'", "-src 'self' file:")
        node.attrs["content"] = f"{policy}; worker-src blob:"
    return (tree.html or "").encode()
