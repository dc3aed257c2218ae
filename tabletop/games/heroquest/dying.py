"""A hero at 0 Body (HQ-55, HQ-56)."""

from tabletop.games.heroquest.casting import cast_on
from tabletop.games.heroquest.harm import fall
from tabletop.games.heroquest.magic import drink
from tabletop.games.heroquest.state import Delve, Hero
from tabletop.games.heroquest.vocabulary import CAST, DECLINE, USE
from tabletop.rules.decision import Flow, choose
from tabletop.rules.moves import Move, Refusal


def at_deaths_door(play: Delve, hero: Hero) -> Flow:
    content = play.content
    spells = [] if play.state.house.strict_healing and hero.has_acted else hero.spells
    # Spells come first, as they return for the next quest and potions do not.
    cures = [Move(hero.seat, CAST, name, hero.name) for name in spells if content.spells[name].work == "heal"]
    cures += [Move(hero.seat, USE, name) for name in hero.gear if content.item(name).power == "heal"]
    moves = [*dict.fromkeys(cures), Move(hero.seat, DECLINE)]
    move = yield from choose(
        moves,
        topic="dying",
        prompt=f"The {hero.name} has no Body left, and will die unless healed at once.",
        refusal=Refusal("HQ-55", f"Only the {hero.name}'s own healing potion or spell can help now."),
        suggested=moves[0],
    )
    if move.verb == CAST:
        cast_on(play, hero, content.spells[move.piece], hero)
    elif move.verb == USE:
        drink(play, hero, move.piece)
    else:
        fall(play, "HQ-56", hero, f"The {hero.name} is dead.")
