"""What features/maze-judge/exercises.feature cannot say without a compiler."""

import pytest

from tests.tools import maze_judge, needs, write_files

DISTANCE = r"""
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int a = 0, b = 0;
    printf("A? "), scanf("%d", &a), printf("B? "), scanf("%d", &b);
    printf("Distance %d\n", abs(a - b));
    return 0;
}
"""


@pytest.mark.slow
@needs("cc")
def test_pasting_what_is_offered_leaves_no_gap_in_a_c_model(tmp_path):
    write_files(tmp_path, {"gap.c": DISTANCE, "inputs.txt": "9 2\n8 3\n"})
    maze_judge("--new-assignment=gap", "--from=gap.c", "--inputs=inputs.txt", cwd=tmp_path)
    first = maze_judge("--assignment=gap", "--prove=gap.c", cwd=tmp_path)
    assert first.returncode == 1
    offered = first.stdout.partition("end of a feature:")[2]
    # scanf leaves a word unread, and what the model then prints is no standard for anyone.
    assert "ten" not in offered and "means" not in offered
    with (tmp_path / "gap/features/gap.feature").open("a") as feature:
        feature.write(offered)
    second = maze_judge("--assignment=gap", "--prove=gap.c", cwd=tmp_path)
    assert second.returncode == 0
    assert "`return 1;` in place of `return 0;` (differs for 9 2)" in second.stdout
