"""The objective, and whether the quest is over (HQ-59, HQ-60, HQ-G05)."""

from tabletop.games.heroquest.state import OFF_BOARD, Adventure, Delve, Verdict
from tabletop.games.heroquest.stats import subject
from tabletop.rules.events import Event
from tabletop.rules.words import counted, listed


def judge_objective(play: Delve) -> None:
    dungeon = play.state.dungeon
    if (is_met := _is_met(play.state)) != dungeon.is_met:
        dungeon.is_met = is_met
        play.tell(Event("objective", "HQ-59", progress(play.state), "met" if is_met else "open"))


def abandon_hope(play: Delve, why: str) -> None:
    play.state.dungeon.is_hopeless = True
    play.tell(Event("objective", "HQ-G09", f"{why} The quest can no longer be won.", "lost"))


def _is_met(state: Adventure) -> bool:
    dungeon = state.dungeon
    objective, quest = dungeon.objective, dungeon.quest
    if objective.goal == "fetch":
        return any(objective.item in hero.gear for hero in state.heroes)
    if dungeon.is_met:
        return True
    match objective.goal:
        case "rescue":
            return dungeon.captive is not None and dungeon.captive.fate == "left"
        case "reach":
            return any(note.letter == objective.letter for note in dungeon.notes)
        case "escape":
            return any(hero.fate == "left" for hero in state.heroes) or is_gathered(state)
    # Only a death can change the answer, and no death can be taken back.
    if quest is None:
        return False
    slain = list(dungeon.slain)
    for foe in quest.foes:
        if foe.quarry or objective.goal == "clear":
            if foe.square not in slain:
                return False
            slain.remove(foe.square)
    return True


def is_gathered(state: Adventure) -> bool:
    """Whether every hero on the board is at a way out."""
    standing = state.standing
    return bool(standing) and all(hero.square in state.dungeon.exits for hero in standing)


def verdict(state: Adventure) -> Verdict | None:
    for hero in state.heroes:
        if hero.square != OFF_BOARD:
            return "won" if state.dungeon.is_met and is_gathered(state) else None
    if all(hero.fate == "dead" for hero in state.heroes):
        return "lost"
    return "won" if state.dungeon.is_met else "given-up"


def way_out(state: Adventure) -> str:
    return "the stairs" if state.dungeon.stairs else "the way out"


def progress(state: Adventure) -> str:
    """How the objective stands, in a sentence."""
    dungeon = state.dungeon
    if dungeon.is_met:
        return f"The objective is met. Bring every hero to {way_out(state)}."
    if dungeon.is_hopeless:
        return f"The quest can no longer be won. Leave by {way_out(state)}, or concede."
    match dungeon.objective.goal:
        case "slay":
            quarry = [monster.name for monster in (*dungeon.monsters, *dungeon.lurking) if monster.quarry]
            return f"Still alive: {listed(quarry)}." if quarry else "Your quarry is still to be found."
        case "clear":
            return f"{counted(len(dungeon.slain), 'monster')} of the dungeon slain so far."
        case "fetch":
            return f"No hero has the {dungeon.objective.item}."
        case "rescue" if captive := dungeon.captive:
            if captive.fate == "bound":
                return f"Reach {captive.name}, or enter the room when it is clear."
            return f"{subject(captive)} is following. Lead the way to {way_out(state)}."
        case "rescue":
            return "The captive is still to be found."
        case "escape" if dungeon.exits:
            return f"Bring every hero to {way_out(state)}."
    return "The way is still to be found."
