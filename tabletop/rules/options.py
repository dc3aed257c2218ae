"""Checking the options of a new match."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from tabletop.assets import slug

Options = dict[str, list[str] | None]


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
