"""The steps of the numbered chapters in features/hangman. None assumes any wording."""

from pytest_bdd import given, parsers, then, when

from maze_judge.assignments.hangman import causes, second_game
from maze_judge.assignments.hangman.context import HangmanContext as Context
from maze_judge.assignments.hangman.model import Secret
from maze_judge.assignments.hangman.player import play
from maze_judge.blackbox import masks, wording
from maze_judge.spec.failures import CannotTell, Failure, NotApplicable

ROWS_OF_A_BANNER = 4
SLIPS = {
    "an empty line": "",
    "a digit": "7",
    "a symbol": "(",
    "several letters": "qz",
    "a very long line": "q" * 60,
}


@when("I start the program and answer its questions")
def find_a_game(context: Context) -> None:
    context.profile.probe()


@then("a right letter is shown among the blanks")
def can_be_played(context: Context) -> None:
    if not context.profile.style:
        raise context.profile.why_unplayable()


@given("games with several words")
def several_words(context: Context) -> None:
    context.secrets = context.known_words()


@given("a game whose word has a letter twice")
def doubled_letter(context: Context) -> None:
    context.secrets = [s for s in context.known_words() if len(s.hits) < len(s.word)]
    if not context.secrets and not all(context.profile.picks):
        raise CannotTell("some of its words have blanks that no letter fills")
    if not context.secrets:
        raise NotApplicable("none of the words that it picked has a letter twice")


@then("the word is not on the screen before I guess")
def is_hidden(context: Context) -> None:
    starts = [(secret, secret.play([])) for secret in context.secrets]
    # A title or a hint may happen to hold one word. It does not follow the word about.
    if all(masks.spells(start.opening, secret.word) for secret, start in starts):
        secret, start = starts[0]
        is_alone = secret.word in (line.strip().lower() for line in start.opening)
        if len(starts) == 1 and (not is_alone or secret.word == "hangman"):
            raise CannotTell(f'its one word, "{secret.word}", may be on the screen by chance')
        if len(starts) == 1 or not all(masks.spells(start.opening, s.word) for s, _ in starts):
            context.fail(secret, start, causes.WORD_SHOWN, f'it printed "{secret.word}"', "blanks")


@then("each right letter is shown, with those that I found before")
def hits_are_shown(context: Context) -> None:
    for secret in context.secrets:
        for game, mask, right in secret.pairs_of_hits():
            if not set(right) - {masks.BLANK} <= set(mask):
                reason = f"it showed {' '.join(mask) or 'no such word'}"
                context.fail(secret, game, causes.HIT_NOT_SHOWN, reason, " ".join(right))


@then("a right letter is shown in all of its places")
def repeats_are_shown(context: Context) -> None:
    for secret in context.secrets:
        for game, mask, right in secret.pairs_of_hits():
            if not masks.fits(right, mask):
                reason = f"it showed {' '.join(mask)}"
                context.fail(secret, game, causes.FIRST_ONLY, reason, " ".join(right))


@then("enough wrong letters end the game")
def can_be_lost(context: Context) -> None:
    for secret in losable(context) or context.secrets[:1]:
        if not secret.lives or secret.lost.trouble:
            reason = f"after all {len(secret.misses)} wrong letters, a right one was still taken"
            context.fail(secret, secret.lost, causes.CANNOT_LOSE, reason, "a lost game")


def losable(context: Context) -> list[Secret]:
    """One word is enough to count lives on. A long one leaves room for several hits."""
    longest_first = sorted(context.secrets, key=lambda secret: -len(secret.hits))
    return next(([secret] for secret in longest_first if secret.lives), [])


def are_hits_free(secret: Secret) -> bool:
    return secret.is_alive([*secret.hits[1:-2], *secret.misses[: secret.lives - 1]])


@then("I may miss as often after several right letters as after one")
def hits_are_free(context: Context) -> None:
    for secret in losable(context):
        if not are_hits_free(secret):
            game = secret.play([*secret.hits[:-2], *secret.misses[: secret.lives - 1]])
            reason = f"with more right letters, it ended in fewer than {secret.lives} misses"
            context.fail(secret, game, causes.HIT_COSTS, reason, "only a miss to cost a life")


@then("finding every letter ends the game")
def can_be_won(context: Context) -> None:
    for secret in context.secrets:
        won, expected = secret.won, "a win"
        if len(won.guesses) < len(secret.hits):
            context.fail(secret, won, causes.HIT_COSTS, "it ended before any miss", expected)
        if won.trouble or (secret.is_asked(won) and (goes_on(secret) or not secret.news(won))):
            context.fail(secret, won, causes.WIN_MISSED, "it asked for another guess", expected)


def goes_on(secret: Secret) -> bool:
    """After the last letter. A program may instead begin another game without asking."""
    after = secret.play([*secret.hits, secret.misses[0]])
    return secret.is_asked(after) and masks.spells(after.last, secret.word)


@then("guessing one right letter again and again is no win")
def repeats_do_not_win(context: Context) -> None:
    for secret in losable(context):
        game = secret.play(secret.hits[:1] * len(secret.word))
        of_winning = secret.news(secret.won) - secret.news(secret.lost)
        if any(set() < of_winning <= secret.words_in(lines) for lines in game.replies):
            reason = "it announced a win, though there were still blanks"
            context.fail(secret, game, causes.EARLY_WIN, reason, "the game to go on")


