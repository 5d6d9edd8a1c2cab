"""Pins a program's own randomness from outside, so that the same upload gets the same mark.

Each hook reads the seed from the environment, and does nothing without it. A seed that the program
chooses for itself is left alone.
"""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from maze_judge.running.program import FOLDER, SEED, Program

from .choosing import text_of

_LUCK = re.compile(r"rand(?!om_access)|secrets|shuffle|mt19937", re.IGNORECASE)

PYTHON = f"""
import os
if "{SEED}" in os.environ:
    import random
    _dice, _seed = random.Random(int(os.environ["{SEED}"])), random.Random.seed
    def _pinned(self, a=None, version=2):
        is_the_time = isinstance(a, (int, float)) and a > 10**9
        _seed(self, _dice.getrandbits(64) if a is None or is_the_time else a, version)
    random.Random.seed = _pinned
    random.seed = random._inst.seed
    os.urandom = random._urandom = _dice.randbytes
    random.seed()
"""

# To be preloaded. The clock starts at a time made from the seed, and still runs.
NATIVE = f"""
#include <stdlib.h>
#include <time.h>
static long seed(void) {{ return getenv("{SEED}") ? atol(getenv("{SEED}")) : 0; }}
time_t time(time_t *copy) {{
    static struct timespec first;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (!first.tv_sec) first = now;
    time_t result = 1800000000 + seed() * 7919 % 9000000 + now.tv_sec - first.tv_sec
        - (now.tv_nsec < first.tv_nsec);
    if (copy) *copy = result;
    return result;
}}
/* C++'s random_device, and its system clock. */
unsigned _ZNSt13random_device9_M_getvalEv(void) {{
    static unsigned calls;
    return (seed() + 1) * 2654435761u + calls++ * 40503u;
}}
static long long ticks(int clock, long long *first) {{
    struct timespec now;
    clock_gettime(clock, &now);
    long long count = now.tv_sec * 1000000000LL + now.tv_nsec;
    if (!*first) *first = count;
    return 1800000000000000000LL + seed() * 1000000007LL + count - *first;
}}
long long _ZNSt6chrono3_V212system_clock3nowEv(void) {{
    static long long first;
    return ticks(CLOCK_REALTIME, &first);
}}
"""

JAVA = f"""
package judge;
public class Seed {{
    static final String GIVEN = System.getenv("{SEED}");
    public static final java.util.Random DICE = GIVEN == null ? new java.util.Random()
        : new java.util.Random(new java.util.SplittableRandom(Long.parseLong(GIVEN)).nextLong());
}}
"""
_JAVA_LUCK = {
    r"new\s+(?:java\.\w+\.)?Random\(\s*(?:System\.\w+\(\))?\s*\)": (
        "new java.util.Random(judge.Seed.DICE.nextLong())"
    ),
    r"\bMath\.random\(\s*\)": "judge.Seed.DICE.nextDouble()",
    r"(?:java\.util\.concurrent\.)?ThreadLocalRandom\.current\(\s*\)": "judge.Seed.DICE",
    r"(Collections\.shuffle\([\w.]+)\)": r"\1, judge.Seed.DICE)",
}


def uses_luck(sources: Iterable[Path]) -> bool:
    return any(_LUCK.search(text_of(path)) for path in sources)


def for_any_python(program: Program) -> Program:
    """For a program that comes ready to run, in case it is Python's."""
    path = os.pathsep.join(filter(None, [program.env.get("PYTHONPATH"), f"{FOLDER}/.seed"]))
    files = {**program.files, ".seed/sitecustomize.py": PYTHON.encode()}
    return replace(program, env=program.env | {"PYTHONPATH": path}, files=files)


def pinned_java(code: str) -> str:
    """Java seeds itself from a clock that cannot be reached from outside."""
    for pattern, replacement in _JAVA_LUCK.items():
        code = re.sub(pattern, replacement, code)
    return code
