"""The players' panels: strength, sanity, traps, the hand in small, and quests."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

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
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.layout import LEFT, column
from tabletop.tables.parts.player_panel import PlayerPanel, Presence
from tabletop.tables.parts.readings import token_reading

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


class _Number(NamedTuple):
    token: str
    value: str
    words: str
    alarming: bool


class SurvivorPanel(PlayerPanel):
    def __init__(
        self,
        content: Content,
        player: Player,
        presence: Presence,
        numbers: Sequence[_Number],
        rect: FRect,
        has_buttons: bool,
    ) -> None:
        super().__init__(ART, rect, presence, room_below=112)
        self.content, self.player = content, player
        if player.protagonist:
            self.targets = (player.protagonist,)
        else:
            token = "body" if player.deaths else "hope"
            self.add(ART.token_picture(token, centred(rect.width / 2, rect.height / 2 + 24, 64)))
        x = 11
        for token, value, words, alarming in numbers:
            width = 32 + 9 * len(value)
            self.add(token_reading(ART, token, value, words, (x, self.top, width, 22), alarming=alarming))
            x += width - 1
        bottom = rect.height - 8 - _BUTTONS * has_buttons
        self._cards = FRect(11, self.top + 24, rect.width - 22, bottom - self.top - 24).move(self.pos)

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


def survivor_panel(content: Content, view: Island, player: Player, name: str, kept: Kept) -> SurvivorPanel:
    numbers = list(_numbers(content, view, player)) if player.protagonist else []
    shown = (
        player,
        _presence(content, view, player, name),
        numbers,
        panel_rect(view, player.seat),
        view.is_silent,
    )
    return kept.made(shown, SurvivorPanel, content, *shown)


def _presence(content: Content, view: Island, player: Player, name: str) -> Presence:
    turn = view.turn if view.turn and view.turn.seat == player.seat else None
    actions, explain = (
        turn.actions_left if turn else None,
        partial(looks.protagonist_tip, content, player.protagonist),
    )
    if not player.protagonist:
        return Presence("", f"{name}: a new protagonist comes on their turn", "", 0, actions, explain)
    allowed = turn.allowance if turn else stats.allowance(content, view, player)
    return Presence(
        player.protagonist, name, content.protagonists[player.protagonist].text, allowed, actions, explain
    )


def _numbers(content: Content, view: Island, player: Player) -> Iterator[_Number]:
    for stat, words in _STATS.items():
        now, full = stats.current(content, view, player, stat), stats.starting(content, view, player, stat)
        yield _Number(stat, f"{now}/{full}", words, alarming=now == 1 < full)
    curses, deadly = len(player.curses), content.numbers.deadly_curses
    words = f"Holding {deadly} is deadly. Each says how it is lifted."
    yield _Number("curse", str(curses), words, alarming=curses >= deadly - 2)
    yield _Number("trap", str(player.traps), "Traps carried. Setting one is free.", alarming=False)


def _quest_card(content: Content, quest: str, *, done: bool) -> Node:
    card = looks.card(content, quest)
    if done:
        card.holding(disc(centred(80, 150, 120), LAMP, INK, 6), icon("tick", centred(80, 150, 84), INK))
    return card
