"""A player's numbers, with everything that modifies them. A hidden curse counts for nothing in a view."""

from functools import lru_cache

from tabletop.games.heart_of_darkness.content import GUARDIAN, Content, Modifier, Stat
from tabletop.games.heart_of_darkness.state import Island, Player, Turn
from tabletop.rules.decks import HIDDEN
from tabletop.rules.words import capital


def bonus(content: Content, state: Island, player: Player, modifier: Modifier) -> int:
    """HD-03, HD-35, HD-83, HD-116. Equal modifiers stack."""
    total = content.protagonists[player.protagonist].modifiers.get(modifier, 0) if player.protagonist else 0
    for quest in player.completed:
        total += content.quests[quest].modifiers.get(modifier, 0)
    for curse in player.curses:
        if curse != HIDDEN:
            total += content.curses[curse].modifiers.get(modifier, 0)
    for event in state.events:
        total += content.events[event].modifiers.get(modifier, 0)
    if state.turn and state.turn.seat == player.seat:
        for item in state.turn.prepared:
            total += content.cards[item].modifiers.get(modifier, 0)
    return total


def free_uses(content: Content, state: Island, player: Player, turn: Turn, waiver: Modifier) -> int:
    """How many more times in this turn the waiver pays for an action."""
    return max(0, bonus(content, state, player, waiver) - turn.used.count(waiver))


def starting(content: Content, state: Island, player: Player, stat: Stat) -> int:
    protagonist = content.protagonists[player.protagonist]
    printed = protagonist.strength if stat == "strength" else protagonist.sanity
    return printed + bonus(content, state, player, stat)


def damage(player: Player, stat: Stat) -> int:
    return player.strength_damage if stat == "strength" else player.sanity_damage


def current(content: Content, state: Island, player: Player, stat: Stat) -> int:
    """HD-56, HD-57."""
    return starting(content, state, player, stat) - damage(player, stat)


def hand_limit(content: Content, state: Island, player: Player) -> int:
    return content.numbers.hand_limit + bonus(content, state, player, "hand")


def allowance(content: Content, state: Island, player: Player) -> int:
    """Main actions in a turn (HD-39, HD-146, HD-G01, HD-G05)."""
    numbers = content.numbers
    usual = numbers.actions[len(state.seated) - 1] + numbers.difficulties[state.difficulty].actions
    usual += content.relief(state.scenario, len(state.seated)).actions
    return max(1, usual + bonus(content, state, player, "actions"))


def personal_item(content: Content, player: Player) -> str:
    return content.protagonists[player.protagonist].item


def hand_of(content: Content, player: Player) -> list[str]:
    """The whole hand: personal item, loot and curses."""
    return [personal_item(content, player), *player.cards, *player.curses] if player.protagonist else []


def health(state: Island, creature: str) -> int:
    """HD-06."""
    return state.guardian_health if creature == GUARDIAN else 1


def called(content: Content, player: Player) -> str:
    """As the middle of a sentence names a player."""
    return (
        content.protagonists[player.protagonist].called if player.protagonist else f"Player {player.seat + 1}"
    )


def subject(content: Content, player: Player) -> str:
    """As the start of a sentence does."""
    return capital(called(content, player))


@lru_cache(256)
def the(name: str) -> str:
    """A location or a creature in a sentence. "Crawler 3" and "Wreckers' Point" take no article."""
    return name if name[-1:].isdigit() or "'" in name else f"the {name}"
