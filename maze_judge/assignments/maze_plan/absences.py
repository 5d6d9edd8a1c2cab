"""Tells a file that is absent on purpose from one that is misnamed, misplaced or forgotten."""

from collections.abc import Collection
from difflib import SequenceMatcher
from pathlib import Path

from .claims import claim_in, named_as_absent
from .records import Observed

_CONTENTS = {"small", "large", "ragged", "no_S", "no_E", "multi_S", "multi_E"}


def meant(name: str, files: Collection[Path], unused: Collection[Path]) -> Path | None:
    """The file of the upload that was probably meant by this name."""
    wanted = Path(name.replace("\\", "/").lower())

    def likeness(path: Path) -> float:
        if path.stem.lower() == wanted.stem:
            return 2 + SequenceMatcher(None, str(path).lower(), str(wanted)).ratio()
        ratio = SequenceMatcher(None, path.stem.lower(), wanted.stem).ratio()
        slip = len(wanted.stem) <= 4 and len(wanted.stem) == len(path.stem) and ratio > 0.6
        slip |= sorted(wanted.stem) == sorted(path.stem.lower())
        return ratio + (0.2 if slip else 0) + (0.05 if path in unused else 0)

    best = max(files, key=likeness, default=None)
    return best if best and likeness(best) >= 0.88 else None


def absent_by_mistake(
    tests: list[Observed], files: Collection[Path], unused: Collection[Path]
) -> list[Observed]:
    # With a senseless size a program need not look for the file, but a bare status cannot tell.
    absent = [
        test
        for test in tests
        if "missing" in test.refused
        or (
            test.setup.launch.file.state == "missing"
            and _about_contents(test)
            and not test.messages
        )
    ]
    for_others = {t.wording for t in tests if t not in absent and t.wording}
    usual_keys = usual_input(tests)

    def says_so(test: Observed) -> bool:
        """Whether its words say that the file is meant to be absent."""
        texts = (*test.wording, test.heading.title, test.heading.comment)
        claims = [claim for text in texts if (claim := claim_in(text))]
        return any(claim.about == "a missing file" for claim in claims)

    named = [test for test in absent if named_as_absent(Path(test.setup.name).stem)]
    declared = named or [test for test in absent if says_so(test)]
    its_wording = {test.wording for test in declared}
    names = {test.setup.name for test in absent}

    def is_mistake(test: Observed) -> bool:
        near = meant(test.setup.name, files, unused)
        same_name = near and near.stem.lower() == Path(test.setup.name).stem.lower()
        plays = presses_keys(test) and test.setup.lines != usual_keys
        if test in named and not (same_name and test.wording in for_others):
            return False
        if says_so(test) and not plays:
            # A test of permissions that names a file which is not there, say.
            return bool(same_name and near in unused and test.wording not in its_wording)
        is_about_more = any(map(claim_in, test.wording)) and not says_so(test)
        if near and (same_name or near in unused or len(names) > 1 or is_about_more):
            return True
        if plays or _about_contents(test) or (test.wants_success and not test.messages):
            return True
        if declared:
            return test not in declared and (not test.wording or test.wording not in its_wording)
        # With nothing to say which is meant, one absent name is a test, and many are not.
        first = absent[0]
        return len(names) > 1 and (
            test.wording in for_others or test.wording != first.wording or len(names) > 2
        )

    return [test for test in absent if is_mistake(test)]


def _about_contents(test: Observed) -> bool:
    """Whether its words speak of what is in the maze, which must then exist."""
    texts = (*test.wording, test.heading.title, test.heading.comment, Path(test.setup.name).stem)
    claims = (claim for text in texts if (claim := claim_in(text)))
    return any(claim.needs & _CONTENTS and "missing" not in claim.needs for claim in claims)


def presses_keys(test: Observed) -> bool:
    """More than the Q or the empty line with which many scripts end every call."""
    return any(line.strip().lower() not in ("", "q") for line in test.setup.lines)


def usual_input(tests: list[Observed]) -> tuple[str, ...] | None:
    """What the script types even at a program that has no file, if it types anything."""
    typed = [t.setup.lines for t in tests if t.refused and presses_keys(t)]
    refused = [t for t in tests if t.refused]
    names = {t.setup.name for t in refused}
    same = len(set(typed)) == 1 and len(names) > 2 and len(typed) > len(refused) / 2
    return typed[0] if same else None
