Feature: Making mazes
  mazekit new writes test data: valid mazes of any size, and mazes with one chosen flaw.

  Rule: A new maze is exactly the size asked for, and can be won

    # Boundary: odd and even sizes, from the smallest to the largest, in each style.
    Scenario Outline: Making, solving and winning a maze
      When I run `mazekit new <size> --style <style> -o m.txt && mazekit solve m.txt | maze m.txt <size>`
      Then it succeeds, saying "You won"

      Examples:
        | size    | style       |
        | 5 5     | depth-first |
        | 6 9     | prim        |
        | 20 43   | kruskal     |
        | 100 100 | wilson      |

    # Success: a seed can be shared in place of a file.
    Scenario: One seed gives one maze
      When I run `mazekit new 21 9 --seed 3 --loops 0.2`
      Then it prints the same as `mazekit new 21 9 --seed 3 --loops 20%`
      And it succeeds, saying "#####################"

    # Success: a file that is invalid in one named way.
    Scenario: A maze with a flaw
      When I run `mazekit new 9 7 --flaw two-starts -o m.txt && maze m.txt 9 7`
      Then it fails with status 3, saying "a second start S"

  Rule: No file is overwritten by accident

    # Bad user input: the old file is kept.
    Scenario: The file exists already
      When I run `echo precious > m.txt; mazekit new 5 5 -o m.txt; status=$?; cat m.txt; exit $status`
      Then it fails with status 2, saying "m.txt exists; --force replaces it"
      And the output has "precious"

    # Success: unless that is what was asked for.
    Scenario: Replacing a file
      When I run `echo old > m.txt; mazekit new 5 5 -o m.txt --force && mazekit check m.txt`
      Then it succeeds, saying "5 by 5"

  Rule: Bad arguments exit with status 1, as in the game

    # Bad user input: each mistake is named.
    Scenario Outline: A mistake in mazekit's arguments
      When I run `mazekit <arguments>`
      Then it fails with status 1, saying "<message>"

      Examples:
        | arguments            | message                      |
        |                      | required                     |
        | play 21 11           | --size WIDTH HEIGHT          |
        | new 4 5              | a whole number from 5 to 100 |
        | new 5 5 --style oak  | wilson                       |
        | new 5 5 --flaw dusty | no-start                     |
        | new 5 5 --loops 2    | a share from 0 to 1          |
        | play                 | needs a terminal             |
