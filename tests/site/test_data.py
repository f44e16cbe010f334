"""Moving everything to another device as one file."""

import itertools
import json
from pathlib import Path

from playwright.sync_api import expect

from harness.browser import PHONE
from harness.pages import button, dialog, sheet_rows
from harness.table_driver import TableDriver
from tests.site.steps import draw, standing

SAMPLE = Path(__file__).parents[1] / "stored" / "device-1" / "data.json"
STORE_AS_VERSION_1 = """({settings, rooms, log}) => new Promise((resolve) => {
    Object.assign(localStorage, settings);
    const request = indexedDB.open("tilerummy", 1);
    request.onupgradeneeded = () => {
        const fill = (name, keyPath, rows) => {
            const store = request.result.createObjectStore(name, { keyPath });
            for (const row of rows) store.add(row);
        };
        fill("rooms", "code", rooms);
        fill("log", ["code", "game", "ply"], log);
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


def games(page):
    return page.locator(".my-games li")


def saved(page):
    with page.expect_download() as download:
        button(page, "Save my data").tap()
    return download.value.path().read_bytes()


def choose(page, content):
    file = {"name": "data.json", "mimeType": "application/json", "buffer": content}
    page.locator(".app-card input").set_input_files(file)


def load(page, content):
    choose(page, content)
    with page.expect_navigation(timeout=60_000):
        button(dialog(page), "Load").tap(timeout=60_000)


def device_with(new_page, site, contents):
    page = new_page(PHONE, service_workers="block")
    page.goto(f"{site.url}/service-worker.js")
    page.evaluate(STORE_AS_VERSION_1, contents)
    page.goto(site.url)
    return page


def test_stored_games_open_and_move_to_another_device(new_page, site):
    old = device_with(new_page, site, json.loads(SAMPLE.read_bytes())["contents"])
    new = new_page(PHONE, service_workers="block")
    expect(games(old)).to_have_count(2, timeout=60_000)
    games(old).get_by_text("Your turn").tap()
    assert len(standing(old)[1]) == 16
    before = draw(TableDriver(old, "tap"))
    old.goto(site.url)
    file = saved(old)

    new.goto(site.url)
    load(new, file)
    expect(games(new)).to_have_count(2)
    kept = saved(new)
    for content, words in [
        (file[:-100], "damaged"),
        (file.replace(b'"version":1', b'"version":2', 1), "newer version"),
    ]:
        choose(new, content)
        expect(new.locator(".app-card").get_by_role("alert")).to_contain_text(words)
    assert saved(new) == kept

    load(new, SAMPLE.read_bytes())
    games(new).get_by_text("Your turn").tap()
    assert standing(new) == before, "the copy that was played last stays"
    new.goto(f"{site.url}/score/")
    expect(button(new, "Score game 2")).to_be_visible()
    assert ["Total", "+24", "−24"] in sheet_rows(new)

    new.goto(site.url)
    games(new).first.get_by_role("button").tap()
    button(dialog(new), "Delete").tap()
    expect(games(new)).to_have_count(1)
    left = json.loads(saved(new))["contents"]
    assert len({row["code"] for row in left["rooms"] + left["log"]}) == 1


def test_a_damaged_game_is_named_and_an_earlier_file_mends_it(new_page, site):
    contents = json.loads(SAMPLE.read_bytes())["contents"]
    code = contents["log"].pop(5)["code"]
    page = device_with(new_page, site, contents)
    expect(games(page)).to_have_count(2, timeout=60_000)
    file = saved(page)
    expect(dialog(page)).to_contain_text(f"Damaged games: {code}.")
    button(dialog(page), "Close").click()
    choose(page, file)
    expect(dialog(page)).to_contain_text(f"Damaged games: {code}.")
    button(dialog(page), "Cancel").click()

    load(page, SAMPLE.read_bytes())
    mended = json.loads(saved(page))["contents"]
    assert (len(mended["rooms"]), "damaged" in mended) == (2, False)


def test_more_games_than_one_request_may_name_all_stay_listed(new_page, site):
    contents = json.loads(SAMPLE.read_bytes())["contents"]
    seats = json.loads(contents["settings"]["tilerummy.seats"])
    room = contents["rooms"][0]
    (held,) = (held for held in seats["value"] if held["code"] == room["code"])
    for letters in itertools.product("ACDEFGHJ", repeat=3):
        code = "".join(("XXX", *letters))
        contents["rooms"].append(room | {"code": code})
        seats["value"].append(held | {"code": code})
    contents["settings"]["tilerummy.seats"] = json.dumps(seats)
    page = device_with(new_page, site, contents)
    # Opening a game writes the seats anew.
    games(page).get_by_text("Your turn").tap(timeout=60_000)
    standing(page)
    page.goto(site.url)
    page.locator(".games > button").tap(timeout=60_000)
    expect(games(page)).to_have_count(2 + 8**3, timeout=60_000)
