"""Takes the main screens in one language, on a phone and on a tablet, and says what does not fit.

Run it from the project's root: .venv/bin/python -m scripts.language_screenshots de
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from harness import pseudo_languages
from harness.browser import PHONE, launch
from harness.screens import Walk, read_page
from harness.server import ServerThread
from tilerummy.words.catalogue import languages

ROOT = Path(__file__).parents[1]
DEVICES = {"phone": PHONE, "tablet": PHONE | {"viewport": {"width": 1024, "height": 768}}}
_HIDDEN_HEIGHT = """() => {
  const top = [...document.querySelectorAll("html, .dialog-body")].at(-1);
  return top.scrollHeight - top.clientHeight;
}"""


def shoot(page: Page, path: Path) -> None:
    """The topmost dialog, or else the page, is shown whole."""
    size = page.viewport_size
    assert size is not None
    height = size["height"] + int(page.evaluate(_HIDDEN_HEIGHT) * 1.15)
    page.set_viewport_size({"width": size["width"], "height": height})
    page.screenshot(path=path, animations="disabled")
    page.set_viewport_size(size)


def main() -> None:
    tags = [*languages(), pseudo_languages.STRETCHED, pseudo_languages.MIRRORED]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=tags)
    parser.add_argument("--only", choices=DEVICES, help="one size, in half the time")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "screens", help="the folder")
    options = parser.parse_args()
    out: Path = options.out / options.language
    with (
        tempfile.TemporaryDirectory() as folder,
        pseudo_languages.offered(),
        ServerThread(Path(folder) / "games.db") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for device in [options.only] if options.only else DEVICES:
            page = browser.new_page(
                **DEVICES[device], locale=options.language, reduced_motion="reduce"
            )
            page.set_default_timeout(20_000)
            for screen in Walk(page, server, options.language).screens():
                for fault in read_page(page)[1]:
                    print(f"{device}-{screen}: {fault}", flush=True)
                shoot(page, out / f"{device}-{screen}.png")
            page.close()
    print(f"The pictures are in {out}")


if __name__ == "__main__":
    main()
