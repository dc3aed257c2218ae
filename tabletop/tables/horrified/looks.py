"""The pictures of heroes, villagers, monsters and items, and what a tip says of each."""

from pygame import FRect
from pygame.typing import RectLike

from tabletop.assets import slug
from tabletop.games.horrified.content import Content
from tabletop.rules.words import capital, counted
from tabletop.scene.node import Node
from tabletop.scene.pieces import Standee, Token
from tabletop.scene.shapes import Label, Panel, Picture, disc
from tabletop.scene.theme import BRASS, INK, Style
from tabletop.scene.tips import tip

_PORTRAIT = (240, 150)
_FACE = (64 / 240, 10 / 150, 112 / 240, 112 / 150)
_FACE_LINE = 68 / 150

# The colour of each standee's base, and a darker one that cream lettering can stand on.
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


def colour_of(name: str) -> str:
    return _COLOURS.get(name, (BRASS,))[0]


def standee(name: str) -> Standee:
    return Standee(f"horrified/standees/{slug(name)}")


def portrait(name: str, rect: RectLike, radius: float = 0) -> Picture:
    """As much of the portrait as fits the box, keeping the face in view."""
    box = FRect(rect)
    scale = max(box.width / _PORTRAIT[0], box.height / _PORTRAIT[1])
    across, down = box.width / scale / _PORTRAIT[0], box.height / scale / _PORTRAIT[1]
    top = min(1 - down, max(0, _FACE_LINE - down / 2))
    crop = ((1 - across) / 2, top, across, down)
    return Picture(f"horrified/portraits/{slug(name)}", box, crop=crop, radius=radius)


def face(name: str, rect: RectLike) -> Node:
    """A round badge, ringed in the colour of the standee's base."""
    badge = disc(rect, colour_of(name), INK, 1)
    inside = badge.area.inflate(-badge.size.x * 0.13, -badge.size.y * 0.13)
    badge.add(Picture(f"horrified/portraits/{slug(name)}", inside, crop=_FACE, radius=inside.width / 2))
    return badge


def name_ribbon(name: str, words: str, rect: RectLike) -> Node:
    ribbon = Panel("ribbon-white", rect, tint=_COLOURS[name][1]).raised(2)
    width, height = ribbon.size
    style = Style("title", height * 0.56, "#fff6e0")
    return ribbon.holding(
        Label(words, style, (height * 0.45, height * 0.1, width - height * 0.9, height * 0.72))
    )


def token(name: str) -> Token:
    """One of tokens/, unless the name has a folder of its own."""
    return Token(f"horrified/{name}" if "/" in name else f"horrified/tokens/{name}")


def token_picture(name: str, rect: RectLike) -> Picture:
    return Picture(f"horrified/tokens/{name}", rect)


def item_token(content: Content, name: str) -> Token:
    return Token(f"horrified/items/{slug(name)}", content.items[name].strength or None)


def enlarged(node: Node, scale: float) -> Node:
    node.scale = scale
    return node


def item_tip(content: Content, name: str, more: str = "") -> Node:
    item = content.items[name]
    if item.colour:
        words = f"A **{item.colour}** item of strength **{item.strength}**, found at the {item.place}."
    else:
        words = "It can be shared, but it cannot cancel a hit."
    return tip(name, f"{words}\n{more}".strip(), enlarged(item_token(content, name), 2.2))


def token_tip(name: str, title: str, words: str) -> Node:
    return tip(title, words, enlarged(token(name), 2))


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
    return tip(capital(content.called(name)), f"{words}\n{more}".strip(), portrait(name, (0, 0, 236, 148), 5))


def item_order(content: Content, name: str) -> tuple[int, int, str]:
    """By colour, and strongest first."""
    item = content.items[name]
    return ("red", "yellow", "blue", None).index(item.colour), -item.strength, name
