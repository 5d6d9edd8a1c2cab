"""Records to JSON and back. Fields are only ever added, so format 1 files of any release open."""

import json
from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar

import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from maze_judge.running.evidence import Evidence
from maze_judge.spec.outcomes import Outcome

from .results import Result, Results, ScenarioResult

Record = TypeVar("Record")
Json = dict[str, Any]
_converter = cattrs.Converter(detailed_validation=False)
_converter.register_structure_hook(float, lambda value, _: value)  # 1 stays 1


def _spread(kind: type, bag: str) -> None:
    """In JSON, the entries of the record's bag stand beside its own fields."""
    own = {field.name for field in fields(kind)} - {bag}
    pack: Any = make_dict_unstructure_fn(kind, _converter)
    unpack: Any = make_dict_structure_fn(kind, _converter)

    def flatten(record: Any) -> Json:
        data: Json = pack(record)
        entries: Json = data.pop(bag)
        return data | entries

    def gather(data: Json, _: type) -> Any:
        # Before there were caps, the mark was the score.
        marks = {"mark": data["score"], "max_mark": data["max_score"]} if kind is Result else {}
        return unpack(marks | data | {bag: {k: v for k, v in data.items() if k not in own}}, kind)

    _converter.register_unstructure_hook(kind, flatten)
    _converter.register_structure_hook(kind, gather)


def _omit_defaults(kind: type) -> Any:
    return make_dict_unstructure_fn(kind, _converter, _cattrs_omit_if_default=True)


def _scenario(record: ScenarioResult) -> Json:
    """A failure has all its fields, empty or not."""
    shown = record.evidence or record.outcome == "failed"
    blanks = {"expected": "", "evidence": None, "hint": "", "repeat": ""} if shown else {}
    data: Json = _pack_scenario(record)
    return data | {key: blank for key, blank in blanks.items() if key not in data}


_spread(Evidence, "extra")
_pack_scenario = _omit_defaults(ScenarioResult)
_converter.register_unstructure_hook(ScenarioResult, _scenario)
_converter.register_unstructure_hook(Outcome, _omit_defaults(Outcome))
_spread(Result, "details")


def to_data(record: object) -> Any:
    return _converter.unstructure(record)


def to_json(record: object) -> bytes:
    return json.dumps(to_data(record)).encode()


def from_data(data: Any, kind: type[Record]) -> Record:
    """ValueError if it is no such record."""
    try:
        return _converter.structure(data, kind)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError(f"this is not a {kind.__name__}") from error


def results_json(results: Results) -> Iterator[bytes]:
    """A line for each submission. It comes in pieces, since a large class's is 100 MB."""
    heading = to_data(replace(results, submissions=[]))
    del heading["submissions"]
    yield b'%s, "submissions": [\n' % json.dumps(heading).encode()[:-1]
    for number, result in enumerate(results.submissions):
        yield (b",\n" if number > 0 else b"") + to_json(result)
    yield b"\n]}\n"
