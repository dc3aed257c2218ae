"""The players' panels: strength, sanity, traps, the hand in small, and quests."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from tabletop.games.heart_of_darkness import stats
from tabletop.games.heart_of_darkness.content import Content, Stat
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE
from tabletop.scene.shapes import disc, icon
from tabletop.scene.theme import INK, LAMP
from tabletop.tables.heart_of_darkness import looks
from tabletop.tables.heart_of_darkness.handles import in_hand
from tabletop.tables.heart_of_darkness.layout import LOOT_DECK
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.parts.layout import LEFT, column
from tabletop.tables.parts.player_panel import PlayerPanel, Presence
from tabletop.tables.parts.readings import reading

_TALLEST = 400
_BUTTONS = 28
_STATS: dict[Stat, str] = {
    "strength": "Dice for combat and traps. An attack takes 1, and at 0 the protagonist dies.",
    "sanity": "Dice for rituals. Ending the round with a creature takes 1, and at 0 the protagonist dies.",
}


def panel_rect(view: Island, seat: int) -> FRect:
    return column(LEFT, len(view.seated), _TALLEST)[[player.seat for player in view.seated].index(seat)]


def button_row(view: Island, seat: int) -> FRect:
    """Where a player's own buttons go, on the screen."""
    panel = panel_rect(view, seat)
    return FRect(panel.x + 9, panel.bottom - _BUTTONS - 6, panel.width - 18, _BUTTONS - 2)


def hand_cards(content: Content, player: Player) -> list[tuple[str, str]]:
    """Each card with its back."""
    cards = stats.hand_of(content, player)
    return [(card, "curse" if index > len(player.cards) else "loot") for index, card in enumerate(cards)]


class SurvivorPanel(PlayerPanel):
    def __init__(self, content: Content, view: Island, player: Player, name: str) -> None:
        rect, turn = panel_rect(view, player.seat), view.turn
        active = turn is not None and turn.seat == player.seat
        entry = content.protagonists.get(player.protagonist)
        presence = Presence(
            figure=player.protagonist,
            player=name if entry else f"{name}: a new protagonist comes on their turn",
            text=entry.text if entry else "",
            allowed=(turn.allowance if turn and active else stats.allowance(content, view, player))
            if entry
            else 0,
            actions=turn.actions_left if turn and active else None,
            is_active=active,
            explain=partial(looks.protagonist_tip, content, player.protagonist),
        )
        super().__init__(ART, rect, presence, room_below=112)
        self.content, self.view, self.player = content, view, player
        if entry:
            self.targets = (player.protagonist,)
            self._numbers(FRect(11, self.top - 1, rect.width - 22, 24))
        else:
            token = "body" if player.deaths else "hope"
            self.add(ART.token_picture(token, centred(rect.width / 2, rect.height / 2 + 24, 64)))
        bottom = rect.height - 8 - (_BUTTONS if view.is_silent else 0)
        self._cards = FRect(11, self.top + 24, rect.width - 22, bottom - self.top - 24).move(self.pos)

    def _numbers(self, row: FRect) -> None:
        content, view, player = self.content, self.view, self.player
        x = row.x
        for stat, words in _STATS.items():
            now, full = (
                stats.current(content, view, player, stat),
                stats.starting(content, view, player, stat),
            )
            x = self._number(x, row, stat, f"{now}/{full}", words, alarming=now == 1 < full)
        deadly = content.numbers.deadly_curses
        words = f"Holding {deadly} is deadly. Each says how it is lifted."
        x = self._number(
            x, row, "curse", str(len(player.curses)), words, alarming=len(player.curses) >= deadly - 2
        )
        self._number(x, row, "trap", str(player.traps), "Traps carried. Setting one is free.", alarming=False)

    def _number(self, x: float, row: FRect, token: str, value: str, words: str, *, alarming: bool) -> float:
        cell = self.add(Node((x, row.y, 30 + 9 * len(value), row.height)))
        cell.add(ART.token_picture(token, (0, 1, 22, 22)))
        cell.add(reading(value, (23, 2, cell.size.x - 22, 20), alarming=alarming))
        cell.explain = partial(ART.token_tip, token, f"{token.capitalize()}: {value}", words)
        return x + cell.size.x + 1

    def spots(self, layer: Node) -> Iterator[Spot]:
        """The hand from the left, and the quests from the right, in a row of their own if there is room."""
        content, player, room = self.content, self.player, self._cards
        hand, quests = hand_cards(content, player), [*player.completed, *player.quests]
        height = min(room.height - 2, 62)
        scale = height / CARD_SIZE[1]
        width = CARD_SIZE[0] * scale
        two_rows = room.height >= 2 * height + 6
        abreast = max(len(hand), len(quests)) if two_rows else len(hand) + len(quests)
        step = min(width + 2, (room.width - width - 8) / max(1, abreast - 1))
        first = Vector2(room.x + width / 2, room.y + height / 2 + 2)
        for index, (card, back) in enumerate(hand):
            yield Spot(
                f"{card} in hand, {back}",
                str(player.seat),
                partial(looks.card, content, card, back),
                layer,
                first + (index * step, 0),
                scale,
                piece=in_hand(player.seat, card) if content.kind_of_card(card) else "",
                targets=("", player.protagonist),
                explain=partial(looks.card_tip, content, card),
                comes_from=LOOT_DECK,
            )
        for index, quest in enumerate(reversed(quests)):
            done = quest in player.completed
            yield Spot(
                f"{quest}, done {done}",
                str(player.seat),
                partial(_quest_card, content, quest, done=done),
                layer,
                (room.right - width / 2 - index * step, first.y + two_rows * (height + 4)),
                scale,
                piece="" if done else quest,
                targets=() if done else (quest,),
                explain=partial(looks.card_tip, content, quest),
            )


def _quest_card(content: Content, quest: str, *, done: bool) -> Node:
    card = looks.card(content, quest)
    if done:
        card.holding(disc(centred(80, 150, 120), LAMP, INK, 6), icon("tick", centred(80, 150, 84), INK))
    return card
