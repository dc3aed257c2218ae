"""The pictures of items and characters, with their numbers, and what a tip says of a character."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect
from pygame.typing import RectLike

from tabletop.assets import slug
from tabletop.games.dark_venture import stats
from tabletop.games.dark_venture.content import STATS, Content, Stat
from tabletop.games.dark_venture.state import Figure, World
from tabletop.rules.words import listed
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import Token
from tabletop.scene.shapes import Box, Label, Picture, disc, icon
from tabletop.scene.theme import CREAM, INK, LAMP, STRONG, WHITE, WRITING, Style
from tabletop.scene.tips import tip
from tabletop.scene.widgets import split_across
from tabletop.tables.parts.art import Art

ART = Art(
    "dark-venture",
    {
        "Maud Ironwake": ("#20b0a8", "#1e5868"),
        "Sister Vesper": ("#a060f0", "#573488"),
        "Old Nine-Eyes": ("#ff8c20", "#82482a"),
        "Kesh Quickhand": ("#f858a8", "#7f3068"),
        "Grumm of the Moss": ("#48a840", "#305439"),
        "Pale Duchess": ("#e4e4f8", "#766f8c"),
        "Ulm the Unbowed": ("#b87848", "#623f3c"),
        "Sskarra Dawnspear": ("#ffd838", "#826a35"),
        "Tors the Weird": ("#b0d838", "#5f6a35"),
        "Ether Rider": ("#4080f8", "#2c428c"),
        "Ir'rak the Feared": ("#e83038", "#781e35"),
    },
)

STAT_USES: dict[Stat, str] = {
    "power": "Added to every attack.",
    "speed": "For striking first, and for fleeing.",
    "mind": "For searching, recruiting and upgrading.",
    "luck": "For collecting resources.",
}
ITALIC = WRITING._replace(face="italic")

_PICTURE_SHAPE = 680 / 450


def picture(name: str, rect: RectLike, radius: float = 0) -> Picture:
    """As much of a card's or a scene's picture as fits the box."""
    box = FRect(rect)
    shape = box.width / box.height
    across, down = min(1, shape / _PICTURE_SHAPE), min(1, _PICTURE_SHAPE / shape)
    crop = ((1 - across) / 2, (1 - down) / 2, across, down)
    return Picture(f"{ART.folder}/pictures/{slug(name)}", box, crop=crop, radius=radius)


def number(token: str, value: object, rect: FRect, colour: str = CREAM) -> Node:
    """A token, with its number beside it."""
    side = min(rect.height, rect.width * 0.55)
    return Node(rect).holding(
        ART.token_picture(token, centred(side / 2, rect.height / 2, side)),
        Label(
            str(value),
            Style("title", side * 0.8, colour),
            (side + 1, 0, rect.width - side, rect.height),
            "left",
        ),
    )


def meter(rect: RectLike, part: float, colour: str, words: str) -> Node:
    bar = Box(rect, "#0b0d18d0", "#c9a25a90", 5, 1)
    inside = bar.area.inflate(-3, -3)
    if part > 0:
        bar.add(
            Box((inside.topleft, (max(4, inside.width * min(1, part)), inside.height)), colour, radius=3.5)
        )
    return bar.holding(Label(words, STRONG.sized(min(16, bar.size.y - 1)).coloured(WHITE), bar.area))


def health_bar(figure: Figure, rect: FRect) -> Node:
    side, words = rect.height + 4, f"{figure.health} / {figure.max_health}"
    return Node(rect).holding(
        meter(
            (side / 2, 0, rect.width - side / 2, rect.height),
            figure.health / figure.max_health,
            "#b82438",
            words,
        ),
        ART.token_picture("health", centred(side / 2, rect.height / 2, side)),
    )


# Items


def item_token(content: Content, name: str) -> Token:
    return ART.token(f"items/{slug(content.kind_of(name))}")


def item_signs(view: World, name: str) -> tuple[str, ...]:
    """What has become of an item, which its token shows."""
    holder = view.holder(name)
    signs = {
        "loose": holder is None,
        "worn": holder is not None and name in holder.equipped,
        "upgrade": name in view.upgrades,
        "story": name in view.marks,
    }
    return tuple(sign for sign, holds in signs.items() if holds)


def signed_item(content: Content, name: str, signs: tuple[str, ...]) -> Token:
    token = item_token(content, name)
    for sign in signs:
        if sign == "loose":  # on a counter, to stand out from the land
            token.holding(
                disc(token.area, "#1c1430", CREAM, 2.5), Picture(token.name, token.area.inflate(-8, -8))
            )
        elif sign == "worn":
            token.holding(disc((32, 28, 20, 20), LAMP, INK, 1.5), icon("tick", (35, 31, 14, 14), INK))
        else:
            token.add(ART.token_picture(sign, (-4, 0 if sign == "story" else 26, 22, 22)))
    return token


# Characters


def attributes(content: Content, view: World, figure: Figure, rect: FRect) -> Node:
    """The four attributes and the armour, with every bonus."""
    row = Node(rect)
    values = [
        (stat, stat.upper(), stats.attribute(content, view, figure, stat), STAT_USES[stat]) for stat in STATS
    ]
    armour = ("armor", "Armour", stats.armour(content, view, figure), "Taken off the damage of every blow.")
    for (token, name, value, words), cell in zip(
        [*values, armour], split_across(row.area, 5, 0), strict=True
    ):
        row.add(number(token, value, cell)).explain = partial(ART.token_tip, token, f"{name} {value}", words)
    return row


def fettle(content: Content, view: World, figure: Figure) -> tuple[int, ...]:
    """Those of a character's numbers that the rest of the world bears on."""
    derived = (stats.armour, stats.attack_bonus, stats.slots)
    return (
        *(stats.attribute(content, view, figure, stat) for stat in STATS),
        *(number_of(content, view, figure) for number_of in derived),
    )


def figure_tip(content: Content, view: World, figure: Figure) -> Node:
    character = content.character_of[figure.name]
    head = Node((0, 0, 236, 172)).holding(
        ART.portrait(character.name, (0, 0, 236, 132), 5),
        health_bar(figure, FRect(48, 123, 140, 17)),
        attributes(content, view, figure, FRect(8, 148, 226, 23)),
    )
    head.rule = "DV-14"
    lines = [
        f"**{character.faction} {character.role}.** {character.text}",
        *_condition(content, view, figure),
    ]
    return tip(figure.name, "\n".join(lines), head)


def _condition(content: Content, view: World, figure: Figure) -> Iterator[str]:
    if bonus := stats.attack_bonus(content, view, figure):
        yield f"+{bonus} attack."
    if figure.items:
        yield f"Holds: {listed(dict.fromkeys(map(content.kind_of, figure.items)))}."
    if figure.unconscious:
        yield f"**Unconscious{f' until round {figure.wakes_in}' if figure.wakes_in else ''}.**"
    elif figure.protected:
        yield "**It cannot fight, be attacked or be recruited.**"
    elif stats.is_aggressive(content, figure):
        yield "**AGGRESSIVE:** it attacks those who meet it."
    if points := stats.kill_points(content, figure):
        yield f"Killing it pays {points} QP."
