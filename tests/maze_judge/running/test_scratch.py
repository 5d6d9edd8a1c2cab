"""The scratch copy: archives are opened within limits, and each mend is made and noted."""

import io
import tarfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_judge.building import unpack
from maze_judge.building.unpack import Scratch
from maze_judge.errors import JudgeError, UnusableError
from maze_judge.lms.downloads import from_paths
from tests.maze_judge.building.archives import (
    seven_zipped,
    tarred,
    zipped,
    zipped_without_the_utf8_flag,
)
from tests.tools import write_files

CODE = "int main(void) { return 0; } /* größe */\n"
WORK = {"./cw/maze.c": CODE, "cw/empty.h": "", "cw/.git/config": "clutter"}


def filled(tmp_path, files, named="."):
    write_files(tmp_path / "upload", files)
    [submission] = from_paths([tmp_path / "upload" / named], ())
    scratch = Scratch(tmp_path / "scratch")
    scratch.fill(submission)
    return scratch


def contents(scratch):
    return {str(p.relative_to(scratch.folder)): p.read_bytes() for p in scratch.files()}


ARCHIVES = {
    "a.zip": zipped(WORK),
    "a.tar": tarred(WORK),
    "a.tar.gz": tarred(WORK, "gz"),
    "a.TGZ": tarred(WORK, "gz"),
    "a.tar (1).xz": tarred(WORK, "xz"),
    "a.tar.bz2": tarred(WORK, "bz2"),
    "a.7z": seven_zipped(WORK),
    "really-7z.zip": seven_zipped(WORK),
    "really-tar.zip": tarred(WORK, "gz"),
    "really-zip.tar.gz": zipped(WORK),
    "root-entry.zip": zipped({"/": "", **WORK}),
}


@pytest.mark.parametrize("name", ARCHIVES)
def test_every_kind_of_archive_is_opened(tmp_path, name):
    assert contents(filled(tmp_path, {name: ARCHIVES[name]})) == {
        f"{name}/cw/maze.c": CODE.encode(),
        f"{name}/cw/empty.h": b"",
    }


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.tar.gz", ARCHIVES["a.tar.gz"][:60], "corrupt"),
        ("a.7z", ARCHIVES["a.7z"][:-30], "corrupt"),
        ("a.7z", seven_zipped(WORK, "secret"), "needs a password"),
        ("a.tar", tarred({"../maze.c": CODE}), "escapes its folder"),
        ("a.tar", tarred({"/maze.c": CODE}), "escapes its folder"),
        ("a.tgz", b"plain words", "no zip, tar or 7z"),
        ("a.zip", b"", "corrupt"),
    ],
    ids=range(7),
)
def test_an_archive_that_cannot_be_opened_says_why(tmp_path, name, data, words):
    with pytest.raises(UnusableError, match=words):
        filled(tmp_path, {name: data})


def test_a_kind_of_archive_that_we_cannot_open_is_not_the_students_fault(tmp_path):
    with pytest.raises(JudgeError, match="RAR"):
        filled(tmp_path, {"a.zip": b"Rar!\x1a\x07\0"})


@settings(max_examples=120)
@given(st.sampled_from(["a.zip", "a.tar.gz", "a.7z"]), st.floats(0, 1), st.integers(1, 255))
def test_damage_to_an_archive_is_refused_by_name(tmp_path_factory, name, place, bits):
    data = bytearray(ARCHIVES[name])
    data[int(place * (len(data) - 1))] ^= bits
    try:
        scratch = filled(tmp_path_factory.mktemp("damaged"), {name: bytes(data)})
    except (UnusableError, JudgeError) as refusal:  # it may now look like a kind that we lack
        assert name in str(refusal)
    else:
        assert len(scratch.files()) <= len(WORK)


def test_links_in_a_tar_are_left_behind(tmp_path):
    buffer = io.BytesIO(tarred({"maze.c": CODE}))
    with tarfile.open(fileobj=buffer, mode="a") as archive:
        link = tarfile.TarInfo("other.c")
        link.type, link.linkname = tarfile.SYMTYPE, "../../upload/classmate.c"
        archive.addfile(link)
    scratch = filled(tmp_path, {"a.tar": buffer.getvalue()})
    assert [path.name for path in (scratch.folder / "a.tar").iterdir()] == ["maze.c"]


def test_a_bad_archive_beside_the_source_is_only_noted(tmp_path):
    scratch = filled(tmp_path, {"maze.c": CODE, "old.zip": zipped({"a.c": "", "../b.c": ""})})
    assert list(contents(scratch)) == ["maze.c"]
    assert "old.zip escapes its folder" in scratch.notes[0]


@pytest.mark.slow
def test_the_limit_on_files_does_not_count_the_zip_itself(tmp_path):
    files = {f"{number}.txt": "" for number in range(5000)}
    assert len(filled(tmp_path / "at", {"a.zip": zipped(files)}).files()) == 5000


