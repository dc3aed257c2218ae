"""The pictures of the dungeon's figures, cards and gear, and what a tip says of each."""

from pygame.typing import RectLike

from tabletop.games.heroquest import stats
from tabletop.games.heroquest.content import HEALING_POTION, Content, Gear
from tabletop.games.heroquest.state import Adventure, AnyFigure, Captive, Hero, Monster
from tabletop.rules.words import capital, listed
from tabletop.scene.node import Node
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label, Picture
from tabletop.scene.theme import INK, STRONG, WRITING
from tabletop.tables.parts.art import CARD_TEXT, Art, enlarged_card

ZARGON = "Dread Sorcerer"  # whose face he wears
ART = Art(
    "heroquest",
    {
        "Barbarian": ("#dc3c34", "#8c2024"),
        "Dwarf": ("#eea626", "#8a5810"),
        "Elf": ("#4cb050", "#246630"),
        "Wizard": ("#4084e8", "#22488f"),
    },
)

EFFECT_TOKENS: dict[str, str] = {
    "swift": "swift-wind",
    "through-rock": "pass-through-rock",
    "mist": "veil",
    "rock-skin": "rock-skin",
    "courage": "courage",
    "strength": "strength",
    "defence": "defend",
    "brew": "attack",
    "held": "tempest",
    "asleep": "sleep",
    "dread": "fear",
    "commanded": "command",
    "afraid": "fear",
}
SCENE = (0.125, 0, 0.75, 1)  # the part of a quest's picture that fits a side panel
TILE = (102, 44)


def figure_of(figure: AnyFigure) -> str:
    """The name of its picture."""
    if isinstance(figure, Monster):
        return standee_of(figure.figure, figure.kind)
    return figure.figure if isinstance(figure, Captive) else figure.name


def standee_of(figure: str, kind: str) -> str:
    return ART.first_drawn("standees", figure, kind, ZARGON)


def quest_title(view: Adventure) -> str:
    return f"{view.number}. {view.dungeon.title}" if view.number else view.dungeon.title


def quest_picture(picture: str) -> str:
    return f"{ART.folder}/quests/{ART.first_drawn('quests', picture.removeprefix('quest-'), 'random')}"


def spell_picture(name: str, *, dread: bool = False) -> str:
    return f"{ART.folder}/pictures/{_spell_sprite(name, dread=dread)}"


def item_picture(name: str, rect: RectLike) -> Picture:
    return Picture(f"{ART.folder}/items/{_item_sprite('items', name)}", rect)


def spell_card(content: Content, name: str, *, dread: bool = False) -> Card:
    spell = (content.dread_spells if dread else content.spells)[name]
    picture = _spell_sprite(name, dread=dread)
    card = _card("dread" if dread else _drawn_frame(spell.element), picture, name, spell.text)
    card.rule = f"{'Dread spells' if dread else 'Spells'}: {name}"
    return card


def gear_card(gear: Gear) -> Card:
    kind = "artifact" if gear.artifact else "gear"
    return _card(kind, _item_sprite("pictures", gear.name), gear.name, gear.text)


def gear_picture(name: str) -> str:
    return f"{ART.folder}/pictures/{_item_sprite('pictures', name)}"


def tile(name: str, picture: str, colour: str) -> Node:
    """A card cut down to its picture and its name, for a hand too large to fan."""
    box = Box(((0, 0), TILE), colour, INK, 6).raised(2)
    box.anchor, box.rule = (0.5, 0.5), name
    side = TILE[1] - 6
    return box.holding(
        Picture(picture, (3, 3, side * 0.8, side), crop=(0.235, 0, 0.53, 1), radius=4),
        Label(name, STRONG.sized(14), (side * 0.8 + 4, 2, TILE[0] - side * 0.8 - 6, side + 2)),
    )


def treasure_card(content: Content, name: str) -> Card:
    card = content.treasure[name]
    title = f"{card.gold} Gold" if name == f"Gold {card.gold}" else name
    return _card(
        "treasure" if card.is_reward else "hazard",
        ART.first_drawn("pictures", name, "relic"),
        title,
        card.text,
    )


def gear_tip(content: Content, name: str, more: str = "") -> Node:
    gear = content.item(name)
    users = f"For the {listed(gear.users, 'or')}." if gear.users else ""
    return enlarged_card(gear_card(gear), f"{users} {more}".strip())


def figure_tip(content: Content, view: Adventure, figure: AnyFigure) -> Node:
    numbers = [f"Body {figure.body} of {stats.full_body(content, figure)}"]
    if not isinstance(figure, Captive):
        numbers += [
            f"Mind {stats.mind(content, figure)}",
            f"attack {stats.attack_dice(content, view, figure)}",
        ]
    numbers.append(f"defend {stats.defend_dice(content, view, figure)}")
    if not isinstance(figure, Hero):
        numbers.append(f"move {figure.move}")
    lines = [f"**{', '.join(numbers)}.**"]
    if isinstance(figure, Hero):
        lines.append(content.heroes[figure.name].text)
    if isinstance(figure, Monster):
        lines += ["Undead."] * stats.is_undead(content, figure)
        lines += [f"Only the {figure.only_harmed_by} can harm it."] * bool(figure.only_harmed_by)
    if not isinstance(figure, Captive) and figure.spells:
        lines.append(f"Spells: {listed(figure.spells)}.")
    if figure.effects:
        lines.append(f"{capital(listed(stats.EFFECTS[effect] for effect in figure.effects))}.")
    note = ART.figure_tip(figure_of(figure), figure.name, "\n".join(lines))
    note.rule = (
        figure.kind if isinstance(figure, Monster) else figure.name if isinstance(figure, Hero) else "HQ-A08"
    )
    return note


def _card(kind: str, picture: str, title: str, words: str) -> Card:
    front = ART.card_face(kind, f"pictures/{picture}", title)
    front.add(Label(words, WRITING.sized(17 if len(words) < 70 else 15), CARD_TEXT))
    return Card(front, ART.card_back("dread" if kind == "dread" else "treasure"))


def _drawn_frame(element: str) -> str:
    return ART.first_drawn("cards", f"{element} frame", "gear frame").removesuffix("-frame")


def _spell_sprite(name: str, *, dread: bool) -> str:
    return ART.first_drawn("pictures", f"dread {name}" if dread else "", name, "relic")


def _item_sprite(folder: str, name: str) -> str:
    return ART.first_drawn(folder, name, HEALING_POTION if name.startswith(HEALING_POTION) else "", "relic")
