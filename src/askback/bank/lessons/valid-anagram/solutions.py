"""Valid Anagram."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from askback.bank.kit import random_word


def cross_out(s: str, t: str) -> bool:
    unused = list(t)
    for letter in s:
        if letter not in unused:
            return False
        unused.remove(letter)  # one copy only, so that it is not matched twice
    return not unused


def count_and_spend(s: str, t: str) -> bool:
    left: dict[str, int] = {}
    for letter in s:
        left[letter] = left.get(letter, 0) + 1
    for letter in t:
        if left.get(letter, 0) == 0:
            return False  # t needs more of this letter than s has
        left[letter] -= 1
    # Nothing ran short, so letters are left over only if s is longer.
    return len(s) == len(t)


def sort_both(s: str, t: str) -> bool:
    return sorted(s) == sorted(t)


# Mistakes


def same_letters_only(s: str, t: str) -> bool:
    return len(s) == len(t) and set(s) == set(t)


def t_fits_in_s(s: str, t: str) -> bool:
    return Counter(t) <= Counter(s)


def s_fits_in_t(s: str, t: str) -> bool:
    return all(s.count(letter) == t.count(letter) for letter in set(s))


def adds_the_codes(s: str, t: str) -> bool:
    return sum(map(ord, s)) == sum(map(ord, t))


# Keys of the predict checks


def left_over(s: str, t: str) -> int:
    return (Counter(t) - Counter(s)).total()


def copies_of_first(s: str) -> int:
    return s.count(s[0])


def balances(s: str, t: str) -> list[int]:
    return [s.count(letter) - t.count(letter) for letter in "abc"]


def copies_spelt(tiles: str, word: str) -> int:
    return min(tiles.count(letter) // word.count(letter) for letter in word)


# Inputs


def generate(rng: Random, size: int) -> tuple[str, str]:
    letters = rng.choice(["ab", "abc", "abcd", "ayz", ascii_lowercase])
    s = random_word(rng, max(1, size), letters)
    other = rng.sample(s, len(s))
    change = rng.random()
    if change < 0.2:
        other.insert(rng.randint(0, len(s)), rng.choice(letters + "e"))
    elif change < 0.7:
        other[:2] = rng.choices(letters, k=len(other[:2]))
        rng.shuffle(other)
    t = "".join(other)
    return (s, t) if rng.random() < 0.5 else (t, s)


def worst_cases(rng: Random, size: int) -> Iterator[tuple[str, str]]:
    s = random_word(rng, size, ascii_lowercase)
    # The late letters of s come first in t, so that a search has far to go.
    s = "".join(sorted(s, key=lambda letter: letter > "m"))
    yield s, s[::-1]
    yield s[1:] + "a", s[1:] + "z"


def is_valid(s: str, t: str) -> bool:
    return all(1 <= len(word) <= 50_000 and set(word) <= set(ascii_lowercase) for word in (s, t))
