"""A program that passes, to try the features on. Students never receive it."""

typed = input("Height: ")
while not (typed.isdigit() and 1 <= int(typed) <= 8):
    typed = input("Height: ")
for bricks in range(1, int(typed) + 1):
    print(" " * (int(typed) - bricks) + "#" * bricks)