@then("finding every letter with one life left is a win")
def last_life_wins(context: Context) -> None:
    for secret in losable(context):
        *most, last = secret.hits
        spare = secret.lives - (1 if are_hits_free(secret) else len(most))  # or each takes a turn
        game = secret.play([*most, *secret.misses[: max(spare, 0)], last])
        of_losing = secret.news(secret.lost) - secret.news(secret.won)
        if spare >= 0 and (game.trouble or set() < of_losing <= secret.news(game)):
            reason = f"it said {wording.quoted([wording.last_words(game.last)])}, as for a loss"
            context.fail(secret, game, causes.LAST_LIFE, reason, "a win")


@then("a win and a loss do not say the same")
def results_differ(context: Context) -> None:
    for secret in losable(context):
        usual = {line for lines in secret.lost.replies + secret.won.replies[:-1] for line in lines}
        banner = [line for line in set(secret.won.last) - usual if not wording.words(line)]
        if secret.news(secret.won) == secret.news(secret.lost) and len(banner) < ROWS_OF_A_BANNER:
            reason = "this win said nothing that a loss does not say"
            context.fail(secret, secret.won, causes.SAME_RESULT, reason, "a message for a win")


@then(parsers.re("after a (?P<result>win|loss), a second game keeps nothing of the first"))
def starts_afresh(context: Context, result: str) -> None:
    for secret in losable(context):
        narrowly = [*secret.hits[:-1], *secret.misses[: secret.lives - 1], secret.hits[-1]]
        first = secret.play(narrowly) if result == "win" else secret.lost
        answers = second_game.way_into(secret, first)
        if answers is None:
            raise NotApplicable("it offers no second game")
        if kept := second_game.leftover(secret, first, answers):
            context.fail(secret, kept[0], causes.OLD_GAME, kept[1], "a fresh game")


@then(parsers.parse("the program survives {slip} as a guess"))
def survives(context: Context, slip: str) -> None:
    profile = context.profile
    assert profile.style
    game = play(profile.seeded(0), profile.style, [SLIPS[slip]])
    if game.trouble:
        raise Failure(f"it {game.trouble}", "another guess", game.evidence, cause=causes.CRASH)


@then("a right letter is shown, whichever case I type it in")
def ignores_case(context: Context) -> None:
    secret = context.secrets[0]
    other = secret.hits[-1].swapcase()
    game = secret.play([other])
    if other.lower() not in secret.mask_in(game.last, other):
        reason = f"{other} showed nothing, though {other.swapcase()} does"
        context.fail(secret, game, causes.CAPITALS, reason, "the letter to be shown")


@then(parsers.parse("{slip} costs no life"))
def slip_is_free(context: Context, slip: str) -> None:
    for secret in losable(context):
        misses = secret.misses[: secret.lives - 1]
        slips = {
            "a right letter again": [[one] for one in secret.hits[:1]]
            + [[one, one] for one in secret.hits[1:-2]],
            "a wrong letter again": [misses[:1]],
            "several letters": [["".join(secret.misses[-2:])]],
        }.get(slip) or [[SLIPS[slip]]]
        for guesses in ([*typed, *misses] for typed in slips):
            if not secret.is_alive(guesses):
                if slip == "several letters" and takes_whole_words(secret):
                    raise NotApplicable("it takes whole words, and a wrong one may cost")
                game = secret.play([secret.hits[0], *guesses])
                reason = f"after {slip}, it ended in fewer than {secret.lives} misses"
                context.fail(secret, game, causes.SLIP_COSTS, reason, "no life to be lost")


@then("the word is on the screen after a loss")
def word_is_told(context: Context) -> None:
    for secret in losable(context):
        if not masks.spells(secret.lost.last, secret.word):
            context.fail(secret, secret.lost, causes.WORD_NOT_TOLD, "it was not told", secret.word)


@then("the word is not always the same")
def word_varies(context: Context) -> None:
    secrets, picks = context.known_words(), context.profile.picks
    if len(secrets) == 1 and all(picks):
        reason = f'it was "{secrets[0].word}" in all {len(picks)} games'
        context.fail(secrets[0], secrets[0].won, causes.SAME_WORD, reason, "different words")


@then("the game ends after the course's number of misses")
def has_the_lives(context: Context) -> None:
    if not (wanted := context.profile.edition.lives):
        raise NotApplicable("the edition gives no number of lives")
    for secret in (one for one in losable(context) if one.lives != wanted):
        reason = f"it ended after {secret.lives} misses"
        context.fail(secret, secret.lost, causes.WRONG_LIVES, reason, f"{wanted} lives")


@then("typing the whole word wins")
def whole_word_wins(context: Context) -> None:
    secret = context.secrets[0]
    if secret.style.between:
        raise CannotTell("it asks a question between guesses, which may be the way to guess a word")
    if not takes_whole_words(secret):
        game = secret.play(["".join(secret.style.typed(secret.word))])
        reason = "it was not taken as one guess"
        context.fail(secret, game, causes.NO_WHOLE_WORD, reason, "a win for the word alone")


def takes_whole_words(secret: Secret) -> bool:
    """A program that reads a letter at a time is won by an anagram too."""
    word = "".join(secret.style.typed(secret.word))
    right, anagram = (secret.play([one]) for one in (word, word[1:] + word[0]))
    return not secret.is_asked(right) and secret.is_asked(anagram)
