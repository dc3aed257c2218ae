"""The screen before a game: who plays, and the game's own choices."""

from functools import partial
from itertools import groupby
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from tabletop.app.content import ContentDialog
from tabletop.app.match.players import kind_switch
from tabletop.app.rulebook import Rulebook
from tabletop.app.shell import Shell
from tabletop.rules.chance import fresh_seed
from tabletop.rules.game import Game
from tabletop.rules.match import Match
from tabletop.scene.comfort import comfort, magnified_sheet
from tabletop.scene.node import Node, centred
from tabletop.scene.screen import Screen
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BODY, GOLD, TITLE
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Scroller, TextField, split_across, switch
from tabletop.storage.content import Checked, read_collection
from tabletop.storage.saves import YOU, Seat, Sitting
from tabletop.tables import TITLES

_BOT = Seat(bot="steady")
_SEATS = FRect(16, 58, 1248, 296)
_CHOICES = FRect(16, 366, 1248, 288)
_SCROLLING = FRect(8, 8, 1264, 648)


class SetupScreen(Screen):
    has_fields = True
    _scroller: Scroller | None = None

    def __init__(self, shell: Shell, game: Game[Any, Any], *, solo: bool) -> None:
        super().__init__()
        self._shell, self.game, self._solo = shell, game, solo
        self.rulebook = partial(Rulebook, game)
        self._seats = [Seat()] if solo else [Seat(), Seat()]
        self._choices = TITLES[game.name].setup(game, self._build)
        self._choices.browse = lambda: self.open(ContentDialog(shell, self.offer, only_quests=True))
        self._solo_ways = TITLES[game.name].solo
        self.focus = "Start"
        self._build()

    def back(self) -> None:
        self._shell.show_menu()

    def offer(self, quest: Checked) -> None:
        while self.dialogs:
            self.close_dialog()
        self.focus = "Start"
        self.open(self._choices.offer(quest.document))

    def _build(self) -> None:
        seats, heading = self._seats, Label("Players", TITLE.coloured(GOLD), (20, 14, 150, 34), "left")
        head: list[Node] = [heading]
        if self._solo:
            ways = {way: way for way in self._solo_ways}
            head.append(switch("solo", (176, 14, 480, 34), ways, self._solo_way(), self._play_solo))
        cards = [
            self._seat(index, cell) if index < len(seats) else self._empty_seat(index, cell)
            for index, cell in enumerate(split_across(_SEATS, self.game.player_counts[-1]))
        ]
        choices = self._choices.game_choices(_CHOICES)
        self.page.clear()
        if comfort.text_scale == 1:
            self.page.holding(*head, *cards, choices)
        else:
            self._scroll_through(head, cards[: len(seats) + 1], list(choices.children))
        self.page.add(Button("Back", (16, 664, 170, 46), self.back, symbol="left"))
        self.page.add(Button("Start", (1024, 664, 240, 46), self._start, look="primary", symbol="play"))

    def _scroll_through(self, *groups: list[Node]) -> None:
        """With larger text the same blocks no longer fit one screen."""
        scrolled = -self._scroller.sheet.pos.y if self._scroller else 0
        sheet = self.page.add(magnified_sheet(_SCROLLING))
        self._scroller = sheet.add(Scroller(sheet.area))
        for group in groups:
            for height, blocks in groupby(group, key=lambda block: block.size.y):
                self._scroller.flow(blocks, across=4 if height > _CHOICES.height / 2 else 22)
        self._scroller.show_from(scrolled)
        if self._scroller.sheet.size.y > sheet.size.y:
            words = "Scroll, or use the arrow keys, for more choices."
            self.page.add(Label(words, BODY, centred(_SCROLLING.centerx - 36, 687, 800, 30)))

    def _seat(self, index: int, cell: FRect) -> Node:
        seat, card = self._seats[index], Panel("panel", cell).raised(4)
        inside = card.area.inflate(-20, -20)
        card.add(
            self._choices.seat_choice(index, len(self._seats), FRect(inside.topleft, (inside.width, 196)))
        )
        removable = len(self._seats) > self.game.player_counts[0]
        row = FRect(inside.x + 2, inside.bottom - 76, inside.width - 4 - 40 * removable, 34)
        hint = "Bot" if seat.bot else f"Player {index + 1}: type a name"
        card.add(
            TextField(f"name {index}", row, seat.name, partial(self._rename, index), hint=hint, longest=14)
        )
        card.add(
            kind_switch(
                index, FRect(row.x, row.bottom + 6, inside.width - 4, 32), seat, partial(self._hand_to, index)
            )
        )
        if removable:
            remove = partial(self._remove, index)
            cross = Button("", (row.right + 6, row.y, 34, 34), remove, symbol="cross", key=f"remove {index}")
            card.add(cross.explained(partial(tip, "Remove", "Takes this seat away.")))
        return card

    def _empty_seat(self, index: int, cell: FRect) -> Node:
        place = Box(cell, "#00000048", "#c9a25a50", 9)
        if index == len(self._seats):
            for y, words, seat in ((-24, "Add a person", Seat()), (24, "Add a bot", _BOT)):
                box = centred(cell.width / 2, cell.height / 2 + y, 170, 38)
                place.add(
                    Button(words, box, partial(self._add, seat), symbol="bot" if seat.bot else "person")
                )
        return place

    def _solo_way(self) -> str:
        """The one that the seats are most like."""
        bots, seats, ways = any(seat.bot for seat in self._seats), len(self._seats), self._solo_ways
        return min(ways, key=lambda way: (bool(ways[way][1]) != bots, abs(sum(ways[way]) - seats)))

    def _play_solo(self, way: str) -> None:
        while len(self._seats) > 1:
            self._remove(len(self._seats) - 1)
        people, bots = self._solo_ways[way]
        self._seats = [Seat(self._seats[0].name), *[Seat()] * (people - 1), *[_BOT] * bots]
        self._build()

    def _add(self, seat: Seat) -> None:
        self._seats.append(seat)
        self._build()

    def _remove(self, index: int) -> None:
        del self._seats[index]
        self._choices.remove_seat(index)
        self._build()

    def _rename(self, index: int, name: str) -> None:
        self._seats[index] = replace(self._seats[index], name=name)

    def _hand_to(self, index: int, bot: str | None) -> None:
        self._seats[index] = replace(self._seats[index], bot=bot)
        self._build()

    def _start(self) -> None:
        players, seed = len(self._seats), fresh_seed()
        match = Match.new(self.game, players, seed, self._choices.options(players, seed))
        seats = [replace(seat, name=seat.name.strip()) for seat in self._seats]
        if self._solo:  # one name on every seat tells the table that there is nobody to hide a hand from
            name = next((seat.name for seat in seats if seat.name and not seat.bot), YOU)
            seats = [seat if seat.bot else Seat(name) for seat in seats]
        else:
            seats = _told_apart(seats)
        if match.game_master is not None:
            seats.append(Seat() if self._choices.person_is_game_master else _BOT)
        seats += [Seat()] * (len(match.seat_names()) - len(seats))
        self._shell.sit_down(Sitting(match, seats))


def set_up_quest(shell: Shell, quest: Checked) -> None:
    """Seats that are being filled for its game stay as they are."""
    screen, game = shell.screen, read_collection(quests=False).game(quest.game)
    if not isinstance(screen, SetupScreen) or screen.game is not game:
        shell.show(screen := SetupScreen(shell, game, solo=True))
    screen.offer(quest)


def _told_apart(seats: list[Seat]) -> list[Seat]:
    """Two people with one name would be taken for one person, and see each other's hands."""
    names = [seat.called(index) for index, seat in enumerate(seats)]
    return [
        replace(seat, name=f"{seat.name} {index + 1}")
        if seat.name and names.count(names[index]) > 1
        else seat
        for index, seat in enumerate(seats)
    ]
