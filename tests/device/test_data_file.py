"""The file of "Save my data", from the frozen sample."""

import asyncio
import json
from pathlib import Path

import pytest

from tilerummy.device.data_file import format_data, parse_data
from tilerummy.device.engine import Engine
from tilerummy.errors import InputError
from tilerummy.game import Record

SAMPLE = (Path(__file__).parents[1] / "stored" / "device-1" / "data.json").read_bytes()
FINISHED, RUNNING = "9J4HJW", "D5357F"


def changed(change):
    """With a checksum that fits."""
    contents = parse_data(SAMPLE)
    change(contents)
    return format_data(contents).encode()


def test_the_sample_s_finished_game_has_its_record():
    contents = parse_data(SAMPLE)

    async def database(method, given):
        match method, json.loads(given):
            case "rooms", [codes]:
                rows = [row for row in contents["rooms"] if row["code"] in codes]
            case "log", [code, game]:
                rows = [r for r in contents["log"] if (r["code"], r["game"]) == (code, game)]
        return json.dumps({"value": rows})

    engine = Engine(database, interrupt_after=lambda _seconds: None)
    answer = asyncio.run(engine.ask("record", json.dumps({"code": FINISHED, "number": 1})))
    record = Record.parse(json.loads(answer)["answer"]["text"])
    assert (len(record.actions), record.scores) == (87, (-221, -17, 242, -4))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_the_same(encoding):
    text = json.dumps(json.loads(SAMPLE), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert parse_data(text.encode(encoding)) == parse_data(SAMPLE)


REFUSED = {
    "foreign": [b"", b"\xff\xd8\xff", b"[]", b'{"format": "other"}', b"[" * 100_000],
    "newer": [SAMPLE.replace(b'"version":1', b'"version":2', 1)],
    "damaged": [
        SAMPLE[:-1],
        SAMPLE[:40],
        SAMPLE.replace(b"Casual bot", b"Casual bat", 1),
        SAMPLE.replace(b'"version":1', b'"version":"1"', 1),
        changed(lambda contents: contents["log"].pop(5)),
        changed(lambda contents: contents["log"].append(contents["log"][-1])),
        changed(lambda contents: contents["log"][1].update(action='{"type": "play"}')),
        changed(lambda contents: contents["rooms"].append(contents["rooms"][0])),
        changed(lambda contents: contents["rooms"][0].update(code="../..")),
        changed(lambda contents: contents["rooms"][0].update(document="{}")),
        changed(lambda contents: contents["rooms"][0].pop("updated")),
        changed(lambda contents: contents.update(settings=[])),
        changed(lambda contents: contents.update(settings={"tilerummy.name": 1})),
        changed(lambda contents: contents.update(rooms=None)),
        changed(lambda contents: contents.update(damaged=[])),
    ],
}


@pytest.mark.parametrize(
    ("cause", "file"),
    [
        pytest.param(cause, file, id=f"{cause} {number}")
        for cause, files in REFUSED.items()
        for number, file in enumerate(files)
    ],
)
def test_a_refusal_names_its_cause(cause, file):
    with pytest.raises(InputError) as refusal:
        parse_data(file)
    assert refusal.value.to_json()["params"] == {"cause": cause}


def ask(stored, name, request):
    """The engine's answer on a device that holds `stored`, and what it gave to `merge`."""
    merged = []

    async def database(method, given):
        if method == "merge":
            merged.extend(json.loads(given))
        return json.dumps({"value": {"rooms": stored["rooms"], "log": stored["log"]}})

    engine = Engine(database, interrupt_after=lambda _seconds: None)
    return json.loads(asyncio.run(engine.ask(name, request)))["answer"], merged


def test_sound_games_are_saved_as_they_are():
    contents = parse_data(SAMPLE)
    saved, _ = ask(contents, "save_data", json.dumps(contents["settings"]))
    assert (parse_data(saved["text"].encode()), saved["damaged"]) == (contents, [])


DAMAGES = {
    "a lost move": lambda stored: stored["log"].pop(5),
    "a log row with no game": lambda stored: stored["log"][5].pop("game"),
    "an unreadable room": lambda stored: stored["rooms"][0].update(document="[]"),
    "a lost room": lambda stored: stored["rooms"].pop(0),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_game_is_saved_and_named_and_does_not_spoil_the_file_of_the_others(damage):
    stored = parse_data(SAMPLE)
    DAMAGES[damage](stored)
    saved, _ = ask(stored, "save_data", "{}")
    file = saved["text"].encode()
    loaded = parse_data(file)
    assert {row["code"] for row in loaded["rooms"] + loaded["log"]} == {RUNNING}
    for part in ("rooms", "log"):
        assert loaded["damaged"][part] == [row for row in stored[part] if row["code"] == FINISHED]
    checked, _ = ask(stored, "check_data", file)
    assert (saved["damaged"], checked["damaged"], checked["rooms"]) == ([FINISHED], [FINISHED], 1)


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_sound_copy_may_replace_a_damaged_game(damage):
    stored = parse_data(SAMPLE)
    DAMAGES[damage](stored)
    _, (_, _, replaceable) = ask(stored, "load_data", SAMPLE)
    assert replaceable == [FINISHED]
