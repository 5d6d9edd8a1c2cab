Feature: Hangman: the menu, the words and the scoreboard

  Rule: It asks a name of letters, then offers the menu

    # Bad user input: letters of any script will do, and digits will not.
    Scenario: Finding the way round Hangman
      Given I have started `hangman`
      When I answer "r2d2"
      Then the screen shows "letters"
      When I answer "खिलाड़ी", "i"
      Then the screen shows "costs a life"
      When I answer "", "L", "hard", "c"
      Then it all fits on the screen
      When I answer "space", "P"
      Then the screen shows "Hint: space"
      And the screen shows "Lives: 4"
      When I press Ctrl-D
      Then it has ended with status 0

    # Bad user input: any key but Enter is answered in red, and the menu comes all the same.
    Scenario: The colours, and a wrong key on the instructions
      Given I have started `hangman`
      Then "HANGMAN" is red
      And "Your name:" is yellow
      When I answer "Tester", "i"
      Then "Find the hidden word." is yellow
      And "Press Enter for the menu." is cyan
      When I answer "x"
      Then "Only Enter was needed" is red
      And "HANGMAN" is red
      And the screen shows "P  Play"
      When I answer "i", ""
      Then the screen does not show "Only Enter"

    # Success: from the screen alone, on the built-in words.
    Scenario Outline: Each ending at each level
      Given I have started `hangman --name Tester --level <level> --seed 1`
      When I answer "p"
      Then the screen shows "Lives: <lives>"
      When I guess <letters> letters, game after game, until "<ending>"
      Then the gallows is <gallows>
      When I answer "n"
      Then the screen shows "P  Play"

      Examples:
        | level  | lives | letters | ending   | gallows    |
        | easy   | 12    | common  | You won  | incomplete |
        | easy   | 12    | rare    | You lost | complete   |
        | medium | 8     | rare    | You lost | complete   |
        | hard   | 4     | rare    | You lost | complete   |

  Rule: No word comes twice until the list is used up

    # Logic error: even across separate runs. The file is untidy, as people save them.
    Scenario: Three runs on a list of three words
      When I run `for n in 1 2 3; do printf '%s\n' p q x z j | hangman --name A --level hard --seed 1 --words hangman/untidy.txt; done`
      Then it succeeds, saying "was OTTER"
      And the output has "was BADGER"
      And the output has "was STOAT"
      And the output has "line 5"
      When I run `hangman --scores`
      Then it succeeds, saying "hard"

    # Bad user input: each mistake is named.
    Scenario Outline: A mistake in Hangman's arguments
      When I run `hangman <arguments>`
      Then it fails with status <status>, saying "<message>"

      Examples:
        | arguments                  | status | message      |
        | --category gossip          | 1      | animals      |
        | --words absent.txt         | 2      | No such file |
        | --words /dev/null          | 3      | no words     |
        | --words invalid/binary.txt | 3      | binary       |
        | --words a --encoding runes | 1      | cp1251       |
        | --encoding cp1251          | 1      | --words      |

  Rule: A list in an older encoding is read rightly or refused, and never becomes nonsense

    # Success: a list of ordinary length shows its encoding, and the player is told of the guess.
    Scenario Outline: A word list saved by a Russian or a Chinese Windows
      Given I have run `iconv -f UTF-8 -t <encoding> <list> > old.txt`
      When I run `printf '%s\n' p q x z j | hangman --name A --level hard --seed 1 --words old.txt`
      Then it succeeds, saying "The word was <word>"
      And the output has "was read as <encoding>"

      Examples:
        | list                | encoding | word    |
        | hangman/russian.txt | cp1251   | ДЕЛЬФИН |
        | hangman/chinese.txt | gb18030  | 天气    |

    # Bad data: one word could be in many encodings, so the player must say which.
    Scenario: A word list too short to show its encoding
      Given I have run `echo кошка | iconv -f UTF-8 -t cp1251 > old.txt`
      When I run `hangman --words old.txt`
      Then it fails with status 3, saying "--encoding cp1251 reads line 1 as кошка"
      When I run `printf '%s\n' p кошка | hangman --name A --words old.txt --encoding windows-1251`
      Then it succeeds, saying "You won"
      When I run `hangman --words old.txt --encoding utf-8`
      Then it fails with status 3, saying "line 1 is not utf-8"
