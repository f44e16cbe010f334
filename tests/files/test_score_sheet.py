import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilerummy.errors import InputError
from tilerummy.files.score_sheet import ScoreSheet, format_score_sheet, parse_score_sheet
from tilerummy.files.text import decode
from tilerummy.game import Rules

CLEAN = "North,East,Süd,West\n24,-5,-16,-3\n-6,-11,22,-5\n-32,-13,-2,47\n"
PLAYERS = ("North", "East", "Süd", "West")
GAMES = ((24, -5, -16, -3), (-6, -11, 22, -5), (-32, -13, -2, 47))
TOTALS = "-14,-29,4,39\n"


def labelled(heading, *labels):
    return "".join(
        f"{label},{line}\n" for label, line in zip((heading, *labels), CLEAN.split(), strict=True)
    )


SAVED = {
    "clean": CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "  "),
    "padded": CLEAN.replace(",", " , "),
    "declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Game night, 12 March\n\n" + CLEAN,
    "padded title": "Game night,,,\n,,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "empty columns": "".join(f",{line},,\n" for line in CLEAN.split()),
    "typographic minus": CLEAN.replace("-", "−"),
    "en dash": CLEAN.replace("-", "–"),
    "plus signs": CLEAN.replace("24", "+24").replace("47", "+47"),
    "accounting": CLEAN.replace("-16", "(16)"),
    "decimal commas": CLEAN.replace(",", ";").replace("24", "24,00"),
    "scientific": CLEAN.replace("24", "2.40E+01").replace("-6", "-6e0").replace("-32", "-3.2e1"),
    "remarks": CLEAN.replace("West", "West,Snacks").replace("47", "47,crisps"),
    "numbered games": labelled("Game", 1, 2, 3),
    "unnamed numbers": labelled("", 1, 2, 3),
    "worded labels": labelled("", "Game 1", "Game 2", "Game 3"),
    "dates": labelled("When", "2026-03-01", "2026-03-02", "2026-03-03"),
    "totals row": labelled("Round", 1, 2, 3) + "Total," + TOTALS,
    "unlabelled totals row": CLEAN + TOTALS,
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_sheet_as_people_save_it(text):
    sheet = parse_score_sheet(text)
    assert (sheet.players, sheet.games) == (PLAYERS, GAMES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_encoding(encoding):
    assert parse_score_sheet(decode(CLEAN.encode(encoding))).players == PLAYERS


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "row of players' names"),
        ("1,-1\n2,-2\n", "row of players' names"),
        ("A,B\n1,x\n", 'Line 2: the score of "B" is "x"'),
        ("A,B,C\n1,-1,0\n1,,-1\n", 'Line 3: the score of "B" is missing'),
        ("A,B\n1.5,-1.5\n1,-1\n", "1.5"),
        ("A,B,C\n1.5,-1,-0.5\n", '"A" is "1.5"'),
        ("A;B\n1;-1\n2,5;-2,5\n", 'Line 3: the score of "A" is "2,5"'),
        ("A,B,C\n#REF!,1,2\n1,2,-3\n", 'Line 2: the score of "A" is "#REF!"'),
        ("A,A\n1,-1\n", 'Two players are named "A"'),
        ("A,B\n1,-1,4\n", "no player's name"),
        ("A,B\n5,-5\n7,-7\n12,-12\n", "If it is the totals"),
        (labelled("Game", 1, 2, 3) + "Total,-14,-29,4,40\n", "add up to 39"),
        ("A,B\n" + "5,-5\n" * 1001, "1,000 games"),
        ("tilerummy score sheet,format: 2\nGame,A,B\n1,1,-1\n", "format"),
    ],
    ids=lambda value: value[:25],
)
def test_a_faulty_sheet_names_the_cause(text, said):
    with pytest.raises(InputError) as refusal:
        parse_score_sheet(text)
    assert said in refusal.value.message


def test_a_column_left_out_on_a_guess_is_named():
    assert '"Snacks"' in parse_score_sheet(SAVED["remarks"]).notes[0]


def test_a_workbook_is_named_as_not_text():
    with pytest.raises(InputError, match="as CSV"):
        decode(b"PK\x03\x04 the rest")


NAMES = st.sampled_from(["=1+1", "<b>", "Total", "Game", "a,b", 'x"y', "-5", "7", "'q", "a;b", "é"])


@given(
    st.lists(NAMES, min_size=2, max_size=4, unique=True),
    st.lists(st.lists(st.integers(-3, 3), min_size=4, max_size=4), min_size=1, max_size=4),
    st.sampled_from(["standard", "official-2019", "international"]),
)
def test_a_written_sheet_reads_back(names, games, preset):
    scores = tuple(tuple(game[: len(names)]) for game in games)
    sheet = ScoreSheet(tuple(names), scores, Rules.preset(preset))
    assert parse_score_sheet(format_score_sheet(sheet)) == sheet


def test_a_name_is_never_written_as_a_formula():
    assert "Game,'=1+1,'@x" in format_score_sheet(ScoreSheet(("=1+1", "@x"), ((1, -1),)))
