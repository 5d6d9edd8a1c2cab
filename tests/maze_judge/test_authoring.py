"""Exercises set by --from and completed by --prove, and the marks that they then give."""

from decimal import Decimal

import pytest

from maze_judge.blackbox.matching import is_rounding_of
from tests.tools import maze_judge, needs, results, write_files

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


BANK = """
money = 100.0
while True:
    print("1) Pay in  2) Take out  3) Balance  4) Quit")
    choice = input("Choice: ")
    if choice == "1":
        money += float(input("Amount: "))
    elif choice == "2":
        amount = float(input("Amount: "))
        if amount > money:
            print("There is too little")
        else:
            money -= amount
    elif choice == "3":
        print(f"Balance: {money:.2f}")
    elif choice == "4":
        print("Bye")
        break
"""
LIST = """
v = [int(word) for word in input("Numbers: ").split()]
print("Least", min(v), "most", max(v), "mean", round(sum(v) / len(v), 2))
"""
COINS = """
n = int(input("Cents: "))
print(n // 25, "quarters,", n % 25 // 10, "dimes,", n % 25 % 10, "cents")
"""
LENGTH = """
word = input("Word: ")
print("Too long: 1 to 8 letters" if len(word) > 8 else f"Vowels: {sum(c in 'aeiou' for c in word)}")
"""
SUMS = """
a, sign, b = int(input("A? ")), input("Sign? "), int(input("B? "))
print("It is", a // b if sign == "/" else a * b)
"""
CIPHER = """
text = input("Text: ")
print("Secret:", "".join(chr(ord(c) + 1) if c.isalpha() else c for c in text))
"""
HALVING = """
n, steps = int(input("Start: ")), []
while n > 1:
    n //= 2
    steps.append(n)
print("It goes", *steps)
"""
MARKS = """
marks = list(iter(lambda: int(input("Mark, or 0: ")), 0))
print("Total", sum(marks), "and best", max(marks))
"""
# The model, its inputs, and for each student a change to the model and what should come of it.
EXERCISES = {
    "menu": (BANK, "3 4\n1 50 3 4\n2 30.25 3 4\n2 500 3 4", [
        ('print("1) Pay in  2) Take out  3) Balance  4) Quit")', "pass", "full"),
        ('input("Choice: ")', 'str(int(input("> ")))', "full"),
        ("amount > money", "amount >= money", "review"),
        ("+= float(", "+= (lambda text: int(float(text)))(", "loses"),
    ]),
    "list": (LIST, '"3 9 4"\n"10 20 30 45"\n"-5 -2 -9"', [
        ('"Least", min(v), "most", max(v)', '"Top", max(v), "and bottom", min(v)', "review"),
        ('min(v), "most", max(v)', 'max(v), "most", min(v)', "review"),
        ("len(v), 2)", "len(v), 1)", "full"),
        ("max(v)", "max(0, *v)", "loses"),
        ("sum(v) / len(v)", "sum(v) // len(v)", "loses"),
        ("len(v), 2)", "len(v))", "review"),
    ]),
    "counts": (COINS, "36\n99\n7", [
        ("print(", 'print(n, "is",', "full"),
        ("print(", "print(*range(10)) or (", "loses"),
        ("25 // 10", "25 // 9", "loses"),
    ]),
    "zero": (LENGTH, "banana\nsky\ntree\nelephantine\nhippopotamus", [
        ("Vowels: {", "It has {", "full"),
        ("Too long: 1 to 8 letters", "That will not do", "review"),
        ("for c in word)", "for c in word) or 'none'", "review"),
        ("for c in word)", "for c in word) or 1", "loses"),
    ]),
    "operator": (SUMS, "8 / 2\n3 * 5", [
        ("It is", "=", "full"),
        ("a // b", "b // a", "loses"),
    ]),
    "cipher": (CIPHER, '"Hello, World"\nhal', [
        ('"Secret:", ', "", "full"),
        ("in text)", "in text.lower())", "loses"),
    ]),
    "sequence": (HALVING, "20\n100\n9", [
        ("*steps)", "steps)", "full"),
        ("*steps)", "*steps[:-1])", "loses"),
    ]),
    "repeated list": (MARKS.replace('"Total"', '*marks, "total"'), "7 8 6 0\n5 0\n1 3 9 4 0", [
        ('*marks, "total"', '"Sum"', "full"),
        ("max(marks)", "min(marks)", "review"),
    ]),
    "loop": (MARKS, "70 80 65 0\n50 0\n10 30 95 33 0", [
        ("and best", "with a top of", "full"),
        ("max(marks)", "sorted(marks)[-2:][0]", "loses"),
    ]),
}  # fmt: skip


