"""How the day stands: the sun in the sky, the target, the omen, the decks and the hand that is on show."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from pygame import FRect, Vector2

from tabletop.games.dark_venture import day
from tabletop.games.dark_venture.content import HAND_DECKS, Content, DeckName
from tabletop.games.dark_venture.state import Player, World
from tabletop.rules.decks import HIDDEN
from tabletop.rules.words import counted, listed
from tabletop.scene.arrangement import Arrangement, Spot
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Node, around, centred
from tabletop.scene.originals import original
from tabletop.scene.shapes import Box, Label, Panel, Picture, disc
from tabletop.scene.theme import (
    ALARM,
    BODY,
    BRASS,
    CREAM,
    GOLD,
    HEADING,
    INK,
    SMALL,
    STRONG,
    WINE,
    WRITING,
    Style,
)
from tabletop.scene.tips import tip
from tabletop.tables.dark_venture import cards, looks
from tabletop.tables.dark_venture.handles import HAND
from tabletop.tables.dark_venture.layout import DECK_SCALE, DECKS, FAN, GOAL, OMEN, QUESTS, SKY
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.fanning import fanned

_SKIES = 5
_MOST_FANNED = 6
_STRAIGHT = FAN.top + 82
_DECKS: dict[DeckName, str] = {
    "locations": "Locations build the map, and most of them hold a story.",
    "items": "Weapons, armour, potions and objects.",
    "characters": "Followers to recruit, and enemies for a quest or for a rival.",
}


def fixtures(content: Content, view: World, kept: Kept) -> Iterator[Node]:
    yield kept.made(view.round, _sky, content, view)
    yield kept.made((view.round, [player.points for player in view.players]), _goal, content, view)
    if view.mode != "competitive":
        yield kept.made(view.omens, _omen, content, view)
    if view.phase == "heroes":
        yield _primer(content)
    counts = {deck: len(view.decks[deck].pile) for deck in DECKS}
    yield kept.made(counts, _piles, counts)
    hand = Box(FAN.inflate(-24, 8).move(0, 8), None, radius=10)
    hand.targets = (HAND,)
    yield hand


def _piles(counts: Mapping[DeckName, int]) -> Node:
    piles = Node()
    for deck, middle in DECKS.items():
        pile = piles.add(ART.deck(cards.FRAMES[deck], counts[deck], middle, DECK_SCALE))
        pile.piece, pile.explain = deck, partial(tip, deck.capitalize(), _DECKS[deck])
        caption = centred(middle.x, middle.y + 45, 60, 16)
        piles.add(Label(deck.capitalize(), SMALL.sized(12.5).coloured(CREAM), caption))
    return piles


def sun_spot(content: Content, view: World, layer: Node) -> Spot:
    pos = _hour_mark(view.round, day.rounds(content, view)) + SKY.topleft
    return Spot("the sun", "", partial(ART.token, "sun"), layer, pos, 0.8)


def fan_spots(content: Content, view: World, player: Player, layer: Node) -> Iterator[Spot]:
    """The cards that a scene gives the players to put on the map, or else the hand."""
    placing = _to_be_placed(view)
    for card, (pos, scale, angle) in zip(placing, _places(len(placing)), strict=True):
        make, explain = partial(cards.card, content, card), partial(cards.card_tip, content, card)
        yield Spot(
            f"{card} to be placed", "hand", make, layer, pos, scale, angle, piece=card, explain=explain
        )
    held = [] if placing else [(deck, card) for deck in HAND_DECKS for card in player.hand[deck]]
    for (deck, card), (pos, scale, angle) in zip(held, _places(len(held)), strict=True):
        yield Spot(
            f"{card} of the {deck} of seat {player.seat}",
            "hand",
            partial(cards.card_back, deck) if card == HIDDEN else partial(cards.card, content, card),
            layer,
            pos,
            scale,
            angle,
            piece="" if card == HIDDEN else card,
            explain=partial(cards.hand_tip, content, deck, card),
            comes_from=DECKS[deck],
        )


def name_the_hand(content: Content, pieces: Arrangement) -> None:
    hand = [(spot, node) for spot, node in pieces.placed if spot.zone == "hand"]
    step = hand[1][0].pos[0] - hand[0][0].pos[0] if len(hand) > 1 else FAN.width
    for spot, node in hand:
        if spot.piece:
            shown = FAN.width if node is hand[-1][1] else step
            cards.name_in_a_crowd(content, node, spot.piece, shown / spot.scale)


def _places(count: int) -> Iterator[tuple[Vector2, float, float]]:
    """A crowded hand lies straight, under its name plates."""
    for pos, scale, angle in fanned(count, FAN):
        yield (pos, scale, angle) if count <= _MOST_FANNED else (Vector2(pos.x, _STRAIGHT), scale, 0)


def _to_be_placed(view: World) -> list[str]:
    story = view.story
    items = story.held.get("items", [])
    lifted = list(story.timeline.lifted) if story.timeline else items if len(items) == 1 else []
    return story.held.get("locations") or lifted


def _hour_mark(number: int, rounds: int) -> Vector2:
    """On the sun's arc, in the sky's own units."""
    along = (number - 1) / (rounds - 1)
    y = 30 - 9 * math.sin(along * math.pi) if comfort.text_scale == 1 else 37  # below a taller banner
    return Vector2(70 + (SKY.width - 140) * along, y)


def _sky(content: Content, view: World) -> Node:
    rounds = day.rounds(content, view)
    name = f"{ART.folder}/sky-{1 + round((view.round - 1) / (rounds - 1) * (_SKIES - 1))}"
    width, height = original(name).size
    shown = min(1, SKY.height / SKY.width * width / height)
    sky = Picture(name, SKY, crop=(0, (1 - shown) * 0.7, 1, shown))
    sky.add(Box((0, SKY.height - 1.5, SKY.width, 1.5), BRASS))
    for number in range(view.round + 1, rounds + 1):
        mark = sky.add(disc(around(_hour_mark(number, rounds), 20), "#0b0d18a0", GOLD, 1))
        mark.add(Label(str(number), Style("title", 12.5, CREAM), mark.area))
    for number in range(1, view.round):
        sky.add(disc(around(_hour_mark(number, rounds), 7), GOLD, INK, 1))
    words = f"The sun moves on after each round. The game ends at nightfall, after round {rounds}."
    return sky.explained(partial(tip, day.hour(content, view).capitalize(), words))


def _goal(content: Content, view: World) -> Node:
    panel, left, target = (
        Panel("panel", GOAL).raised(4),
        day.rounds_left(content, view),
        day.target(content, view),
    )
    remaining = STRONG.sized(15.5).coloured(ALARM if left <= 2 else CREAM)
    panel.holding(
        Label(f"Round {view.round}", HEADING.coloured(GOLD), (15, 11, 100, 21), "left"),
        Label(
            f"{counted(left, 'round')} left" if left > 1 else "The last round",
            remaining,
            (110, 11, 108, 21),
            "right",
        ),
    )
    row, points = FRect(27, 38, GOAL.width - 42, 21), [player.points for player in view.players]
    if target is None:
        part, words = 0.0, f"Most QP wins. Best: {max(points)}" if any(points) else "Most QP wins"
        how = "Whoever has most quest points at nightfall wins. Heroic quests, and then health, break a tie."
    elif len(points) == 1:
        part, words = points[0] / target, f"{points[0]} / {target} QP"
        how = f"Reach {target} quest points before nightfall."
    else:
        part, words = (
            sum(min(target, each) for each in points) / target / len(points),
            f"{target} QP each to win",
        )
        how = (
            f"Every hero needs {target} quest points before nightfall. They have {listed(map(str, points))}."
        )
    panel.holding(
        looks.meter(row, part, "#a06810", words), ART.token_picture("qp", centred(row.x, row.centery, 28))
    )
    return panel.explained(partial(ART.token_tip, "qp", "To win", how))


def _primer(content: Content) -> Node:
    """It lies where the quests will."""
    numbers, page = (
        content.numbers,
        Panel("parchment", QUESTS.move_to(top=OMEN.bottom + 4, height=395)).raised(4),
    )
    steps = {
        "story": f"**Draw** {counted(numbers.draws, 'card')}: locations, items or characters.",
        "ap": f"**Act** with {numbers.action_points} AP: lay land, walk into its story, search or fight.",
        "quest": "**Score** the quests that you have met, and take new ones.",
        "sun": "When all have played, **the sun moves on**.",
    }
    page.add(Label("Each turn", HEADING.sized(18).coloured(WINE), (12, 12, QUESTS.width - 24, 24)))
    for index, (token, words) in enumerate(steps.items()):
        row = FRect(58, 42 + index * 85, QUESTS.width - 70, 82)
        page.holding(
            ART.token_picture(token, centred(32, row.centery, 38)), Label(words, WRITING, row, "left")
        )
    return page


def _omen(content: Content, view: World) -> Node:
    strip = Box(OMEN, "#48103c", BRASS, 6).raised(4)
    if not view.omens:
        return strip.holding(
            Label("Each round opens with an omen.", BODY.sized(15.5), strip.area.inflate(-12, 0))
        )
    name, strip.rule = view.omens[-1], cards.RULES["omen"]
    return strip.holding(
        looks.picture(name, (4, 4, 63, 42), 4),
        Label("This round's omen", SMALL, (74, 5, 154, 18), "left"),
        Label(name, STRONG.sized(16.5), (74, 23, 154, 21), "left"),
    ).explained(partial(cards.card_tip, content, name, "Omens bring the invaders, and worsen toward dusk."))
