import pytest

from maze_judge.errors import JudgeError
from maze_judge.spec.loading import load_suite

OURS = """\
format = 1
extends = "file-only"
arguments = ["--maze", "{file}"]
advised = ["edges"]
required = ["edges/the-edge-stops-the-player"]
omitted = ["any-maze"]
[marks]
walls = 2.5
"""


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_a_teachers_edition_changes_what_it_names(tmp_path, encoding, end):
    (tmp_path / "ours.toml").write_text(OURS, encoding, newline=end)
    edition = load_suite("maze", "ours.toml", tmp_path).edition
    tiers = {case.id: edition.tier(case) for case in edition.cases()}
    assert tiers["edges/the-edge-stops-the-player/up"] == "required"
    assert tiers["edges/the-edge-earns-a-warning/up"] == "advised"
    assert not any(name.startswith(("any-maze", "quitting", "size-arguments")) for name in tiers)
    assert edition.arguments == ("--maze", "{file}")
    assert (edition.name, edition.marks, edition.statuses["maze"]) == ("ours", {"walls": 2.5}, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('required = ["edges"]\nomitted = ["edges"]', "more than one list"),
        ("format = 2", "format 2"),
        ('requierd = ["walls"]', "did you mean 'required'"),
        ('omitted = ["wall"]', "did you mean 'walls'"),
        ('arguments = ["{file}", "{width}"]', "both or neither"),
        ("[marks]\nwalls = -1", "0 or more"),
        ("[statuses]\nfile = 256", "0 to 255"),
        ("name = ", "Invalid value"),
        ("total =\xa050", "a no-break space"),
        ("name = \u201cours\u201d", "left double quotation mark"),
    ],
)
def test_a_mistake_in_an_edition_is_named(tmp_path, text, cause):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(JudgeError, match=cause):
        load_suite("maze", "bad.toml", tmp_path)