def standing(entry):
    if any(one["outcome"] == "failed" for one in entry["scenarios"]):
        return "loses"
    return "full" if entry["passed"] else "review"


@pytest.mark.slow
@pytest.mark.parametrize("name", EXERCISES)
def test_right_and_wrong_answers_are_told_apart(tmp_path, name):
    model, inputs, students = EXERCISES[name]
    files = {f"class/{n}/a.py": model.replace(old, new) for n, (old, new, _) in enumerate(students)}
    assert model not in files.values()
    write_files(tmp_path, files | {"model.py": model, "inputs.txt": inputs})
    maze_judge("--new-assignment=week", "--from=model.py", "--inputs=inputs.txt", cwd=tmp_path)
    proof = maze_judge("--assignment=week", "--prove=model.py", cwd=tmp_path).stdout
    assert proof.startswith("The model passes.")
    with (tmp_path / "week/features/week.feature").open("a") as feature:
        feature.write(proof.partition("end of a feature:")[2])
    maze_judge("--assignment=week", "--class=class", "--out=out", cwd=tmp_path)
    assert [*map(standing, results(tmp_path / "out").values())] == [one[2] for one in students]


@pytest.mark.slow
def test_a_model_with_nothing_to_change_is_still_run(tmp_path):
    write_files(tmp_path, {"model.py": "print(len(input()))", "inputs.txt": "ab\nabc"})
    maze_judge("--new-assignment=week", "--from=model.py", "--inputs=inputs.txt", cwd=tmp_path)
    proof = maze_judge("--assignment=week", "--prove=model.py", cwd=tmp_path)
    assert proof.returncode == 0
    assert "no wrong version was tried" in proof.stdout


@pytest.mark.parametrize(
    ("printed", "number", "is_one"),
    [
        ("5.3", "5.33", True), ("5.333333", "5.33", True), ("5.3", "5.38", True),
        ("5.4", "5.38", True), ("5.4", "5.33", False), ("-5", "-5.33", True),
        ("-6", "-5.33", False), ("21.55", "21.6", True), ("21.5", "21.6", False),
        ("212", "212.0", True), ("-0.4", "0.0", False), ("7.2", "7", False),
    ],
)  # fmt: skip
def test_a_rounding(printed, number, is_one):
    assert is_rounding_of(Decimal(printed), number) == is_one


@pytest.mark.slow
def test_each_order_of_the_numbers_is_a_question_of_its_own(tmp_path):
    model = "n = int(input()); print(n * 2, n * 3, n * 4)"
    files = {"model.py": model, "inputs.txt": "5\n7"}
    for name, order in {"a": "3, 2, 4", "b": "4, 3, 2", "c": "4, 3, 2"}.items():
        files[f"class/{name}.py"] = f"n = int(input()); print(*(n * k for k in ({order})))"
    write_files(tmp_path, files)
    maze_judge("--new-assignment=week", "--from=model.py", "--inputs=inputs.txt", cwd=tmp_path)
    maze_judge("--assignment=week", "--class=class", "--out=out", cwd=tmp_path)
    a, b, c = ([q["id"] for q in one["questions"]] for one in results(tmp_path / "out").values())
    assert len(a) == 1 and a != b == c


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        ["--assignment=week/assignment.toml"],
        ["--assignment=week", "--edition=more"],
        ["--assignment=week", "--edition=more.toml"],
    ],
)
def test_scenarios_are_offered_however_the_assignment_is_named(tmp_path, options):
    write_files(tmp_path, {"model.py": "print(min(int(input()) * 2, 40))", "inputs.txt": "5\n7"})
    maze_judge("--new-assignment=week", "--from=model.py", "--inputs=inputs.txt", cwd=tmp_path)
    more = 'Feature: More\nScenario: Four\nWhen I answer "4"\nThen the output has the number 8\n'
    files = {"more.feature": more, "more.toml": 'format = 1\nfeatures = ["more.feature"]'}
    files["week/editions/more.toml"] = 'format = 1\nfeatures = ["../../more.feature"]'
    write_files(tmp_path, files)
    proof = maze_judge(*options, "--prove=model.py", cwd=tmp_path)
    assert (proof.returncode, proof.stderr) == (1, "")
    assert "the number 40" in proof.stdout.partition("end of a feature:")[2]
