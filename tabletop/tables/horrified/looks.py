"""The pictures of heroes, villagers, monsters and items, and what a tip says of each."""

from tabletop.assets import slug
from tabletop.games.horrified.content import Content
from tabletop.rules.words import capital, counted
from tabletop.scene.node import Node
from tabletop.scene.pieces import Token
from tabletop.scene.tips import tip
from tabletop.tables.parts.art import Art, enlarged

_COLOURS = {
    "Archaeologist": ("#d9822b", "#96500f"),
    "Courier": ("#3f9fe0", "#1d659c"),
    "Mayor": ("#9a5fd0", "#683a99"),
    "Scientist": ("#e6e9ef", "#596378"),
    "Explorer": ("#6fae3f", "#3f7020"),
    "Inspector": ("#3d5cc4", "#2f469c"),
    "Professor": ("#e0679a", "#9c3564"),
    "Dracula": ("#b02a34", "#981c2b"),
    "Creature": ("#2f9a76", "#1b6b52"),
    "Mummy": ("#c9a23a", "#7f6014"),
    "Frankenstein": ("#6f8a4a", "#4d662e"),
    "Bride": ("#8f86c0", "#5b5296"),
    "Wolf Man": ("#8a5a36", "#7a4826"),
    "Invisible Man": ("#5f87a0", "#3a6079"),
}
ART = Art("horrified", _COLOURS)


def item_token(content: Content, name: str) -> Token:
    return ART.token(f"items/{slug(name)}", content.items[name].strength or None)


def item_tip(content: Content, name: str, more: str = "") -> Node:
    item = content.items[name]
    if item.colour:
        words = f"A **{item.colour}** item of strength **{item.strength}**, found at the {item.place}."
    else:
        words = "It can be shared, but it cannot cancel a hit."
    return tip(name, f"{words}\n{more}".strip(), enlarged(item_token(content, name), 2.2))


def figure_tip(content: Content, name: str, more: str = "") -> Node:
    if name in content.badges:
        badge = content.badges[name]
        words = f"{counted(badge.actions, 'action')} a turn. {badge.text}"
    elif name in content.villagers:
        safe = content.villagers[name].safe
        words = f"A villager. Bring them safe to the **{safe}** to earn a perk. One hit, and they are lost."
    else:
        monster = content.monster_of[name]
        texts = {"Task": monster.task_text, "Defeat": monster.defeat_text, "Power": monster.power_text}
        words = "\n".join(f"**{heading}:** {text}" for heading, text in texts.items())
    return ART.figure_tip(name, capital(content.called(name)), f"{words}\n{more}".strip())


def item_order(content: Content, name: str) -> tuple[int, int, str]:
    """By colour, and strongest first."""
    item = content.items[name]
    return ("red", "yellow", "blue", None).index(item.colour), -item.strength, name