@pytest.mark.parametrize("pack", [zipped, tarred, seven_zipped])
def test_the_limits_hold_for_every_kind_of_archive(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(unpack, "MOST_FILES", 3)
    monkeypatch.setattr(unpack, "MOST_MEGABYTES", 1)
    with pytest.raises(UnusableError, match="limit of 3 files"):
        filled(tmp_path / "many", {"a.zip": pack(dict.fromkeys("abcd", "x"))})
    with pytest.raises(UnusableError, match=r"limit of 1 MB, at a\.zip/padding"):
        filled(tmp_path / "large", {"a.zip": pack({"padding": bytes(2**20 + 1)})})


def test_a_video_is_left_out(tmp_path):
    with (write_files(tmp_path / "upload", {"maze.c": CODE}) / "demo.MP4").open("wb") as video:
        video.truncate(101 * 2**20)
    scratch = filled(tmp_path, {"more.zip": zipped({"demo.mov": bytes(21 * 2**20)})})
    assert list(contents(scratch)) == ["maze.c"]
    assert "demo.MP4 (101 MB) was left out" in scratch.notes[0]
    assert "more.zip/demo.mov (21 MB) was left out" in scratch.notes[1]


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_notepad_is_undone(tmp_path, encoding):
    saved = ('#include "Game.h"\r\n' + CODE).encode(encoding)
    files = {"maze.c.txt": saved, "game.h.txt": "", "notes.txt": "", "other.h": ""}
    scratch = filled(tmp_path, files, "maze.c.txt")
    assert contents(scratch) == {"maze.c": f'#include "game.h"\n{CODE}'.encode(), "game.h": b""}
    assert scratch.notes == [
        "game.h.txt was read as game.h.",
        "maze.c.txt was read as maze.c.",
        "maze.c.txt was saved as UTF-16, and was converted to UTF-8.",
        'In maze.c, #include "Game.h" was read as "game.h".',
    ]


@pytest.mark.parametrize(
    ("written", "headers", "read"),
    [
        ('"Maze.h"', ["maze.h", "old/maze.h"], '"maze.h"'),
        (r'"inc\maze.h"', ["maze.h", "inc/maze.h"], '"inc/maze.h"'),
        (r'"inc\maze.h"', ["maze.h"], '"maze.h"'),
        ('"../include/maze.h"', ["maze.h"], '"maze.h"'),
        (r'"C:\Users\me\maze.h"', ["maze.h"], '"maze.h"'),
        ('"maze.h"', ["maze (1).h"], '"maze (1).h"'),
        ('"gr\u00f6sse.h"', ["gro\u0308sse.h"], '"gro\u0308sse.h"'),
        ('"maze.h"', ["maze.h", "Maze.h"], '"maze.h"'),
        ('"absent.h"', ["maze.h"], '"absent.h"'),
        ("<String>", ["string.h"], "<String>"),
    ],
)
def test_an_include_is_pointed_at_the_header_that_was_meant(tmp_path, written, headers, read):
    scratch = filled(tmp_path, {"main.c": f"#include {written}\n", **dict.fromkeys(headers, "")})
    assert contents(scratch)["main.c"].decode() == f"#include {read}\n"
    assert len(scratch.notes) == (written != read)


@pytest.mark.parametrize(
    ("header", "in_zip", "in_source"),
    [("迷宫.h", "utf-8", "utf-8"), ("迷宫.h", "gbk", "gbk"), ("лаб.h", "cp866", "cp1251")],
)
def test_a_header_is_found_whatever_the_zips_code_page(tmp_path, header, in_zip, in_source):
    files = {"main.c": f'#include "{header}"\n'.encode(in_source), header: "found"}
    scratch = filled(tmp_path, {"a.zip": zipped_without_the_utf8_flag(files, in_zip)})
    included = contents(scratch)["a.zip/main.c"].decode().split('"')[1]
    assert (contents(scratch)[f"a.zip/{included}"], len(scratch.notes)) == (b"found", 1)


def test_the_fingerprint_is_of_the_bytes_that_were_copied(tmp_path):
    files = {"maze.c.txt": CODE.encode("utf-16"), "more.zip": zipped(WORK)}
    scratch = filled(tmp_path, files)
    [submission] = from_paths([tmp_path / "upload"], ())
    copied = submission.fingerprint(b"salt", scratch.digests)
    assert copied == submission.fingerprint(b"salt")
    write_files(tmp_path / "upload", {"maze.c.txt": "edited"})
    assert submission.fingerprint(b"salt", scratch.digests) == copied
    assert submission.fingerprint(b"salt") != copied


def test_a_refused_upload_has_its_fingerprint_too(tmp_path, monkeypatch):
    monkeypatch.setattr(unpack, "MOST_FILES", 1)
    [submission] = from_paths([write_files(tmp_path / "upload", dict.fromkeys("abc", ""))], ())
    scratch = Scratch(tmp_path / "scratch")
    with pytest.raises(UnusableError):
        scratch.fill(submission)
    assert scratch.digests == submission.digests()
