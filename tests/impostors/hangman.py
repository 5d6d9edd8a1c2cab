"""A Hangman with styles and faults to switch on. The test puts SWITCHES above this."""

import random

on = globals()["SWITCHES"].split(",").__contains__
WORDS = ["planet", "letter", "garden", "button", "window"]
BLANK = "-" if on("dashes") else "*" if on("stars") else "__" if on("wide") else "_"
if on("word-file"):
    with open("C:\\Users\\me\\words.txt") as file:
        WORDS = file.read().split()


def show(word, guessed):
    shown = [
        letter if letter in guessed and (n == word.index(letter) or not on("first-only")) else BLANK
        for n, letter in enumerate(word)
    ]
    print("  +---+\n  |   |\n______\n-------")
    print(shown if on("list") else "So far: " + ("" if on("stars") else " ").join(shown))


def game(guessed):
    word, lives = "button" if on("one-word") else random.choice(WORDS), 8 if on("brief") else 6
    if on("word-shown"):
        print(word)
    while lives and (on("no-win") or not guessed.issuperset(word)):
        show(word, guessed)
        guess = input("Your letter? ")
        guess = guess if on("capitals") else guess.lower()
        if on("crash") and guess[0] == "!":
            return
        if (on("brief") and guess == word) or (on("early-win") and guess in guessed & set(word)):
            guessed.update(word)
        elif not on("slips") and (len(guess) != 1 or not guess.isalpha() or guess in guessed):
            print("That is no new letter.")
        else:
            guessed.add(guess)
            is_miss = guess not in set(word)
            print("Sadly not." if is_miss else "Yes!")
            if (is_miss or on("hit-costs")) and not on("no-loss"):
                lives -= 1
        if on("question") and lives and not guessed.issuperset(word):
            while input("Shall I give a hint? (y/n) ") not in ("y", "n"):
                print("Pardon?")
    has_won = lives > 1 if on("last-life") else guessed.issuperset(word)
    print("The end." if on("same-result") else "Well done." if has_won else "Hanged, alas.")
    if not on("not-told"):
        print("It was", word)


if on("menu"):
    print("Hello,", input("Name: "))
    while input("1. Rules\n2. Play\n> ") != "2":
        print("Guess the word.")
kept = set()
game(kept)
while (on("again") or on("old-letters")) and input("Again? (y/n) ") == "y":
    game(kept if on("old-letters") else set())
