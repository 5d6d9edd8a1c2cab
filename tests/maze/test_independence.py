"""A scenario's verdict is the same alone as in a full run."""

import pytest

from ..verdicts import judge_impostors


def verdicts(scenarios, rule):
    return [
        (one["id"], one["outcome"], one.get("cause")) for one in scenarios if one["rule"] == rule
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("names", "rules"),
    [
        (["through-walls"], ["any-maze"]),
        (
            ["refuses-width-100,ragged,start-is-wall", "transposed-start,wall-resets,no-map"],
            ["any-maze", "winning", "edges", "files"],
        ),
    ],
    ids=["the-walls-and-any-maze", "several-faults"],
)
def test_a_rule_alone_has_the_verdicts_of_a_full_run(impostor, tmp_path, names, rules):
    whole = judge_impostors(impostor, names, tmp_path / "all")
    for rule in rules:
        alone = judge_impostors(impostor, names, tmp_path / rule, f"--scenario={rule}")
        for name in names:
            assert verdicts(alone[name], rule) == verdicts(whole[name], rule) != []
