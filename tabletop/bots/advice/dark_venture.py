"""The words of a hint in Dark Venture, where the bots give a reason with every move that they weigh."""

from collections.abc import Iterator

from tabletop.bots.advice.choice import Choice, Line
from tabletop.bots.steady import dark_venture as steady
from tabletop.bots.steady.dark_venture.answers import UNWEIGHED
from tabletop.bots.strong.dark_venture.ideas import ideas
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import STATS, Content
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.stats import own_attribute
from tabletop.rules.words import listed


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
    return _unweighed(choice) if reason == UNWEIGHED else reason


def _unweighed(choice: Choice[World, Content]) -> str:
    """With no reason from the bot, this says only what the answer can be seen to do."""
    content, view, move, topic = choice.content, choice.view, choice.move, choice.decision.topic
    piece, target = (called(content, name) if name else "it" for name in (move.piece, move.target))
    if topic == "story-cell" and move == choice.decision.suggested:
        return f"lays {piece} as near to the middle of the map as it may go"
    if topic == "story-place":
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
        verdict = "costs the party nothing" if view.mode == "co-op" else "gives as much as it takes"
        return (
            f"takes the offer, which {verdict}"
            if is_fair
            else "turns the offer down, as it asks for the better item"
        )
    answer = called(content, move.piece) if move.piece in view.figures else move.piece or move.verb
    if change := next(_changes(choice), None):
        return f"picks {move.piece.upper()}, {change}"
    return f"answers “{choice.decision.prompt}” with {answer}"


def _changes(choice: Choice[World, Content]) -> Iterator[str]:
    content, after = choice.content, choice.after.figures if choice.after else {}
    for stat in (each for each in STATS if each == choice.move.piece):
        for name, figure in choice.view.figures.items():
            old, new = (own_attribute(content, each, stat) for each in (figure, after.get(name, figure)))
            if old != new:
                yield f"which takes {called(content, name)} from {old} to {new}"
