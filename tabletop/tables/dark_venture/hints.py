"""What the banner says: the question, and how to answer it at this table."""

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision
from tabletop.tables.dark_venture.handles import ACTION, BATTLE, CONSENTS, ON_THE_MAP, STORY


def hint(view: World, decision: Decision, *, sees_hand: bool) -> str:
    move = decision.suggested
    if decision.topic == BATTLE and move:
        who = "Your blow" if view.players[decision.seat].hero == move.piece else "Your follower's blow"
        return f"{who}. Click a foe, use an item, or flee."
    if decision.topic in CONSENTS:
        return "Do you agree?"
    if decision.topic == "make-room":
        return "There is no room for it. Leave something here."
    if decision.topic == "story-card" and view.story.timeline:
        return "Put a character or an item back: drag it onto any land."
    if decision.topic == STORY:
        return "What do you do?"
    if decision.topic in ON_THE_MAP and move:
        return f"{decision.prompt} Click the map."
    if decision.topic != ACTION or not view.turn.ap:
        return decision.prompt
    if not sees_hand:
        return f"{decision.prompt} Hold **{decision.seat + 1}** to peek."
    if len(view.places) == 1 and view.active.hand["locations"]:
        return f"{view.turn.ap} AP left. Drag a location card beside the Crossroads."
    return decision.prompt


def held_hint(content: Content, view: World, decision: Decision, piece: str) -> str:
    if location := content.locations.get(piece):
        return "Put the isle out to sea." if location.apart else f"Put the **{piece}** on a glowing space."
    if decision.topic == BATTLE and piece in view.figures:
        return "Put it on a foe to attack, or on a way out to flee."
    if decision.topic != ACTION:
        return ""
    if view.holder(piece):
        return "Put it on its holder to use or equip it (1 AP), on another to give it, or on the ground."
    if piece in view.figures:
        return "Put it on a land to go there, on a foe to attack, or on a friend to recruit."
    if piece in content.character_of:
        return "Put it on any land, where it can then be recruited or fought."
    if piece in content.item_of:
        return "Put it on the character who is to carry it."
    return ""
