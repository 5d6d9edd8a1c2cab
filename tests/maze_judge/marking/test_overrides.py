"""The overrides file is read rightly, or the line and the cause are named."""

import pytest

from maze_judge.errors import JudgeError
from maze_judge.lms.downloads import Submission
from maze_judge.marking.overrides import read_overrides

HEADING = "name,rule,marks,reason\n"


def read(tmp_path, data):
    ours = [
        Submission("né", tmp_path / "né", tmp_path / "né", ("Student A",), student_ids=("007",)),
        Submission("b", tmp_path / "b", tmp_path / "b"),
    ]
    (tmp_path / "o.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
    found = read_overrides(tmp_path / "o.csv", ours, {"walls": 1})
    return [one and (one.name, one.marks, one.reason) for one in found.values()]


@pytest.mark.parametrize(
    "data",
    [
        HEADING + 'né,walls,0.5,"Seen, in the lab"',
        "ne\u0301, walls, .5, Seen, in the lab\n\n",
        HEADING + 'NÉ,WALLS,"0,5","Seen, in the lab",,\nb,walls,,',
        HEADING + "student  a,walls,0.5,Seen, in the lab",
        'name,rule,marks,reason,why\n007,walls,0.5,"Seen, in the lab","two\nlines"',
        "Term 1\r\nName;Rule;Marks;Reason\r\nné;Walls;0,5;Seen, in the lab\r\n;;;".encode("cp1252"),
        "reason\tmarks\trule\tname\rSeen, in the lab\t0.50\twalls\tné\r".encode("utf-16"),
    ],
)
def test_overrides_as_spreadsheets_save_them(tmp_path, data):
    assert read(tmp_path, data) == [("né", 0.5, "Seen, in the lab")]


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ('"3, 4 and 5 pass by hand"', "3, 4 and 5 pass by hand"),
        ("3 of them pass by hand", "3 of them pass by hand"),
        ('says "ouch" at a wall', 'says "ouch" at a wall'),
        ('"two\nlines"', "two\nlines"),
    ],
)
def test_a_reason_is_kept_whole(tmp_path, cell, reason):
    assert read(tmp_path, f"{HEADING}b,walls,1,{cell}\n") == [("b", 1, reason)]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("née,walls,1,why", "2: .*did you mean 'né'"),
        ("né,wall,1,why", "2: .*did you mean 'walls'"),
        ("né,walls,2,why", "2: .*from 0 to 1"),
        ("né,walls,-1,why", "2: .*from 0 to 1"),
        ("né,walls,nan,why", "2: .*from 0 to 1"),
        ("né,total,2,why", "2: .*such as -2"),
        ("né,walls,0,5,why", "2: .*decimal comma"),
        ("né,walls,0,5", "2: .*decimal comma"),
        ("né,total,-2,5%,why", "2: .*decimal comma"),
        ("né,walls,1,", "2: .*reason is missing"),
        ("né walls 1 why", "2: .*cell is missing"),
        ("né,walls,1,why\nné,walls,0,why not", "3: a second decision"),
        ('né,walls,1,"why\nb,walls,0,why not', "2: a quote is not closed"),
        ('né,walls,1,"why\nb,walls,0,"why not"', "2: a quote is not closed"),
        ('né,walls,1,"why\nb,walls,0,why not"', "2: a quote is not closed"),
    ],
)
def test_a_mistake_in_the_overrides_is_named(tmp_path, rows, cause):
    with pytest.raises(JudgeError, match=rf"o\.csv:{cause}"):
        read(tmp_path, HEADING + rows)


def test_a_decimal_comma_is_noticed_beside_a_fifth_column(tmp_path):
    with pytest.raises(JudgeError, match="decimal comma"):
        read(tmp_path, "name,rule,marks,reason,by\nb,walls,0,5,why")


@pytest.mark.parametrize(
    ("encoding", "reason"),
    [
        ("utf-8", "a \u22122"),
        ("cp1252", "Très bien, déjà vérifié à la main"),
        ("cp1252", "Größe “geprüft” für £5"),
    ],
)
def test_each_encoding_is_read(tmp_path, encoding, reason):
    assert read(tmp_path, f"{HEADING}b,walls,1,{reason}".encode(encoding)) == [("b", 1, reason)]


def test_another_encoding_is_refused_with_the_remedy(tmp_path):
    reason = "Проверено в лаборатории: программа предупреждает игрока звуком"
    with pytest.raises(JudgeError, match=r"o\.csv: .*save it as UTF-8"):
        read(tmp_path, f"{HEADING}b,walls,1,{reason}".encode("cp1251"))
