"""Checking the options of a new match."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from tabletop.assets import slug

Options = dict[str, Any]  # plain data, which the game's `read_options` would give back unchanged


def hint(word: object, known: Collection[str]) -> str:
    """The end of a message about a word that is not among the known ones."""
    close = get_close_matches(str(word), list(known), n=1)
    return f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}."


def refuse_unknown(options: Mapping[str, object], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise ValueError(f"There is no option {name!r}; {hint(name, known)}")


def read_names(option: str, value: object, names: Iterable[str]) -> list[str]:
    """Different names out of `names`, as slugs, from a list or from text with commas."""
    words = value.split(",") if isinstance(value, str) else value
    if not isinstance(words, list | tuple) or not all(isinstance(word, str) for word in words):
        raise ValueError(f"{option} must be a list of names, not {value!r}.")
    known = [slug(name) for name in names]
    chosen: list[str] = []
    for word in words:
        if slug(word) not in known:
            raise ValueError(f"{option} cannot include {word!r}; {hint(slug(word), known)}")
        if slug(word) in chosen:
            raise ValueError(f"{option} names {word!r} twice.")
        chosen.append(slug(word))
    return chosen


def read_choice(option: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or slug(value) not in choices:
        raise ValueError(f"{option} cannot be {value!r}; {hint(value, choices)}")
    return slug(value)


def read_switch(option: str, value: object) -> bool:
    word = str(value).strip().lower() if isinstance(value, str | bool) else ""
    if word not in ("true", "false"):
        raise ValueError(f"{option} must be true or false, not {value!r}.")
    return word == "true"


def read_number(option: str, value: object, numbers: range) -> int | None:
    """One of `numbers`, or None, from a value or from its text."""
    word = str(value).strip().lower() if isinstance(value, str | int | None) else ""
    if word != "none" and word not in map(str, numbers):
        raise ValueError(f"{option} must be none, or {numbers[0]} to {numbers[-1]}, not {value!r}.")
    return None if word == "none" else int(word)
