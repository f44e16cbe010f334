import pytest

from tilerummy.errors import InputError
from tilerummy.files.rules_file import load_rules, resolve_rules
from tilerummy.game import Rules

CLEAN = 'preset = "classic"\nopening = 50\njoker_rule = "locked"\none_high = true\n'
SAVED = {
    "clean": CLEAN.encode(),
    "byte-order mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "upper case": CLEAN.upper().encode(),
    "curly quotes": CLEAN.replace(' "', " “").replace('"', "”").encode(),
    "no quotes": CLEAN.replace('"', "").encode(),
    "pasted from a chat": f"```toml\n{CLEAN}```\n".encode(),
    "a section": CLEAN.replace("opening", "[options]\nopening").encode(),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_rules_file_as_people_save_it(tmp_path, data):
    (tmp_path / "ours.toml").write_bytes(data)
    expected = Rules.preset("classic", opening=50, joker_rule="locked", one_high=True)
    assert load_rules(tmp_path / "ours.toml") == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("openning = 50", 'Did you mean "opening"?'),
        ("opening = = 50", "line 1"),
        ("", "needs a line"),
        ("format = 2", "format"),
        ("opening = 1\n[options]\nopening = 2", "given twice"),
        ("opening = " + "[" * 5000, "nested"),
        ('preset = "international"\nhands = "absent.toml"', "Cannot read"),
    ],
    ids=lambda value: value[:20],
)
def test_a_faulty_rules_file_names_itself_and_the_cause(tmp_path, text, said):
    (tmp_path / "ours.toml").write_text(text)
    with pytest.raises(InputError, match=r"ours\.toml") as refusal:
        load_rules(tmp_path / "ours.toml")
    assert said in refusal.value.message


def test_settings_go_on_top():
    assert resolve_rules("xp", ["opening = 0", "Opening=40"]) == Rules.preset("xp", opening=40)
    with pytest.raises(InputError, match="option=value"):
        resolve_rules("xp", ["opening"])
