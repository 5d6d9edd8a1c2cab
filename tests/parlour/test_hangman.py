import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import InvalidFileError
from parlour.hangman.rules import LIVES, Event, State, fold, is_word, step
from parlour.hangman.screen import gallows
from parlour.hangman.words import built_in, deal, read_words
from parlour.store import Store
from step_defs import TESTDATA


def test_there_are_enough_words_in_enough_categories():
    words = built_in()
    assert len({fold(word) for word in words}) == len(words) >= 600
    assert len(Counter(words.values())) >= 12
    assert all(map(is_word, words))


def test_no_word_repeats_until_the_list_is_used_up():
    store, dice, words = Store(lasting=False), random.Random(0), built_in()
    pool = {word: kind for word, kind in words.items() if kind == "space"}
    dealt = [deal(pool, name, store, dice) for name in ("Tester", "TESTER") for _ in pool]
    assert sorted(dealt[: len(pool)]) == sorted(dealt[len(pool) :]) == sorted(pool)
    assert dealt[len(pool) - 1] != dealt[len(pool)]


@pytest.mark.parametrize("all_lives", LIVES.values())
def test_each_life_adds_to_the_gallows_and_the_last_completes_it(all_lives):
    pictures = [tuple(gallows(lives, all_lives)) for lives in range(all_lives + 1)]
    assert len(set(pictures)) == len(pictures)
    assert pictures[0] == tuple(gallows(0, 12))


@pytest.mark.parametrize("word", ["Straße", "İzmir", "naïve", "ёжик", "λόγος", "हिंदी", "Łódź"])
def test_a_word_in_any_script_is_won_by_its_own_letters(word):
    state = State(word, 4)
    for letter in word:
        state, _ = step(state, letter)
    assert (state.won, state.lives) == (True, 4)


@pytest.mark.parametrize(
    ("word", "guesses"), [("Straße", ["strasse"]), ("Straße", "strae"), ("नमस्ते", "नमसत")]
)
def test_no_guess_needs_a_key_that_people_lack(word, guesses):
    state = State(word, 4)
    for guess in guesses:
        state, _ = step(state, guess)
    assert (state.won, state.lives) == (True, 4)


@given(st.lists(st.text("crêEpzß 7-\u0301кि", max_size=6), max_size=20))
def test_only_a_wrong_guess_costs_a_life(guesses):
    state = State("crêpe", 8)
    for guess in guesses:
        after, event = step(state, guess)
        assert after.lives == state.lives - (event is Event.WRONG) >= 0
        state = after


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_word_list_in_any_encoding(tmp_path, encoding):
    (tmp_path / "mine.txt").write_text("crêpe\r\n# a note\r\n ice  cream \r", encoding)
    assert read_words(tmp_path / "mine.txt") == ({"crêpe": "mine", "ice cream": "mine"}, "")


@pytest.mark.parametrize(
    ("word", "guess", "event"),
    [
        ("ice cream", "ice-dream", Event.WRONG),
        ("ice cream", "ice creams", Event.WRONG_LENGTH),
        ("Straße", "strobe", Event.WRONG),
        ("Straße", "strasze", Event.WRONG),
        ("Straße", "stra", Event.WRONG_LENGTH),
        ("हिंदी", "हिंसा", Event.WRONG),
    ],
)
def test_length_is_counted_in_letters(word, guess, event):
    assert step(State(word, 4), guess)[1] is event


@pytest.mark.parametrize(
    ("language", "encoding"),
    [("russian", "cp1251"), ("russian", "koi8_r"), ("russian", "cp866"), ("chinese", "gbk")],
)
def test_an_older_list_of_any_length_is_read_rightly_or_refused(tmp_path, language, encoding):
    words, path = (TESTDATA / f"hangman/{language}.txt").read_text("utf-8").split(), tmp_path / "w"
    refused = []
    for length in range(1, len(words) + 1):
        path.write_text("# my words\r\n" + "\r\n".join(words[:length]), encoding)
        assert list(read_words(path, encoding)[0]) == words[:length]
        try:
            assert list(read_words(path)[0]) == words[:length]
        except InvalidFileError as refusal:
            assert "Save it as UTF-8" in str(refusal)
            refused.append(length)
    assert 1 in refused and len(words) not in refused


@pytest.mark.parametrize("words", ["été où à", "Größe Bär", "ação niño", "ö hääyö", "cœur"])
def test_a_western_list_is_never_in_doubt(tmp_path, words):
    (tmp_path / "w").write_text(words.replace(" ", "\n"), "cp1252")
    assert list(read_words(tmp_path / "w")[0]) == words.split()


@pytest.mark.parametrize("words", ["crêpe\ncafé\n", "ёжик\nжизнь\n"])
def test_one_stray_line_does_not_turn_a_utf_8_list_into_nonsense(tmp_path, words):
    (tmp_path / "w").write_bytes(words.encode() + "naïve".encode("cp1252"))
    with pytest.raises(InvalidFileError, match="line 3 is not utf-8"):
        read_words(tmp_path / "w")
