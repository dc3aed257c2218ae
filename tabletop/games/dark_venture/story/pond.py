"""The Poison Pond, where bohmerk come back, and potions are thrown at them (DV-A069, DV-X20)."""

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.dice import Roll, passes
from tabletop.games.dark_venture.dice import throw as throw_dice
from tabletop.games.dark_venture.figures import place
from tabletop.games.dark_venture.fortunes import heal, hurt, score
from tabletop.games.dark_venture.inventory import spend
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Figure, Venture, World
from tabletop.games.dark_venture.stats import attribute, is_usable
from tabletop.games.dark_venture.story.content import GLUT, POND, THROWN
from tabletop.games.dark_venture.story.state import Returning
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import listed

THROW = "throw"  # a battle turn: potion to bohmerk
RULE = "DV-A069"
THROW_DICE, RECOVERY_DICE = 4, 1
STAYS_DEAD_DICE, STAYS_DEAD_ON = 2, 10
POINTS = 1


def _bohmerk_foes(content: Content, state: World, figure: Figure) -> list[str]:
    combat = state.combat
    assert combat is not None
    foes = combat.foes if figure.name in combat.party else combat.party
    return [name for name in foes if content.is_a(name, "Bohmerk")]


def _potions(content: Content, state: World, figure: Figure) -> list[str]:
    return [item for item in figure.items if content.kind_of(item) in THROWN and is_usable(state, item)]


def throws(content: Content, state: World, figure: Figure) -> list[Move]:
    if figure.at != POND or figure.seat is None:
        return []
    foes = _bohmerk_foes(content, state, figure)
    return [Move(figure.seat, THROW, item, foe) for item in _potions(content, state, figure) for foe in foes]


def check_throw(content: Content, state: World, figure: Figure, move: Move) -> Refusal | None:
    if figure.at != POND:
        return Refusal(RULE, f"Potions are thrown only at the {POND}.")
    if move.piece not in _potions(content, state, figure):
        return Refusal(RULE, f"Throw a {listed(THROWN, 'or')} that you hold.")
    if move.target not in _bohmerk_foes(content, state, figure):
        return Refusal(RULE, "Throw it at a bohmerk that you are fighting.")
    return None


def throw_roll(content: Content, state: World, figure: Figure) -> Roll:
    return Roll(THROW_DICE, attribute(content, state, figure, "power"))


def throw(play: Venture, figure: Figure, move: Move) -> Flow:
    content, target = play.content, play.state.figures[move.target]
    what = f"{called(content, move.piece)} at {called(content, target.name)}"
    text = f"{subject(content, figure.name)} throws {what}."
    play.tell(Event("attacked", RULE, text, figure.name, target.name))
    spend(play, figure, move.piece, RULE)
    hurt(
        play,
        target,
        throw_dice(play, figure, throw_roll(content, play.state, figure), RULE, "for damage"),
        RULE,
    )
    if target.health:
        heal(play, target, throw_dice(play, target, Roll(RECOVERY_DICE), RULE, "to heal"), RULE)
    return no_questions()


def sink(play: Venture, fallen: Figure, killer: Figure | None) -> int:
    """A bohmerk has been killed here and discarded. Gives the QP that it paid."""
    content, state = play.content, play.state
    if killer is None or killer.seat is None:
        return 0
    roll = Roll(STAYS_DEAD_DICE, attribute(content, state, killer, "luck"), STAYS_DEAD_ON)
    if passes(play, killer, roll, RULE, "to keep it dead"):
        points = POINTS if fallen.bounty else 0
        score(play, killer.seat, points, RULE)
        return points
    discards = state.decks["characters"].discards
    # The newest is the fallen one itself, if that was a Glut.
    if glut := next((card for card in reversed(discards) if content.is_a(card, GLUT)), None):
        discards.remove(glut)
        state.story.hold("characters", glut)
        state.story.pond.append(Returning(glut, state.round + 1, fallen.bounty))
        play.tell(Event("nothing", RULE, f"{subject(content, glut)} will rise when the next round ends."))
    return 0


def rise(play: Venture) -> None:
    story = play.state.story
    for each in [each for each in story.pond if each.after_round <= play.state.round]:
        story.pond.remove(each)
        story.release("characters", each.card)
        place(play, each.card, POND, RULE).bounty = each.bounty
