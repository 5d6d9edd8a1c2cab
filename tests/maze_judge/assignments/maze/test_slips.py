"""Slips that a game can have and still seem to play well."""

import pytest

from tests.tools import c_source, maze_judge, needs, results, write_files

pytestmark = [pytest.mark.slow, needs("cc")]
AT_THE_START = "__attribute__((constructor)) static void slip(void) {{ {} }}\n"
SOURCES = {
    "one-byte-short": c_source()
    + AT_THE_START.format("char *row = malloc(5); row[5] = 0; free(row);"),
    "tall-crash": c_source("counter,tall-crash"),
    "every-second-map": c_source("every-second-map"),
    "random-skeleton": "#include <stdio.h>\n#include <unistd.h>\n"
    'int main(void) { printf("%d\\n", getpid()); fflush(stdout); usleep(100000); }',
}


def test_each_is_named(tmp_path):
    write_files(tmp_path, {f"class/{name}/maze.c": code for name, code in SOURCES.items()})
    maze_judge("--class=class", "--out=out", cwd=tmp_path)
    entries = results(tmp_path / "out")
    assert "memory-error" not in [cause["id"] for cause in entries.pop("tall-crash")["causes"]]
    assert {name: entry["causes"][0]["id"] for name, entry in entries.items()} == {
        "one-byte-short": "memory-error",
        "every-second-map": "map-toggles",
        "random-skeleton": "skeleton",
    }
    [failure] = [
        one
        for one in entries["one-byte-short"]["scenarios"]
        if "evidence" in one and one["tier"] == "required"
    ]
    assert f"line {len(SOURCES['one-byte-short'].splitlines())}:" in failure["reason"]


def test_a_second_core_changes_no_verdict(tmp_path):
    write_files(tmp_path, {"maze.c": c_source("ragged,any-character,silent-wall")})
    for jobs in "12":
        maze_judge("maze.c", f"--jobs={jobs}", f"--out={jobs}", cwd=tmp_path)
    alone, shared = (results(tmp_path / jobs)["maze.c"]["scenarios"] for jobs in "12")
    assert alone == shared
    assert {"rectangle", "walls"} <= {one["rule"] for one in shared if one["outcome"] == "failed"}
