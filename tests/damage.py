"""Seeded harm to a text file."""

import re
from random import Random

_JUNK = [
    "",
    " ",
    "\n",
    "0",
    "-1",
    "99",
    "1e999",
    "nan",
    "2.5",
    "é",
    "\0",
    '"',
    "<",
    "&",
    "[",
    "[]",
    "{}",
    "true",
    '"x"',
]


def damaged(text, seed):
    """Most cuts take a whole word or value, so that the file often still parses."""
    chance = Random(seed)
    for _ in range(chance.randint(1, 2)):
        words = list(re.finditer(chance.choice([r"\w+", r"\d+", r'"[^"\n]*"', r"(?m)^.+$", r"."]), text))
        if words:
            word = chance.choice(words)
            instead = chance.choice([chance.choice(_JUNK), chance.choice(words)[0]])
            text = text[: word.start()] + instead + text[word.end() :]
    return text
