"""Whether a quest can be done, so that no other is dealt (DV-G18). It looks into the decks."""

from collections.abc import Iterable
from functools import cached_property

from tabletop.games.dark_venture.cards import can_draw
from tabletop.games.dark_venture.content import (
    ISLE_FORGE,
    METAL,
    ORE,
    WOOD,
    Content,
    Craft,
    DeckName,
    Quest,
    Task,
)
from tabletop.games.dark_venture.day import turns_to_score
from tabletop.games.dark_venture.dice import search_roll
from tabletop.games.dark_venture.land import fares
from tabletop.games.dark_venture.progress import quarry, suits
from tabletop.games.dark_venture.state import Player, World
from tabletop.games.dark_venture.stats import is_usable, slots
from tabletop.games.dark_venture.story.bridge import closed_paths
from tabletop.games.dark_venture.story.content import CROSSROADS


class Prospects:
    def __init__(self, content: Content, state: World, player: Player) -> None:
        self.content, self.state, self.player = content, state, player
        self.party = state.party(player.seat)
        self.turns = turns_to_score(content, state, player.seat)

    def allow(self, quest: Quest) -> bool:
        return quest.turns <= self.turns and all(self._allow_task(task) for task in quest.tasks)

    def _allow_task(self, task: Task) -> bool:
        content, state, player, numbers = self.content, self.state, self.player, self.content.numbers
        party, hand = self.party, player.hand
        match task.do:
            case "beat":
                return state.mode == "competitive" and bool(self._quarry(task))
            case "kill" | "recruit" | "lead":
                led = [each.name for each in party[1:] if task.do == "lead"]
                return self._enough(task, [*self._quarry(task), *led, *hand["characters"]], "characters")
            case "introduce":
                return self._enough(task, hand["characters"], "characters")
            case "lay":
                return self._enough(task, hand["locations"], "locations")
            case "visit" | "stand" | "rest":
                return self._enough(task, self._places, "locations")
            case "search":
                unsearched = [place for place in self._places if place not in state.searched]
                is_able = any(search_roll(content, state, figure).is_possible for figure in party)
                return is_able and can_draw(state, "items") and self._enough(task, unsearched, "locations")
            case "sail":
                return any(content.locations[place].apart for place in self._places)
            case "collect":
                return self._enough(task, (), "resources")
            case "carve":
                return self._has(WOOD, numbers.shield_wood * task.count)
            case "smelt":
                return self._can_smelt(task.count)
            case "forge":
                return self._can("forge") and self._can_smelt(numbers.forge_metal * task.count)
            case "upgrade":
                plain = [item for item in self._items if item not in state.upgrades]
                has_metal = self._can_smelt(numbers.upgrade_metal * task.count)
                return self._can("upgrade") and has_metal and self._enough(task, plain, "items")
            case "give":
                has_taker = state.mode == "co-op" or any(slots(content, state, each) for each in party[1:])
                return has_taker and self._has(task.what, task.count)
            case "hold" | "wear" | "use":
                return self._has(task.what, task.count)

    @cached_property
    def _reach(self) -> list[str]:
        """The locations that the hero can get to in time, with 1 AP left to do something there."""
        content, state = self.content, self.state
        hero = state.hero(self.player.seat)
        start = CROSSROADS if hero.unconscious else hero.at
        costs = fares(content, state, start, closed_paths(state, hero))
        return [place for place, cost in costs.items() if cost < self.turns * content.numbers.action_points]

    @cached_property
    def _places(self) -> list[str]:
        """Those within reach, and those that the player can put into play."""
        laid = self.player.hand["locations"]
        partners = filter(None, (self.content.locations[place].partner for place in laid))
        return list(dict.fromkeys([*self._reach, *laid, *partners]))

    @cached_property
    def _items(self) -> list[str]:
        """Those that the player has, or can pick up."""
        state = self.state
        heaps = [figure.items for figure in self.party]
        heaps += [self.player.hand["items"], *(state.ground.get(place, []) for place in self._reach)]
        return [item for heap in heaps for item in heap if is_usable(state, item)]

    def _quarry(self, task: Task) -> list[str]:
        found = quarry(self.content, self.state, self.player, task)
        return [figure.name for figure in found if figure.at in self._reach]

    def _enough(self, task: Task, at_hand: Iterable[str], *decks: DeckName) -> bool:
        """What is not at hand must be in a deck, with cards to spare: one in fifty is no fair chance."""
        missing = task.count - sum(suits(self.content, task, card) for card in at_hand)
        if missing <= 0:
            return True
        missing += self.content.numbers.spare_cards
        for deck in decks:
            for card in (*self.state.decks[deck].pile, *self.state.decks[deck].discards):
                missing -= suits(self.content, task, card)
                if not missing:
                    return True
        return False

    def _has(self, label: str, count: int) -> bool:
        return self._enough(Task("hold", "", label, count), self._items, "items", "resources")

    def _can(self, craft: Craft) -> bool:
        has_tool = any(craft in self.content.item_of[item].crafts for item in self._items)
        return has_tool or ISLE_FORGE in self._places

    def _can_smelt(self, count: int) -> bool:
        """Ore is slow to collect, so all but one must be at hand, smelted or not."""
        stock = sum(self.content.kind_of(item) in (ORE, METAL) for item in self._items)
        return self._can("smelt") and stock >= count - 1 and self._has(ORE, count)
