import pytest

from tilerummy.errors import InputError
from tilerummy.files.position_file import parse_position_file
from tilerummy.game import Position

CLEAN = "rules: standard\ntable: r4 r5 r6 | k9 b9 o9\nrack: r7 k1\nopened: yes\n"
SAVED = {
    "clean": CLEAN,
    "CRLF and empty rows": CLEAN.replace("\n", "\r\n\r\n"),
    "upper case": CLEAN.upper(),
    "a title": "Tuesday's last game\n" + CLEAN,
    "a title like a field": "Title: last game\n" + CLEAN,
    "comments": "# mine\n" + CLEAN.replace("k1", "k1 # drawn"),
    "equals signs": CLEAN.replace(":", " ="),
    "semicolons": CLEAN.replace(": ", ";"),
    "a set on each line": CLEAN.replace("table: ", "table:\n  ").replace(" | ", "\n  "),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_position_as_people_type_it(text):
    fields = parse_position_file(text)
    position = Position.parse(fields["table"], fields["rack"], rules=fields["rules"])
    assert position == Position.parse("r4 r5 r6 | k9 b9 o9", "r7 k1")
    assert fields["opened"].lower() == "yes"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "needs a line"),
        ("tabel: r4 r5 r6\nrack: r7", 'Did you mean "table"?'),
        ("rack: r7\nrack: r8", 'Line 2: "rack" is given twice'),
        ("r4 r5 r6\nrack: r7", 'Line 1: "r4 r5 r6" needs "table:"'),
        ("format: 2\nrack: r7", "format"),
    ],
)
def test_a_faulty_position_names_the_line(text, said):
    with pytest.raises(InputError) as refusal:
        parse_position_file(text)
    assert said in refusal.value.message
