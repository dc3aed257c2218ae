"""How far along a quest is, and where to go for it. All of it works on a view."""

from typing import NamedTuple

from tabletop.games.dark_venture.content import ISLE_FORGE, Content, Task
from tabletop.games.dark_venture.figures import with_companion
from tabletop.games.dark_venture.state import Figure, HeldQuest, Player, World
from tabletop.games.dark_venture.stats import is_abroad

AT_PLACES = ("lay", "visit", "search", "rest", "stand")  # each location counts once


class Progress(NamedTuple):
    done: int
    needed: int
    words: str

    @property
    def is_complete(self) -> bool:
        return self.done >= self.needed


def counted_cards(content: Content, state: World, player: Player, held: HeldQuest, task: Task) -> list[str]:
    """The cards that count toward a task (DV-G34). A hero's follower helps to hold things while with it."""
    hero = state.figures[player.hero]
    if task.do == "stand":
        cards = [hero.at] if hero.at else []  # it is nowhere while a new timeline is laid
    elif task.do == "hold":
        cards = [item for figure in with_companion(state, hero) for item in figure.items]
    elif task.do == "wear":
        cards = hero.equipped
    elif task.do == "lead":
        cards = [figure.name for figure in with_companion(state, hero)[1:]]
    else:
        cards = [card for deed, card in player.deeds[held.since :] if deed == task.do]
    cards = [card for card in cards if content.is_a(card, task.what)]
    return list(dict.fromkeys(cards)) if task.do in AT_PLACES else cards


def task_progress(content: Content, state: World, player: Player, held: HeldQuest) -> list[Progress]:
    """One for each of a quest's tasks."""
    return [
        Progress(
            min(task.count, len(counted_cards(content, state, player, held, task))), task.count, task.words
        )
        for task in content.quests[held.name].tasks
    ]


def progress(content: Content, state: World, player: Player, held: HeldQuest) -> Progress:
    """Of the whole quest. The words are those of the first task that is not done."""
    tasks = task_progress(content, state, player, held)
    words = next((task.words for task in tasks if not task.is_complete), "Scores at the end of your turn")
    return Progress(sum(task.done for task in tasks), sum(task.needed for task in tasks), words)


def is_done(content: Content, state: World, player: Player, held: HeldQuest) -> bool:
    return all(
        len(counted_cards(content, state, player, held, task)) >= task.count
        for task in content.quests[held.name].tasks
    )


def places_for(content: Content, state: World, player: Player, held: HeldQuest) -> list[str]:
    """The locations in play where the quest can be advanced. A task that any place would suit marks none."""
    places: list[str] = []
    for task in content.quests[held.name].tasks:
        counted = counted_cards(content, state, player, held, task)
        if len(counted) < task.count or task.do == "stand":
            places += _places_for_task(content, state, player, task, counted)
    return [place for place in state.places if place in places]


def _places_for_task(
    content: Content, state: World, player: Player, task: Task, counted: list[str]
) -> list[str]:
    fitting = [place for place in state.places if content.is_a(place, task.what)]
    match task.do:
        case "stand":
            return fitting
        case "visit":
            return [place for place in fitting if place not in counted]
        case "rest":
            return [place for place in fitting if task.what and place not in counted]
        case "search":
            return [place for place in fitting if place not in counted and place not in state.searched]
        case "sail":
            return state.isle
        case "smelt" | "forge" | "upgrade":
            return [ISLE_FORGE]
        case "kill" | "recruit" | "lead" | "beat":
            return [figure.at for figure in quarry(content, state, player, task)]
        case "hold" | "wear" | "use":
            loose = state.ground.items()
            return [place for place, items in loose if any(content.is_a(item, task.what) for item in items)]
    return []


def suits(content: Content, task: Task, card: str) -> bool:
    """Whether a card could serve for a task."""
    if task.do in ("recruit", "lead") and content.character_of[card].role == "enemy":
        return False
    return content.is_a(card, task.what)


def quarry(content: Content, state: World, player: Player, task: Task) -> list[Figure]:
    """The characters on the map that would serve for a task."""
    if task.do == "beat":
        return [state.hero(rival.seat) for rival in state.players if rival is not player]
    return [npc for npc in state.figures.values() if is_abroad(npc) and suits(content, task, npc.name)]
