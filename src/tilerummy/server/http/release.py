"""The browser client as it is served: its pages, and one folder named after all that it holds.

A page links only into that folder. So a browser may keep the files for good, and can never run
those of two releases together.
"""

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tilerummy.server.http.bundle import inline_script, join_modules, join_sheets
from tilerummy.words.catalogue import ENGLISH, browser_messages, languages

WEB = Path(__file__).parents[2] / "web"

# Not from `mimetypes`: some Windows registries call a script plain text, and modules then fail.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}

_STATIC = r'"(?:\.\./)*static/'
_SHEET = re.compile(rf' *<link rel="stylesheet" href={_STATIC}([^"]+)">\r?\n')
_SCRIPT = re.compile(rf'<script type="module" src={_STATIC}([^"]+)"></script>')
_EARLY_SCRIPT = re.compile(rf'<script src={_STATIC}page/early\.js"></script>')
_CATALOGUE = re.compile(r"words/([\w-]+)\.json")

_LINKS = """<link rel="stylesheet" href="static/{name}.bundle.css">
    <script type="module" src="static/{name}.bundle.js"></script>"""
# The script chooses a language and asks for its words. As a file, it would cost a round trip.
_EARLY = """<script type="application/json" id="languages">{offers}</script>
    <script>{script}</script>"""
_NOTICE = """  <p id="not-loaded">{text}</p>
  </body>"""


class Release:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._files = dict(files)
        self.pages = [path for path in files if path.endswith(".html")]
        for page in self.pages:
            text, name = files[page].decode(), page.removesuffix(".html")
            (entry,) = _SCRIPT.findall(text)
            self._files[f"{name}.bundle.js"] = join_modules(entry, files)
            self._files[f"{name}.bundle.css"] = join_sheets(_SHEET.findall(text), files)
        catalogues = {
            match[1]: json.loads(files[match[0]])
            for match in map(_CATALOGUE.fullmatch, files)
            if match
        }
        for tag, words in catalogues.items():
            self._files[f"manifest.{tag}.json"] = _manifest(files["manifest.json"], tag, words)
        script = inline_script(files["page/early.js"])
        self.script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        """The one script in the pages themselves, as a content security policy names it."""
        self._early = _EARLY.format(offers=_offers(catalogues), script=script)
        self._notice = _NOTICE.format(text=html.escape(catalogues[ENGLISH]["page.not-loaded"]))
        self.paths = sorted(self._files)
        digest = hashlib.sha256()
        for path in self.paths:
            digest.update(path.encode() + hashlib.sha256(self._files[path]).digest())
        self.folder = f"static-{digest.hexdigest()[:12]}"

    def read(self, path: str) -> bytes:
        return self._files[path]

    def page(self, page: str, root: str = "") -> str:
        """A page's HTML. `root` leads from its address to the top of the site, such as "../"."""
        text = self._files[page].decode()
        links = _LINKS.format(name=page.removesuffix(".html"))
        text = _SCRIPT.sub(links, _SHEET.sub("", text))
        text = _EARLY_SCRIPT.sub(lambda _: self._early, text)
        text = re.sub(_STATIC, f'"{root}{self.folder}/', text)
        return text.replace("</body>", self._notice)


def _offers(catalogues: Mapping[str, Mapping[str, str]]) -> str:
    """Each language's name, and its notices for when the page's script or words do not come."""
    offers = [
        {
            "tag": tag,
            "name": words["language.name"],
            "direction": words["language.direction"],
            "notLoaded": words["page.not-loaded"],
            "tooOld": words["page.too-old"],
        }
        for tag, words in sorted(catalogues.items())
    ]
    return json.dumps(offers, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")


def _manifest(english: bytes, tag: str, words: Mapping[str, str]) -> bytes:
    worded = {
        "lang": tag,
        "dir": words["language.direction"],
        "description": words["page.description"],
    }
    return json.dumps(json.loads(english) | worded).encode()


def client_files() -> dict[str, bytes]:
    """What is served of `web`, and each language's catalogue, by path."""
    paths = (path for path in WEB.rglob("*") if path.suffix in MEDIA_TYPES)
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
    for language in languages():
        messages = json.dumps(browser_messages(language), ensure_ascii=False, separators=(",", ":"))
        files[f"words/{language}.json"] = messages.encode()
    return files


@cache
def installed_release() -> Release:
    """Read once, so that a running server stays whole while its package is upgraded."""
    return Release(client_files())
