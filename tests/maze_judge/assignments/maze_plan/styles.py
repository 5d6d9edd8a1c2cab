"""The ways in which students write a test script. Each gives its name, text and other files."""

import shlex

STYLES = {}


def _bash(opening, template, closing="", name="test.sh"):
    def write(cases, sized):
        tests, files = [], {}
        for case in cases:
            files[f"keys/{case.name}.in"] = "\n".join(case.keys)
            fields = vars(case) | {
                "arguments": " ".join(case.arguments(sized)),
                "typed": "".join(f"{key}\\n" for key in case.keys),
                "quoted": shlex.quote(case.message),
            }
            tests.append(f"# About {case.name}\n{template.format(**fields)}\n")
        text = "\n".join(["#!/bin/bash", opening, *tests, closing, ""])
        return name, text, files if "keys/" in text else {}

    return write


STYLES["grep"] = _bash(
    "",
    'echo -n "Testing {name} - "\nprintf "{typed}" | timeout 0.2s ./maze {arguments} > tmp\n'
    'if grep -q "{message}" tmp;\nthen\n    echo "PASS"\nelse\n    echo "FAIL"\nfi',
    "rm -f tmp",
)
STYLES["helper"] = _bash(
    """gcc maze.c -o game || exit 1
passed=0 failed=0
check() {
    local output=$(./game $2 < "keys/$1.in" 2>&1)
    if [[ "$output" == *"$3"* ]]; then
        echo -e "\\e[32m✓\\e[0m $1"; ((passed++))
    else
        echo -e "\\e[31m✗\\e[0m $1: got $output"; ((failed++))
    fi
}""",
    'check {name} "{arguments}" "{message}"',
    'rm game\nif [ $failed -eq 0 ]; then echo "All well"; else echo "✗ some"; exit 1; fi',
)
STYLES["stops"] = _bash(
    'set -euo pipefail\nmake\nfail() { echo "Broken: $1"; exit 1; }',
    "out=$(./maze {arguments} < keys/{name}.in || true)\n"
    'echo "$out" | grep -qF {quoted} || fail {name}\necho "{name} is fine"',
)
STYLES["errexit"] = _bash(
    "set -e", '(./maze {arguments} < keys/{name}.in || true) | grep -q "{message}"\necho ok'
)
STYLES["stderr"] = _bash(
    "",
    "./maze {arguments} < keys/{name}.in >/dev/null 2>errors\nstatus=$?\n"
    'if [ $status -ne {status} ]; then echo "Fail: status of {name}"\n'
    'elif ! grep -Eqi "^{message}|nonsense" errors; then echo "FAIL: words of {name}"\n'
    'else echo "Pass"; fi',
)
STYLES["case"] = _bash(
    "",
    'case "$(./maze {arguments} < keys/{name}.in)" in\n'
    '  *"{message}"*) echo good ;;\n  *) echo bad ;;\nesac',
)
STYLES["table"] = _bash(
    'PROGRAM="./maze"\nrows=(',
    '"{name}|{arguments}|{typed}|{message}"',
    """)
for row in "${rows[@]}"; do
    IFS='|' read -r name arguments keys wanted <<< "$row"
    output=$(timeout 1 bash -c "printf '$keys' | $PROGRAM $arguments")
    [[ $output =~ $wanted ]] && echo "ok $name" || echo "not ok $name"
done""",
)
STYLES["counted"] = _bash(
    "total=0",
    'n=$(./maze {arguments} < keys/{name}.in | grep -c "{message}")\n'
    'if [ "$n" -gt 0 ]; then total=$((total + 1)); fi',
    'echo "$total passed"',
)


def _python(opening, template, closing="", name="test_maze.py"):
    def write(cases, sized):
        tests = [
            template.format(
                **vars(case),
                arguments=case.arguments(sized),
                typed="".join(f"{key}\n" for key in case.keys),
            )
            for case in cases
        ]
        return name, "\n".join([opening, *tests, closing, ""]), {}

    return write


_RUN = """import subprocess
def run(arguments, keys):
    return subprocess.run(["./maze", *arguments], input=keys, text=True, capture_output=True,
                          timeout=0.2)
"""
STYLES["python"] = _python(
    _RUN,
    "# About {name}\n"
    'print("PASS" if {message!r} in run({arguments}, {typed!r}).stdout else "FAIL")',
)
STYLES["asserts"] = _python(
    _RUN + "def main():",
    "    # About {name}\n    assert {message!r} in run({arguments}, {typed!r}).stdout",
    "main()",
)
STYLES["collected"] = _python(
    _RUN + "results = []",
    "# About {name}\nresults.append({message!r} in run({arguments}, {typed!r}).stdout)",
    'for ok in results:\n    print("yes" if ok else "no")',
)
STYLES["unittest"] = _python(
    _RUN + "import unittest\nclass Maze(unittest.TestCase):",
    '    def test_{name}(self):\n        """About {name}"""\n'
    "        done = run({arguments}, {typed!r})\n        self.assertIn({message!r}, done.stdout)\n"
    "        self.assertEqual(done.returncode, {status})\n",
    'if __name__ == "__main__":\n    unittest.main()',
)
STYLES["pytest"] = _python(
    _RUN + 'import pytest\n@pytest.mark.parametrize("arguments, keys, message", [',
    "    # About {name}\n    ({arguments}, {typed!r}, {message!r}),",
    "])\ndef test_maze(arguments, keys, message):\n"
    "    assert message.lower() in run(arguments, keys).stdout.lower()",
    name="test.sh",
)
STYLES["popen"] = _python(
    """import subprocess, time
def check(arguments, keys, message):
    game = subprocess.Popen(["./maze", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                            text=True)
    game.stdin.write(keys)
    game.stdin.flush()
    time.sleep(0.1)
    for line in iter(game.stdout.readline, ""):
        if message in line:
            print("passed")
            break
    else:
        print("failed")
    game.terminate()
""",
    "# About {name}\ncheck({arguments}, {typed!r}, {message!r})",
)
STYLES["pexpect"] = _python(
    """import pexpect
def check(arguments, keys, message):
    game = pexpect.spawn("./maze", arguments, encoding="utf-8", timeout=0.2)
    try:
        for key in keys:
            game.sendline(key)
        game.expect_exact(message)
        print("passed")
    except (pexpect.TIMEOUT, pexpect.EOF):
        print("failed")
    game.close()
""",
    "# About {name}\ncheck({arguments}, {keys!r}, {message!r})",
)
