"""A large class's results.json is never held in memory several times over."""

import tracemalloc

import pytest

from maze_judge.marking.json_forms import results_json
from maze_judge.marking.session import read_results
from maze_judge.reports.out_folder import OutFolder
from tests.maze_judge.reports.made_up_results import result, results, scenario

CLASS = results(*[result([scenario(f"rule/{number}") for number in range(100)])] * 100)


def peak_of(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture
def out(tmp_path):
    with OutFolder(tmp_path) as folder:
        folder.write("results.json", results_json(CLASS))
        yield folder


def test_it_is_replaced_a_piece_at_a_time(out):
    path = out.path / "results.json"
    assert peak_of(lambda: out.write(path.name, results_json(CLASS))) < path.stat().st_size / 2
    assert read_results(path) == CLASS and not out.kept


def test_a_second_run_reads_it_without_its_scenarios(out):
    path = out.path / "results.json"
    assert peak_of(lambda: read_results(path, scenarios=False)) < path.stat().st_size * 2.5
    assert read_results(path, scenarios=False).submissions[0].rules == CLASS.submissions[0].rules


def test_a_failure_half_way_leaves_the_last_whole_one(out):
    def pieces():
        yield b"{"
        raise OSError("the disk is full")

    with pytest.raises(OSError, match="full"):
        out.write("results.json", pieces())
    assert read_results(out.path / "results.json") == CLASS
    assert not list(out.path.glob(".*.part"))
