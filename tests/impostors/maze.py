"""A correct maze that prompts with input() and reports errors through sys.exit."""

import sys

STEPS = {"w": -1j, "a": -1, "s": 1j, "d": 1}

try:
    _, name, across, down = sys.argv
    size = int(across), int(down)
    with open(name, encoding="ascii") as source:
        rows = source.read().splitlines()
except (OSError, ValueError) as error:
    sys.exit(f"Cannot begin: {error}")
text = "".join(rows)
if {(len(row), len(rows)) for row in rows} != {size} or not 5 <= min(size) <= max(size) <= 100:
    sys.exit("Wrong dimensions")
if set(text) - set("# SE") or text.count("S") != 1 or text.count("E") != 1:
    sys.exit("Wrong contents")

squares = {complex(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
me = next(place for place, mark in squares.items() if mark == "S")
while squares[me] != "E":
    key = input("Which way? ").strip().lower()
    if key == "q":
        sys.exit()
    if key == "m":
        for y, row in enumerate(rows):
            print("".join("X" if complex(x, y) == me else mark for x, mark in enumerate(row)))
    elif key in STEPS and squares.get(me + STEPS[key], "#") != "#":
        me += STEPS[key]
    else:
        print("Nope.")
print("Hooray")
