"""A program that passes, to try the features on. Students never receive it."""

import csv
import sys
from collections import Counter

totals: Counter[str] = Counter()
try:
    with open(sys.argv[1]) as sales:
        for row in csv.DictReader(sales):
            totals[row["item"]] += int(row["sold"])
except OSError:
    sys.exit("That file cannot be read.")
with open("totals.csv", "w") as out:
    out.writelines(f"{item},{totals[item]}\n" for item in sorted(totals))
