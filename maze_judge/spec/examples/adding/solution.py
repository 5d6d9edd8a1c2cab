"""A program that passes, to try the features on. Students never receive it."""

import sys

try:
    first = int(input("First number: "))
    second = int(input("Second number: "))
except ValueError:
    sys.exit("That is not a whole number.")
print("The sum is", first + second)
