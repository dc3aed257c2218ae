"""Small hand-made dungeons, played through the gate with scripted dice.

The stairs are at B2 to C3, in room A. Most tests stand in the great hall, K8 to P12, or in the corridor along
row 10 that leads to it from the west.
"""

from msgspec.structs import replace

from tabletop.games import game_named
from tabletop.games.heroquest import stats
from tabletop.games.heroquest.belongings import gain
from tabletop.games.heroquest.content import BLACK_SHIELD, GRID, SKULL, WHITE_SHIELD
from tabletop.games.heroquest.exploring import lay_out, new_sights
from tabletop.games.heroquest.quests.quest import Door, Foe, Furniture, Note, Objective, Quest, Stats, Trap
from tabletop.games.heroquest.setup import adventure_in
from tabletop.games.heroquest.state import OFF_BOARD, SEEN
from tabletop.games.heroquest.zargon import begin_round
from tabletop.rules.chance import Chance
from tabletop.rules.match import Match, Origin
from tabletop.rules.play import Play, Position
from tests.games.scripted import Scripted

GAME = game_named("heroquest")
CONTENT = GAME.content
FACES = {"S": SKULL, "W": WHITE_SHIELD, "B": BLACK_SHIELD}


def squares(names):
    return tuple(GRID.numbers[name] for name in names.split())


def named(numbers):
    return {GRID.names[square] for square in numbers}


STAIRS = squares("B2 C2 B3 C3")
BARE = Quest(
    name="The Proving Ground",
    opening="Down you go.",
    ending="Up you come.",
    objective=Objective("reach", "Find the way.", letter="Z"),
    wandering="Orc",
    starts=STAIRS,
    exits=STAIRS,
    stairs=STAIRS,
)


def hero(name, square, *gear, **fields):
    """With no square, the hero is dead."""
    return name, square, gear, fields


def foe(kind, square, body=None, **fields):
    card = CONTENT.monsters[kind]
    tougher = body and Stats(card.move, card.attack, card.defend, body, card.mind)
    return Foe(kind, GRID.numbers[square], stats=tougher, **fields)


def door(name, **fields):
    return Door(squares(name.replace("-", " ")), **fields)


def trap(kind, square):
    return Trap(kind, GRID.numbers[square])


def chest(square, **fields):
    return Furniture("Chest", squares(square), **fields)


def note(square, trigger, treasure=None, letter="A", **fields):
    return Note(letter, GRID.numbers[square], trigger, f"Note {letter}.", treasure, **fields)


def rolled(dice):
    """S is a skull, W and B the shields and a digit a plain die. A card is its name in brackets."""
    parts = dice.replace("]", "[").split("[")
    return [
        face
        for place, part in enumerate(parts)
        for face in ([part] if place % 2 else [FACES.get(each, each) for each in part.replace(" ", "")])
    ]


def quest_with(**parts):
    return replace(
        BARE, **{key: tuple(part) if isinstance(part, list) else part for key, part in parts.items()}
    )


def match_at(state, players, options, dice):
    return Match.at(GAME, Origin(players, options, 0), Position(state, Chance(0, rolled(dice))))


def muster(players=1, options=None, **parts):
    """Before any choice is made."""
    options = GAME.read_options(players, options or {})
    return Scenario(
        match_at(adventure_in(CONTENT, quest_with(**parts), players, options), players, options, "")
    )


def scenario(*heroes, dice="", players=1, options=None, prepare=None, **parts):
    """The first round, in which these heroes go first. The others wait on the stairs, and know no spells."""
    options = GAME.read_options(players, options or {})
    state = adventure_in(CONTENT, quest_with(**parts), players, options)
    order = [name for name, *_ in heroes]
    state.heroes.sort(key=lambda each: order.index(each.name) if each.name in order else len(order))
    for each, square in zip(state.heroes, state.dungeon.starts, strict=True):
        each.square = square
    for each, (_, square, gear, fields) in zip(state.heroes, heroes, strict=False):
        for item in gear:
            gain(CONTENT, each, item)
        each.square = GRID.numbers[square] if square else OFF_BOARD
        for key, value in (fields if square else {"fate": "dead", "body": 0, "gear": []}).items():
            setattr(each, key, value)
    play = Play(Position(state, Chance(0)), CONTENT)
    lay_out(play, [*state.dungeon.starts, *(each.square for each in state.standing)])
    for each in state.standing:
        lay_out(play, new_sights(play, each))
    begin_round(state)
    if prepare:
        prepare(state)
    return Scenario(match_at(state, players, options, dice))


class Scenario(Scripted):
    @property
    def dungeon(self):
        return self.state.dungeon

    @property
    def whose_turn(self):
        return self.state.turn.hero if self.state.turn else "Zargon"

    @property
    def monsters(self):
        return {monster.name: GRID.names[monster.square] for monster in self.dungeon.monsters}

    @property
    def traps(self):
        return {GRID.names[each.square]: each.kind for each in self.dungeon.traps}

    @property
    def seen(self):
        return named(square for square, marks in enumerate(self.dungeon.marks) if marks & SEEN)

    def __getitem__(self, name):
        return self.state.hero(name) or self.state.figure(name)

    def at(self, name):
        return GRID.names[self[name].square]

    def defence(self, name):
        return stats.defend_dice(CONTENT, self.state, self[name])

    def dice(self, purpose):
        """How many dice each roll for that purpose had."""
        return [len(event.faces) for event in self.told("rolled") if event.target == purpose]

    def offered(self, verb, piece=None):
        moves = (*self.decision.moves, *self.decision.asides)
        return {move.target for move in moves if move.verb == verb and piece in (None, move.piece)}

    def play(self, *moves):
        super().play(*moves)
        assert self.match._play.position.chance.state == 0, "A die was rolled that the test did not script."
        return self

    def walk(self, *targets):
        """Rolls first, if need be."""
        if self.state.turn.roll is None:
            self.play("roll")
        return self.play(*(f"move {self.whose_turn} to {target}" for target in targets))

    def until(self, name):
        """Everyone does nothing until it is next this hero's turn, or Zargon's."""
        self.play("end-turn")
        return self.wait_for(name)

    def wait_for(self, name):
        for _ in range(20):
            if self.whose_turn == name:
                return self
            self.play("end-turn")
        raise AssertionError(f"{name} never gets a turn.")
