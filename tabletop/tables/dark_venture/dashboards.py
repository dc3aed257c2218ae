"""The players' dashboards: attributes, health, inventory, follower and quests. One of them is opened out."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.dark_venture import day, progress, stats
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import Figure, Player, World
from tabletop.rules.words import counted
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import CREAM, GOLD, HEADING, LAMP, MUTED, SMALL, STRONG
from tabletop.scene.widgets import split_across
from tabletop.tables.dark_venture import looks
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.dark_venture.pawns import item_spot
from tabletop.tables.dark_venture.quests import quest_chip
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.layout import LEFT
from tabletop.tables.parts.player_panel import PlayerPanel, Presence

_GAP = 4
_FOLDED = {1: 0, 2: 140, 3: 114, 4: 90}  # the height of the others, by the number of players
_SLOT_HEIGHTS = {1: 60, 2: 44, 3: 42, 4: 38}
_ABREAST = 3


class Dashboard:
    """`node` is the panel. The items are pieces, which `spots` lays in its slots."""

    def __init__(self, content: Content, view: World, player: Player, name: str, opened: int) -> None:
        self._content, self._view, self._player = content, view, player
        self._slots: list[tuple[Figure, Sequence[str], FRect]] = []
        self.peek_place = FRect()  # on the screen
        rect = _rect(view, player.seat, opened)
        self.node: Node
        if not player.hero:
            self.node = _awaiting_a_hero(rect, name)
        else:
            self._open_out(rect, name) if player.seat == opened else self._fold(rect)
            self.node.targets = (player.hero,)

    def spots(self, view: World, layer: Node) -> Iterator[Spot]:
        for figure, items, slot in self._slots:
            side = min(slot.height - 2, slot.width - 2 if len(items) == 1 else slot.width * 0.56)
            step = (slot.width - side) / max(1, len(items) - 1)
            for index, item in enumerate(items):
                pos = self.node.pos + slot.center + ((index - (len(items) - 1) / 2) * step, 0)
                yield item_spot(self._content, view, item, figure.name, layer, pos, side)

    def _open_out(self, rect: FRect, name: str) -> None:
        content, view, player = self._content, self._view, self._player
        hero, is_active = view.hero(player.seat), view.is_turn_of(player.seat)
        slot, is_roomy = _SLOT_HEIGHTS[len(view.players)], len(view.players) == 1
        presence = Presence(
            figure=player.hero,
            player=name,
            text=content.character_of[player.hero].text,
            allowed=content.numbers.action_points,
            actions=view.turn.ap if is_active else None,
            explain=partial(looks.figure_tip, content, view, hero),
            trouble="Unconscious" if hero.unconscious else "",
        )
        follower = view.figures.get(player.follower)
        slots_below = slot * 0.75 + 25 * is_roomy if follower and stats.slots(content, view, follower) else 25
        below = 62 + 2 * slot + (42 + slots_below if follower else 40 * is_roomy) + 44 * is_roomy
        self.node = panel = PlayerPanel(ART, rect, presence, room_below=below + 8)
        row = FRect(11, panel.top + 2, rect.width - 22, 19)
        self._vitals(hero, row)
        panel.add(looks.attributes(content, view, hero, FRect(row.x + 2, row.y + 25, row.width, 22)))
        y = row.y + 52
        if is_roomy:
            y = self._caption("Inventory", y)
        y = self._inventory(hero, FRect(row.x, y, row.width, slot), _ABREAST)
        if is_roomy:
            y = self._caption("Follower", y + 2)
        self._follower(FRect(row.x, y + 1, row.width, rect.height - y - 11))

    def _caption(self, words: str, y: float) -> float:
        self.node.add(Label(words, HEADING.sized(13.5).coloured(GOLD), (13, y, 190, 19), "left"))
        return y + 20

    def _vitals(self, hero: Figure, row: FRect) -> None:
        """Health and quest points, with room between them to peek from."""
        has_secrets = self._view.mode == "competitive"
        self.node.add(looks.health_bar(hero, FRect(row.topleft, (82 if has_secrets else 116, row.height))))
        self.node.add(
            self._points(
                FRect(row.right - (44 if has_secrets else 72), row.y - 1, 48 if has_secrets else 76, 21)
            )
        )
        self.peek_place = FRect(row.x + 85, row.y - 2, 63, row.height + 4).move(self.node.pos)

    def _points(self, rect: FRect) -> Node:
        player, target = self._player, day.target(self._content, self._view)
        words = f"Heroic quests done: {player.heroic_done}. Cards in hand: {len(player.cards)}."
        points = looks.number("qp", f"{player.points}/{target}" if target else player.points, rect, GOLD)
        return points.explained(partial(ART.token_tip, "qp", counted(player.points, "quest point"), words))

    def _inventory(self, figure: Figure, row: FRect, abreast: int) -> float:
        """Rows like this one, as many as it takes. Gives the foot of the last."""
        heaps = _heaps(self._content, figure)
        count = max(len(heaps), stats.slots(self._content, self._view, figure))
        abreast = max(abreast, -(-count // 2)) if abreast == _ABREAST else max(abreast, count)
        cells, foot = split_across(row, abreast, 2), row.y
        for index in range(count):
            cell = cells[index % abreast].move(0, index // abreast * (row.height + 2))
            items = heaps[index] if index < len(heaps) else []
            is_worn = any(item in figure.equipped for item in items)
            box = self.node.add(
                Box(cell, "#ffc45e30" if is_worn else "#00000058", LAMP if is_worn else "#c9a25a40", 5)
            )
            box.targets, foot = ("", figure.name), cell.bottom + 2
            self._slots.append((figure, items, cell))
        return foot

    def _follower(self, room: FRect) -> None:
        content, view, name = self._content, self._view, self._player.follower
        if not name:
            words = "Drag your hero onto a friendly character to recruit a follower."
            if room.height >= 34:
                self.node.add(Label(words, SMALL.coloured(MUTED), room.inflate(-8, 0)))
            return
        follower = view.figures[name]
        head = self.node.add(Node((room.topleft, (room.width, 32))))
        head.targets, head.explain = (name,), partial(looks.figure_tip, content, view, follower)
        head.holding(
            Box(head.area, "#00000030", radius=16),
            ART.face(content.kind_of(name), (0, 0, 32, 32)),
            Label(content.kind_of(name), STRONG.sized(14.5), (37, 0, room.width - 37, 16), "left"),
            looks.health_bar(follower, FRect(36, 17, 120, 14)),
        )
        y = room.y + 35
        if room.bottom - y >= 56 or not stats.slots(content, view, follower):
            self.node.add(looks.attributes(content, view, follower, FRect(room.x + 2, y, room.width, 21)))
            y += 25
        self._inventory(follower, FRect(room.x, y, room.width, min(60, room.bottom - y)), _ABREAST)

    def _fold(self, rect: FRect) -> None:
        content, view, player = self._content, self._view, self._player
        hero, is_active = view.hero(player.seat), view.is_turn_of(player.seat)
        self.node = panel = Panel("panel", rect).raised(4)
        inner = rect.width - 20
        panel.holding(
            ART.face(player.hero, (7, 7, 24, 24)).explained(partial(looks.figure_tip, content, view, hero)),
            Label(
                player.hero,
                STRONG.sized(15.5).coloured(GOLD if is_active else CREAM),
                (35, 9, 116, 19),
                "left",
            ),
            self._points(
                FRect(rect.width - 64, 9, 58, 17)
                if view.mode == "co-op"
                else FRect(rect.width - 52, 8, 46, 19)
            ),
            looks.health_bar(hero, FRect(10, 34, 92, 16)),
        )
        if hero.unconscious:
            panel.add(ART.token_picture("unconscious", (7, 7, 24, 24)))
        beside = FRect(107, 32, inner - 97, 20)
        self.peek_place = beside.inflate(0, 2).move(rect.topleft)
        if view.mode == "co-op":
            for held, cell in zip(
                player.quests, split_across(beside, len(player.quests) or 1, 2), strict=False
            ):
                panel.add(quest_chip(content, view, player, held, cell))
        y = 55.0
        if rect.height >= _FOLDED[3]:
            panel.add(looks.attributes(content, view, hero, FRect(12, y, inner, 21)))
            y += 24
        self._belongings(
            FRect(10, y, inner, min(27, rect.height - y - 8)), two_rows=rect.height >= _FOLDED[2]
        )
        if is_active:
            panel.add(Box(panel.area, None, LAMP, 8, 2.5))

    def _belongings(self, row: FRect, *, two_rows: bool) -> None:
        """The hero's items, and then the follower with its own."""
        content, view = self._content, self._view
        hero, *followers = view.party(self._player.seat)
        for follower in followers:
            slots = stats.slots(content, view, follower)
            own = row.move(0, row.height + 1) if two_rows else row.copy()
            cell = row.width / 6 if two_rows else row.width / (7 + slots)
            own.width = cell * (1 + slots)
            if not two_rows:
                row = FRect(row.topleft, (row.width - own.width, row.height))
                own.x = row.right
            face = self.node.add(
                ART.face(
                    content.kind_of(follower.name),
                    centred(own.x + cell / 2, own.centery, min(cell, own.height)),
                )
            )
            face.targets, face.explain = (follower.name,), partial(looks.figure_tip, content, view, follower)
            if slots:
                self._inventory(follower, FRect(own.x + cell, own.y, own.width - cell, own.height), slots)
        self._inventory(hero, row, content.numbers.hero_slots)


