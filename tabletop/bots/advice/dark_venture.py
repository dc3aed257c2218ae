"""The words of a hint in Dark Venture, where the bots give a reason with every move that they weigh."""

import re
from collections.abc import Iterator

from tabletop.bots.advice.choice import Choice, Line
from tabletop.bots.steady import dark_venture as steady
from tabletop.bots.steady.dark_venture.answers import UNWEIGHED
from tabletop.bots.strong.dark_venture.aims import KeenAims, survey_of
from tabletop.bots.strong.dark_venture.ideas import ideas
from tabletop.bots.strong.dark_venture.plans import KeenJourneys
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import STATS, Content
from tabletop.games.dark_venture.dice import damage_odds
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.stats import own_attribute
from tabletop.rules.words import a_chance, listed

_SCENE = ", for its scene"
_ODDS = re.compile(r"a (\d+)% chance")


def leads_on(choice: Choice[World, Content]) -> bool:
    """Never: a reason looks ahead by itself."""
    return False


def why(line: Line[World, Content]) -> str:
    choice = line[0]
    options = ideas(choice.content, choice.view, choice.decision)
    if choice.decision.topic == "hero" and choice.move != options[0].move:
        return f"plays as {choice.move.piece}, picked at random, since the quests are not dealt yet"
    options += steady.options(choice.content, choice.view, choice.decision)
    if choice.view.story.timeline:  # there a reason is true of the best move alone
        options = options[:1]
    reason = next((each.why for each in options if each.move == choice.move), UNWEIGHED)
    for quest in choice.view.players[choice.move.seat].quests:  # a bare title is hard to read in a sentence
        reason = reason.replace(f" for {quest.name}", f" for the quest {quest.name}")
    heroes = {player.hero for player in choice.view.players}
    # A choice that has a hero in it, such as whom to send away, is not one between followers.
    is_astray = reason.endswith("the better follower") and any(
        each.piece in heroes for each in choice.decision.moves
    )
    if reason == UNWEIGHED or is_astray:
        return _unweighed(choice)
    return _ODDS.sub(lambda odds: a_chance(_exact(choice, int(odds[1]))), _in_place(choice, reason))


def _in_place(choice: Choice[World, Content], reason: str) -> str:
    """A plan's first move is given the purpose of a later one, so "its" and "there" may point at nothing."""
    content, view, move = choice.content, choice.view, choice.move
    if reason.endswith(_SCENE):
        does = reason.removesuffix(_SCENE)
        journeys = KeenJourneys(KeenAims(survey_of(content, view, move.seat)))
        named = (place for place in content.locations if does.endswith(called(content, place)))
        return (
            reason if any(journeys.scene(place) > 0 for place in named) else f"{does}, on the way to a scene"
        )
    if move.verb != verbs.PLAY:
        reason = reason.replace("to go there next", "to lay a location next")
    is_alone = len(view.players) == 1
    return reason.replace(
        "before another player can place it", "to put back next" if is_alone else "before another player can"
    )


def _exact(choice: Choice[World, Content], percent: int) -> float:
    """The bots' odds leave out the least damage that a blow does, whatever the armour."""
    content, view, move = choice.content, choice.view, choice.move
    if move.verb != verbs.ATTACK:
        return percent / 100
    figure, foe = view.figures[move.piece], view.figures[move.target]
    odds = damage_odds(content, view, figure, foe)
    return sum(chance for amount, chance in odds.items() if amount >= foe.health)


def _unweighed(choice: Choice[World, Content]) -> str:
    """With no reason from the bot, this says only what the answer can be seen to do."""
    content, view, move, topic = choice.content, choice.view, choice.move, choice.decision.topic
    piece, target = (called(content, name) for name in (move.piece, move.target))
    if topic == "story-cell" and move == choice.decision.suggested:
        return f"lays {piece} as near to the middle of the map as it may go"
    if topic == "story-place" and move.piece:
        company = [
            called(content, each.name)
            for each in view.figures.values()
            if each.at == move.target and each.name != move.piece
        ]
        return f"puts {piece} at {target}, {f'with {listed(company)}' if company else 'where nobody stands'}"
    if topic == "target":
        return f"has {piece} strike {target}, who is tied for the least health"
    if topic == "tribute":
        return f"pays the King with {listed(called(content, name) for name in choice.picked)}"
    if topic == "trade":
        is_fair = move.verb == verbs.AGREE
        verdict = "costs the party nothing" if view.mode == "co-op" else "gives at least as much as it takes"
        return (
            f"takes the offer, which {verdict}"
            if is_fair
            else "turns the offer down, as it asks for the better item"
        )
    if change := next(_changes(choice), None):
        return f"picks {move.piece.upper()}, {change}"
    return f"answers “{choice.decision.prompt}” with {piece or target or move.verb}"


def _changes(choice: Choice[World, Content]) -> Iterator[str]:
    content, after = choice.content, choice.after.figures if choice.after else {}
    for stat in (each for each in STATS if each == choice.move.piece):
        for name, figure in choice.view.figures.items():
            old, new = (own_attribute(content, each, stat) for each in (figure, after.get(name, figure)))
            if old != new:
                yield f"which takes {called(content, name)} from {old} to {new}"
