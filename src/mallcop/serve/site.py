"""The page's own files. They hold no data, so they need no key."""

from importlib import resources

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

PUBLIC_FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/view.js": ("view.js", "text/javascript"),
    "/icon.svg": ("icon.svg", "image/svg+xml"),
}


async def _send_file(request: Request) -> Response:
    name, media_type = PUBLIC_FILES[request.scope["path"]]
    content = (resources.files("mallcop.serve") / "page" / name).read_bytes()
    return Response(content, media_type=media_type)


ROUTES = [Route(path, _send_file) for path in PUBLIC_FILES]
