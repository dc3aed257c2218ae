"""The pictures of the island's figures and cards, and what a tip says of each."""

from tabletop.assets import slug
from tabletop.games.heart_of_darkness.content import Content, Kind, Spawn
from tabletop.rules.decks import HIDDEN
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import SEPIA, WINE, WRITING, Style
from tabletop.scene.tips import tip
from tabletop.tables.parts.art import CARD_TEXT, Art, enlarged_card

ART = Art(
    "heart-of-darkness",
    {
        "Madam Rose": ("#c8508a", "#8f2d5e"),
        "Explorer Vince": ("#d9822b", "#96500f"),
        "Soldier": ("#6fae3f", "#3f7020"),
        "Engineer": ("#e0c040", "#7f6610"),
        "Doctor": ("#e6e9ef", "#596378"),
        "Priest": ("#8f6fd8", "#5b3fa0"),
        "Stowaway": ("#3f9fe0", "#1d659c"),
        "Crawler": ("#a8c84a", "#4d662e"),
        "Devourer": ("#e0424c", "#981c2b"),
        "Guardian": ("#a070e0", "#4f2c80"),
    },
)

_HABITS: dict[Kind, str] = {
    "crawler": "It crawls toward the Heart, battering any gate in its way. If it gets there, darkness rises.",
    "devourer": "It hunts the nearest protagonist.",
    "guardian": "It hunts the nearest protagonist, and takes a hit for each point of its health.",
}
_HOW = {
    "weapon": "Drag it onto a creature in your location.",
    "trap": "Drag it onto the island to make a trap, which kills what walks into it.",
    "ritual": "Drag it onto its target. A failed ritual brings a curse.",
    "item": "Drag it onto the island, or onto its target.",
    "personal": "Yours alone. It works once a turn, and returns to your hand.",
    "quest": "A quest. As soon as you have done what begins it, drag it onto the island.",
    "radio": "Gather them in one hand, by talk and trade.",
    "curse": "It counts toward your hand limit, and too many are deadly.",
}


def card(content: Content, name: str, back: str = "loot") -> Card:
    """Any card of a hand. One that the view hides lies face down, and has no face to show."""
    if name == HIDDEN:
        return Card(None, ART.card_back(back))
    kind = content.kind_of_card(name)
    front = ART.card_face(kind, f"pictures/{slug(name)}", name)
    if kind == "quest":
        quest = content.quests[name]
        words = f"**Begin:** {quest.begin_text}\n**Finish:** {quest.task_text}"
        front.add(Label(words, WRITING.sized(15), CARD_TEXT))
    elif kind == "curse":
        curse = content.curses[name]
        front.add(Label(f"{curse.text}\n**Lifted:** {curse.cure_text}", WRITING.sized(15), CARD_TEXT))
    else:
        front.add(Label(content.cards[name].text, WRITING, CARD_TEXT))
    return Card(front, ART.card_back("curse" if kind == "curse" else "loot"))


def card_tip(content: Content, name: str) -> Node:
    if name == HIDDEN:
        return tip("A hidden card", "To see it, its owner holds Peek while the others look away.")
    quest = content.quests.get(name)
    words = _HOW[content.kind_of_card(name)]
    if quest:
        words = f"{quest.tale}\n**Reward:** {quest.text}\n{words}"
    return enlarged_card(card(content, name), words)


def spawn_card(content: Content, name: str, band: int) -> Card:
    """The band that the darkness selects is marked."""
    if event := content.events.get(name):
        front = ART.card_face("spawn", f"pictures/{slug(name)}", name).holding(
            Label(event.text, WRITING, CARD_TEXT)
        )
    else:
        front = _spawn_face(content, content.spawns[name], band)
    return Card(front, ART.card_back("spawn"))


def _spawn_face(content: Content, spawn: Spawn, band: int) -> Node:
    front, numbers = ART.card_face("spawn", f"places/{slug(spawn.at)}", spawn.at), content.numbers
    front.rule = "HD-27"
    starts = (1, numbers.middle_band, numbers.bottom_band, numbers.darkness_limit + 1)
    for index, kind in enumerate(spawn.bands):
        y = 145 + 27 * index
        if index == band:
            front.add(Box(centred(80, y, 136, 27), "#ffc45e90", WINE, 6))
        front.holding(
            Label(
                f"{starts[index]}-{starts[index + 1] - 1}", Style("title", 15, SEPIA), centred(33, y, 38, 20)
            ),
            ART.face(kind.title(), centred(66, y, 24)),
            Label(kind.title(), WRITING, (82, y - 10, 64, 20), "left"),
        )
    return front


def protagonist_tip(content: Content, name: str) -> Node:
    entry = content.protagonists[name]
    words = f"{entry.tale}\n**Strength {entry.strength}, sanity {entry.sanity}.** {entry.text}"
    return ART.figure_tip(name, name, words)


def creature_tip(content: Content, name: str, more: str) -> Node:
    kind = content.creatures[name]
    return ART.figure_tip(kind.title(), name, f"{_HABITS[kind]}\n{more}")
