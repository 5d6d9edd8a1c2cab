#!/bin/bash
# Tests ./maze FILE WIDTH HEIGHT. Run it from this folder.

HALL="mazes/valid/hall.txt 7 5"
failures=0

pass() { echo "PASS: $1"; }
fail() { echo "FAIL: $1"; failures=$((failures + 1)); }

# prints TITLE ARGUMENTS KEYS TEXT: the output must hold the text.
prints() {
    if ./maze $2 < "$3" 2>&1 | grep -qF "$4"; then pass "$1"; else fail "$1"; fi
}

# never_prints TITLE ARGUMENTS KEYS TEXT: the output must not hold the text.
never_prints() {
    if ./maze $2 < "$3" 2>&1 | grep -qF "$4"; then fail "$1"; else pass "$1"; fi
}

# With no arguments, it shows how it is used.
prints "no arguments" "" /dev/null "Usage:"

# So it does with one too many.
prints "extra argument" "$HALL extra" /dev/null "Usage:"

# A width that is not that of the maze is refused.
prints "wrong width" "mazes/valid/hall.txt 8 5" /dev/null "Wrong size"

# A file that does not exist is refused.
prints "missing file" "mazes/nonexistent.txt 5 5" /dev/null "Cannot open the file"

# A folder is refused.
prints "unreadable file" "mazes 5 5" /dev/null "Cannot open the file"

# An empty file is refused.
prints "empty" "mazes/invalid/empty.txt 5 5" /dev/null "The file is empty"

# A maze 4 wide is too small.
prints "too small" "mazes/invalid/too_small.txt 4 5" /dev/null "too small"

# A maze 101 wide is too large.
prints "too large" "mazes/invalid/too_large.txt 101 5" /dev/null "too large"

# A maze with one short row is refused.
prints "ragged" "mazes/invalid/ragged.txt 5 5" /dev/null "not a rectangle"

# A maze that holds a '?' is refused.
prints "bad character" "mazes/invalid/bad_character.txt 5 5" /dev/null "Invalid character"

# A maze with no S is refused.
prints "no start" "mazes/invalid/no_start.txt 5 5" /dev/null "no start"

# A maze with no E is refused.
prints "no exit" "mazes/invalid/no_exit.txt 5 5" /dev/null "no exit"

# A maze with two starts is refused.
prints "two starts" "mazes/invalid/two_starts.txt 5 5" /dev/null "more than one start"

# A maze with two exits is refused.
prints "two exits" "mazes/invalid/two_exits.txt 5 5" /dev/null "more than one exit"

# The smallest maze, 5 by 5, is loaded.
prints "smallest maze" "mazes/valid/smallest.txt 5 5" keys/quit.in "Maze loaded"

# A maze 100 wide is loaded.
prints "widest maze" "mazes/valid/widest.txt 100 5" keys/quit.in "Maze loaded"

# M shows the map, with the X where the S is.
prints "map" "$HALL" keys/map.in " X    #"

# D takes one step to the right.
prints "step right" "$HALL" keys/step.in " SX   #"

# Capital letters do the same.
prints "capitals" "$HALL" keys/capitals.in " SX   #"

# S takes one step down.
prints "step down" "$HALL" keys/down.in "#X### #"

# The player may step back onto the S.
prints "step back" "$HALL" keys/back.in " X    #"

# Walking into a wall gives a warning.
prints "wall" "$HALL" keys/wall.in "That is a wall"

# The game goes on after a wall.
prints "step after a wall" "$HALL" keys/wall_then_step.in " SX   #"

# Walking off the edge gives a warning.
prints "edge" "$HALL" keys/edge.in "That is the edge"

# An unknown key gives a warning.
prints "unknown key" "$HALL" keys/unknown.in "Unknown key"

# The game goes on after an unknown key.
prints "step after an unknown key" "$HALL" keys/unknown_then_step.in " SX   #"

# The game goes on after an empty line.
prints "empty line" "$HALL" keys/blank.in " X    #"

# Reaching the exit wins.
prints "win" "$HALL" keys/win.in "You have won"

# The game ends at the win, so a later M shows nothing.
never_prints "end after a win" "$HALL" keys/win_then_map.in "#######"

# A step does not show the map.
never_prints "hidden map" "$HALL" keys/no_map.in "#######"

# Q quits.
prints "quit" "$HALL" keys/quit.in "Goodbye"

echo "Failures: $failures"
