Feature: The machine's fault is never the student's
  Before it marks anyone, maze-judge tries a small program that is known to be correct. Here the
  class is one correct Python upload.

  Background:
    Given a class with one correct Python upload

  Rule: A machine that cannot run programs marks nobody, and says what to do

    # Machine error: the cause and the remedy are named, and no zero is kept for the next run.
    Scenario Outline: Programs may not run from the temporary folder
      Given programs may not run from the temporary folder
      And the machine has <compiler>
      When I mark the class with "<options>"
      Then it fails with status 2, saying "is mounted noexec"
      And it fails with status 2, saying "export TMPDIR="
      And no verdict is saved

      Examples:
        | compiler    | options      |
        | a compiler  | --sandbox    |
        | no compiler | --sandbox    |
        | no compiler | --no-sandbox |

  Rule: A tool that nobody needs is not missed

    # Success: Python needs no C compiler.
    Scenario Outline: Python uploads and no working compiler
      Given the machine has <compiler>
      When I mark the class with "--jobs=1"
      Then the exit status is 0

      Examples:
        | compiler          |
        | no compiler       |
        | a broken compiler |