def dashboards(
    content: Content, view: World, names: Sequence[str], opened: int, kept: Kept
) -> list[Dashboard]:
    return [
        kept.made(
            (names[player.seat], opened, _basis(content, view, player)),
            Dashboard, content, view, player, names[player.seat], opened,
        )
        for player in view.players
    ]  # fmt: skip


def _basis(content: Content, view: World, player: Player) -> object:
    """All that a dashboard shows of the view."""
    if not player.hero:
        return player
    party = [(figure, looks.fettle(content, view, figure)) for figure in view.party(player.seat)]
    quests = player.quests if view.mode == "co-op" else []
    so_far = [progress.progress(content, view, player, held) for held in quests]
    return player, party, so_far, view.is_turn_of(player.seat) and (view.turn.ap,)


def _awaiting_a_hero(rect: FRect, name: str) -> Node:
    """With room, it explains the numbers on the cards that are being chosen between."""
    panel = Panel("panel", rect).raised(4)
    panel.add(Label(f"**{name}**\nNo hero yet.", SMALL.sized(17), (18, 14, rect.width - 36, 62)))
    step = min(76, (rect.height - 92) / len(looks.STAT_USES))
    for index, (stat, words) in enumerate(looks.STAT_USES.items() if rect.height > _FOLDED[2] else ()):
        y = 80 + index * step
        panel.holding(
            ART.token_picture(stat, (14, y + 4, 36, 36)),
            Label(stat.upper(), HEADING.sized(14).coloured(GOLD), (58, y, 146, 17), "left"),
            Label(words, SMALL.coloured(CREAM), (58, y + 17, 146, 34), "left", top=True),
        )
    return panel


def _rect(view: World, seat: int, opened: int) -> FRect:
    folded = _FOLDED[len(view.players)] + _GAP
    tall = LEFT.height - folded * (len(view.players) - 1)
    y = LEFT.y + seat * folded + (tall + _GAP - folded if seat > opened else 0)
    return FRect(LEFT.x, y, LEFT.width, tall if seat == opened else folded - _GAP)


def _heaps(content: Content, figure: Figure) -> list[list[str]]:
    """What lies in each slot: first what is equipped, and last the resources, which share."""
    resources = sorted(item for item in figure.items if content.is_a(item, "resource"))
    others = sorted(
        (item for item in figure.items if item not in resources), key=lambda item: item not in figure.equipped
    )
    share = content.numbers.resources_per_slot
    return [[item] for item in others] + [
        resources[start : start + share] for start in range(0, len(resources), share)
    ]
