"""The pictures of the cards, items and characters, and what a tip says of each."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect
from pygame.typing import RectLike

from tabletop.assets import slug
from tabletop.games.dark_venture import stats
from tabletop.games.dark_venture.content import STATS, Content, DeckName, Stat
from tabletop.games.dark_venture.state import Figure, World
from tabletop.rules.decks import HIDDEN
from tabletop.rules.words import capital, counted, listed
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import Card, Token
from tabletop.scene.shapes import Box, Label, Picture, disc, icon
from tabletop.scene.theme import CREAM, INK, LAMP, SEPIA, STRONG, WHITE, WINE, WRITING, Style
from tabletop.scene.tips import tip
from tabletop.scene.widgets import split_across
from tabletop.tables.parts.art import CARD_TEXT, Art, enlarged_card
from tabletop.tables.parts.fanning import name_plate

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

FRAMES: dict[DeckName, str] = {
    "locations": "location",
    "items": "item",
    "characters": "character",
    "resources": "resource",
    "heroic": "heroic",
    "side": "side",
}
STAT_USES: dict[Stat, str] = {
    "power": "Added to every attack.",
    "speed": "For striking first, and for fleeing.",
    "mind": "For searching, recruiting and upgrading.",
    "luck": "For collecting resources.",
}
ITALIC = WRITING._replace(face="italic")

_PICTURE_SHAPE = 680 / 450
_HOW: dict[DeckName, str] = {
    "locations": "Drag it onto a glowing space beside the map, for 1 AP.",
    "items": "Drag it onto your hero, for 1 AP.",
    "characters": "Drag it onto any location, for 1 AP. It comes into play as an NPC.",
}
RULES = {
    "location": "DV-G08", "item": "DV-G11", "character": "DV-G10", "resource": "DV-G17",
    "heroic": "DV-G18", "side": "DV-G18", "omen": "DV-G04",
}  # fmt: skip
_PLATES = {
    "location": "#2c6428",
    "item": "#9c4818",
    "character": "#942030",
    "heroic": "#582890",
    "side": "#24488c",
}
_LANDINGS = {"afar": "far off", "near": "next door", "upon": "upon you"}
_MARKS = {"soul": "**The soul item:** it cannot be used or spent.", "meteor": "**A meteor fragment.**"}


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


# Cards


def card_back(deck: DeckName) -> Card:
    return Card(None, ART.card_back(FRAMES[deck]))


def card(content: Content, name: str) -> Card:
    """A card of any deck, or an omen."""
    kind = content.kind_of(name)
    frame, marked = "omen", False
    if name in content.character_of:
        frame, marked = "character", content.characters[kind].expansion
    elif item := content.item_of.get(name):
        frame, marked = "resource" if item.kind == "resource" else "item", item.expansion
    elif location := content.locations.get(name):
        frame, marked = "location", location.expansion
    elif quest := content.quests.get(name):
        frame, marked = quest.kind, quest.expansion
    folder = "portraits" if frame == "character" else "pictures"
    front = ART.card_face(frame, f"{folder}/{slug(kind)}", kind).holding(*_card_text(content, name))
    front.rule = RULES[frame]
    if marked:
        front.add(Picture(f"{ART.folder}/cards/expansion-mark", (13, 38, 20, 20)))
    return Card(front, ART.card_back(frame))


def name_in_a_crowd(content: Content, card: Node, name: str, shown: float) -> None:
    """`shown` is how much of the card the next leaves in view, in its own units."""
    card.clear()
    frame = FRAMES[content.deck_of[name]] if name in content.deck_of else "item"
    card.holding(*name_plate(content.kind_of(name), _PLATES.get(frame, _PLATES["item"]), shown))


def _card_text(content: Content, name: str) -> Iterator[Node]:
    if character := content.character_of.get(name):
        strip = Box((12, 106, 136, 20), "#0b0d18d8")
        values = zip((*STATS, "health"), (*character.attributes, character.health), strict=True)
        for index, (token, value) in enumerate(values):
            strip.add(number(token, value, FRect(1 + index * 25.5, 2.5, 33 if token == "health" else 26, 15)))
        yield strip
        yield _heading(f"{character.faction} {character.role}")
        yield Label(character.text, WRITING.sized(14.5), (11, 146, 138, 70))
    elif location := content.locations.get(name):
        yield _heading(capital(", ".join(location.tags)))
        yield Label(location.blurb, ITALIC, (13, 148, 134, 66))
    elif quest := content.quests.get(name):
        yield _heading(f"{quest.points} QP")
        yield Label(quest.text, WRITING.sized(14.5), (11, 146, 138, 70))
    elif omen := content.omens.get(name):
        yield Label(omen.text, ITALIC.sized(13.5), (11, 129, 138, 50))
        deed = f"hunts you, {counted(omen.steps, 'step')}" if omen.steps else f"lands {_LANDINGS[omen.lands]}"
        yield Label(f"An invader {deed}.", STRONG.sized(14.5).coloured(WINE), (11, 179, 138, 36))
    else:
        yield Label(content.item_of[name].text, WRITING.coloured(SEPIA), CARD_TEXT)


def _heading(words: str) -> Node:
    return Label(words, STRONG.sized(14.5).coloured(WINE), (11, 130, 138, 17))


def card_tip(content: Content, name: str, words: str = "") -> Node:
    return enlarged_card(card(content, name), words)


def hand_tip(content: Content, deck: DeckName, name: str) -> Node:
    if name == HIDDEN:
        return tip(f"A hidden {FRAMES[deck]}", "Only its owner may look at it.")
    is_isle = deck == "locations" and content.locations[name].apart
    return card_tip(content, name, "Drag it onto the sea, for 1 AP." if is_isle else _HOW[deck])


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


def item_tip(content: Content, view: World, name: str) -> Node:
    item, holder = content.item_of[name], view.holder(name)
    lines = [_MARKS[view.marks[name]]] if name in view.marks else []
    if name in view.upgrades:
        lines.append(f"**Upgraded:** +{view.upgrades[name]}.")
    if name in view.banes:
        lines.append(f"+{view.banes[name]} attack against bohmerk.")
    if holder is None:
        lines.append("It lies loose. Drag it onto a character here to pick it up.")
    elif name in holder.equipped:
        lines.append("**Equipped.**")
    elif item.slot:
        lines.append("**Not equipped.** Drag it onto its holder to equip it, for 1 AP.")
    elif item.use:
        lines.append("To use it, drag it onto its holder or its target.")
    return card_tip(content, name, "\n".join(lines))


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
