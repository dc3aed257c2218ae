"""Every card and figure of every game in its tip, as a tour meets only some of them."""

from tabletop.tables.dark_venture import cards as venture
from tabletop.tables.heart_of_darkness import looks as island
from tabletop.tables.heroquest import looks as dungeon
from tabletop.tables.horrified import cards
from tabletop.tables.horrified import looks as town
from tabletop.tables.parts.art import enlarged_card
from tests.games.dark_venture.scenario import CONTENT as VENTURE
from tests.games.heart_of_darkness.scenario import CONTENT as ISLAND
from tests.games.heroquest.scenario import CONTENT as DUNGEON
from tests.games.horrified.scenario import CONTENT as TOWN


def every_card_tip():
    figures = list(TOWN.monster_of)
    yield from (cards.perk_tip(TOWN, name, "Archaeologist") for name in TOWN.perks)
    yield from (cards.monster_card_tip(TOWN, card, figures) for card in TOWN.cards.values())
    yield from (town.figure_tip(TOWN, name) for name in (*figures, *TOWN.badges))
    yield from (island.card_tip(ISLAND, name) for name in (*ISLAND.cards, *ISLAND.quests, *ISLAND.curses))
    yield from (island.protagonist_tip(ISLAND, name) for name in ISLAND.protagonists)
    yield from (dungeon.gear_tip(DUNGEON, name) for name in DUNGEON.armoury)
    yield from (enlarged_card(dungeon.treasure_card(DUNGEON, name), "") for name in DUNGEON.treasure)
    for names, dread in ((DUNGEON.spells, False), (DUNGEON.dread_spells, True)):
        yield from (enlarged_card(dungeon.spell_card(DUNGEON, name, dread=dread), "") for name in names)
    yield from (venture.card_tip(VENTURE, name) for name in (*VENTURE.deck_of, *VENTURE.omens))
