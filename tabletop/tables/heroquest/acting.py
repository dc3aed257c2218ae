"""The flourish that goes with each kind of event, before the picture moves on to the event's view."""

from collections.abc import Sequence

from pygame import Vector2

from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.state import Adventure
from tabletop.rules.events import Beat, Event
from tabletop.scene.arrangement import Arrangement
from tabletop.scene.node import Node, around
from tabletop.scene.shapes import Label, Picture, disc
from tabletop.scene.theme import ALARM, INK, LAMP, WHITE, Style
from tabletop.scene.tweens import Tween, call, change, glide, lunge, sequence, shake, together, vanish
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.figures import foot_of
from tabletop.tables.heroquest.layout import DECK_SCALE, FAN, TREASURE_DECK
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.parts.flourishes import burst, draw_card, show_card

SOUNDS = {
    "walked": "footsteps", "jumped": "footsteps", "opened": "door", "door-found": "success",
    "appeared": "growl", "attacked": "miss", "threw": "miss", "wounded": "hit", "unhurt": "block",
    "slain": "fall", "died": "dread", "cast": "spell", "used": "spell", "healed": "heal", "revived": "heal",
    "sprung": "trap", "trap-found": "item", "disarmed": "success", "drew": "card-draw", "found": "coins",
    "drank": "item", "gave": "item", "bought": "coins", "sold": "coins", "objective": "success",
    "turn": "turn", "freed": "success",
}  # fmt: skip
# How long each stays up to be read, of the events that are there to be watched.
_READING = {
    "attacked": 0.2, "wounded": 0.35, "unhurt": 0.35, "slain": 0.3, "died": 1.2, "returned": 1.0,
    "sprung": 0.9, "trap-found": 0.7, "door-found": 0.9, "disarmed": 0.6, "found": 0.7, "affected": 0.6,
    "recovered": 0.6, "skipped": 0.7, "objective": 1.4, "freed": 1.0, "vanished": 0.8, "lost": 0.8,
    "cast": 0.2, "drew": 0.0,
}  # fmt: skip
_STEP_SECONDS = 0.13
_SPELL_SECONDS = 0.6
_SQUARE_CROP = (0.17, 0, 0.66, 1)
_LUNGE = 0.45
_FLOATING = Style("title", 30, ALARM)


def is_narrated(beat: Beat[Adventure]) -> bool:
    return beat.event.kind in _READING or (beat.view.phase == "zargon" and bool(beat.view.dungeon.monsters))


def reading_time(event: Event) -> float:
    return _READING.get(event.kind, 0) if event.text else 0


def squares_of(beat: Beat[Adventure]) -> list[int]:
    """Where it happens, for the camera."""
    event, figures = beat.event, map(beat.view.figure, (beat.event.piece, beat.event.target))
    named = [GRID.numbers[name] for name in (*event.route, event.target) if name in GRID.numbers]
    if event.kind == "revealed" and len({square // GRID.columns for square in named}) < 2:
        return []  # down a corridor, too far to take in
    return [figure.square for figure in figures if figure] + (named if event.kind != "searched" else [])


def flourish(
    content: Content, beat: Beat[Adventure], pieces: Arrangement, air: Node, people: Sequence[int]
) -> Tween:
    event = beat.event
    piece, target = pieces.node(event.piece), pieces.node(event.target)
    match event.kind:
        case "walked" if piece:
            feet = [foot_of(GRID.numbers[name]) for name in event.route]
            return sequence(*(glide(piece, foot, _STEP_SECONDS, hop=9) for foot in feet))
        case "jumped" if piece:
            return glide(piece, foot_of(GRID.numbers[event.target]), 0.45, hop=46)
        case "attacked" if piece and target:
            reach = piece.pos.move_towards(target.pos, _LUNGE * min(90, piece.pos.distance_to(target.pos)))
            return lunge(piece, reach)
        case "wounded" if piece:
            return together(shake(piece), _float(air, piece, f"-{event.target}", ALARM))
        case "healed" if piece:
            return _float(air, piece, f"+{event.target}", WHITE)
        case "unhurt":
            return burst(air, ART.token("defend"), piece)
        case "affected":
            return burst(air, ART.token(looks.EFFECT_TOKENS[event.target]), piece)
        case "drew":
            card = looks.treasure_card(content, event.piece)
            return draw_card(air, card, TREASURE_DECK, TREASURE_DECK, DECK_SCALE, hold=1.1)
        case "cast":
            return _cast(content, beat, pieces, air, people)
        case "found" if event.piece in content.gear and content.gear[event.piece].artifact:
            return show_card(air, looks.gear_card(content.gear[event.piece]), FAN.center)
        case "threw" | "used" if target and beat.view.turn and (hero := pieces.node(beat.view.turn.hero)):
            return _fly(air, looks.item_picture(event.piece, (0, 0, 34, 34)), hero, target)
    return together()


def _cast(
    content: Content, beat: Beat[Adventure], pieces: Arrangement, air: Node, people: Sequence[int]
) -> Tween:
    """Its light goes from the caster to all that it touches. Those who did not choose it see its card."""
    event, view = beat.event, beat.view
    is_dread = view.phase == "zargon" and event.piece in content.dread_spells
    standing = {GRID.names[each.square]: pieces.node(each.name) for each in view.figures}
    caster, *touched = [standing.get(name) for name in event.route] or [None]
    lights = [
        _fly(air, _orb(event.piece, is_dread=is_dread), caster, each, _SPELL_SECONDS)
        for each in touched
        if caster and each
    ]
    hero = view.hero(view.turn.hero) if view.turn else None
    card = looks.spell_card(content, event.piece, dread=is_dread)
    showing = together() if hero and hero.seat in people else show_card(air, card, FAN.center)
    # One that was dropped on its target would hide what becomes of it.
    dropped = [node for spot, node in pieces.placed if spot.zone == "fan" and node.pos.y < FAN.top]
    return sequence(together(showing, *(change(node, 0.1, alpha=0) for node in dropped)), together(*lights))


def _orb(spell: str, *, is_dread: bool) -> Node:
    orb = Picture("common/glow", (0, 0, 120, 120), tint=ALARM if is_dread else LAMP)
    core = around(orb.area.center, 48)
    picture = Picture(looks.spell_picture(spell, dread=is_dread), core, crop=_SQUARE_CROP, radius=24)
    return orb.holding(picture, disc(core, None, WHITE, 2))


def _fly(air: Node, thing: Node, start: Node, end: Node, seconds: float = 0.35) -> Tween:
    def launch() -> None:
        thing.anchor, thing.pos = (0.5, 0.5), Vector2(start.screen_rect().center)
        air.add(thing)

    return sequence(
        call(launch), glide(thing, end.screen_rect().center, seconds, hop=14), vanish(thing, 0.12)
    )


def _float(air: Node, piece: Node, words: str, colour: str) -> Tween:
    box = around((0, 0), 70)
    number = air.add(Node()).holding(
        Label(words, _FLOATING.coloured(INK), box.move(2, 2)), Label(words, _FLOATING.coloured(colour), box)
    )
    number.pos = Vector2(piece.screen_rect().midtop)
    return sequence(
        together(glide(number, number.pos - (0, 26), 0.5), change(number, 0.5, scale=1.2)),
        vanish(number, 0.15),
    )
