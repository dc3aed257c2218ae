"""HeroScribe's names for things, as boards/heroquest/quests/heroscribe.toml gives them."""

from functools import cache

from tabletop.assets import BOARDS
from tabletop.games.heroquest.quests.quest import TrapKind
from tabletop.rules.content import Entry, Positive
from tabletop.rules.files import read_content
from tabletop.rules.spelling import plain


class StandIn(Entry, frozen=True):
    words: tuple[str, ...]
    piece: str  # none, for scenery


class Lexicon(Entry, frozen=True):
    doors: tuple[str, ...]
    secret_doors: tuple[str, ...]
    stand_ins: tuple[StandIn, ...]
    monsters: dict[str, str]
    traps: dict[str, TrapKind]
    rubble: dict[str, Positive]
    furniture: dict[str, str]
    monster_words: dict[str, tuple[str, ...]]
    gear_words: dict[str, tuple[str, ...]]

    def stand_in(self, name: str) -> str:
        """The base piece that is nearest to an unknown one, if any is near."""
        letters = plain(name)
        return next(
            (row.piece for row in self.stand_ins if any(w.casefold() in letters for w in row.words)), ""
        )


@cache
def lexicon() -> Lexicon:
    return read_content(BOARDS / "heroquest" / "quests" / "heroscribe.toml", Lexicon)
