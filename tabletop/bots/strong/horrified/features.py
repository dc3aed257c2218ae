"""A position as the network is shown it: the features of `layout`, in groups that change together."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import msgspec

from tabletop.bots.strong.horrified.layout import ABILITIES, EFFECTS, FADE, FAR, FIGURES
from tabletop.bots.strong.horrified.network import Group
from tabletop.bots.strong.horrified.perils import Perils
from tabletop.bots.strong.horrified.ways import Way, way_from
from tabletop.bots.strong.horrified.work import Work
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.monsters.mummy import Mummy
from tabletop.games.horrified.monsters.wolf_man import WolfMan
from tabletop.games.horrified.prices import bonus
from tabletop.games.horrified.state import State

_USUAL_PERK = "rush"
_freeze = msgspec.msgpack.Encoder().encode


class Description(NamedTuple):
    town: list[Group]  # all but the clock
    heroes: list[list[Group]]  # from the active one on
    work_left: int


class Features:
    """It lasts for one decision, and keeps whatever several positions may share."""

    def __init__(self, content: Content, view: State) -> None:
        self.content, self.view = content, view
        badges = [content.badges[hero.name] for hero in view.heroes]
        self._abilities = [badge.ability for badge in badges]
        self._bonuses = [bonus(content, hero) for hero in view.heroes]
        self._pace = sum([badge.actions for badge in badges])
        self._numbers = {None: 0} | {space: number for number, space in enumerate(content.spaces, 1)}
        self._works: dict[bytes, Work] = {}
        self._perils: dict[str, Perils] = {}
        self._perks, self._rescues = cache(self._perks_of), cache(self._rescues_by)

    def work(self, state: State) -> Work:
        key = _freeze(state.tasks)
        if key not in self._works:
            self._works[key] = Work(self.content, state)
        return self._works[key]

    def describe(self, state: State) -> Description:
        if state.frenzy not in self._perils:
            self._perils[state.frenzy] = Perils(self.content, state)
        work, perils, count = self.work(state), self._perils[state.frenzy], len(state.heroes)
        lying, villagers = tuple(state.lying), tuple(state.villagers.items())
        lairs = tuple([state.monsters[chore.figure] for chore in work.chores])
        spaces = [hero.space for hero in state.heroes]
        hands = [(tuple(hero.items), self._bonuses[hero.seat]) for hero in state.heroes]
        now, later, prey = perils.threats(state.monsters, spaces, list(state.villagers.values()))
        if state.dawns:
            now = [0] * len(now)
        deck, heroes, perks = len(state.monster_deck), [], 0
        cards = max(1, deck)

        for wait in range(count):
            hero = state.heroes[seat := (state.active + wait) % count]
            others = [space for other, space in enumerate(spaces) if space and other != seat]
            way, holding = self._way(seat, hero.space, others, lairs), work.holding(*hands[seat])
            bare = max(0, 3 - holding.hand.shields)
            perks += len(hero.perks)
            ability = ABILITIES.index(self._abilities[seat])
            marks = WolfMan.mark in hero.marks, Mummy.mark in hero.marks
            heroes.append([
                (ability, *holding.features, *self._perks(seat, *hero.perks), *marks),
                (wait, self._numbers[hero.space], way.nearness(others)),
                work.errands(hands[seat], way, lairs),
                work.pulls(lying, way),
                self._rescues(way, villagers),
                (8 * now[seat] // cards, 3 * now[seat] * bare // cards, later[seat] // 2 // cards),
            ])  # fmt: skip

        held, unpaid, stock = work.stock(lying, *hands)
        behind = work.left - 2 * self._pace * (deck + state.dawns) // count
        figures, couple = [0] * 7 * len(FIGURES), []
        for chore, lair, short in zip(work.chores, lairs, unpaid, strict=True):
            name = FIGURES[chore.role]
            figures[7 * chore.role : 7 * chore.role + 7] = (
                1 + chore.is_complete, chore.left, short, self._numbers[lair],
                name == state.frenzy, perils.events[name], 5 - prey[chore.figure],
            )  # fmt: skip
            if chore.sites is None:
                couple.append(lair)
        town = [
            (count, deck, perils.items // 3, perils.villagers, state.terror, state.dawns),
            (work.left // 8, (behind + 160) // 10, perks, held),
            tuple(figures),
            stock,
            (FAR - self.content.lit_paths.distance(*couple) if couple else 0,),
            (*self._strays(state, spaces), 8 * now[-1] // cards, later[-1] // 2 // cards),
        ]
        return Description(town, heroes, work.left)

    def _way(self, seat: int, at: SpaceId | None, others: list[SpaceId], lairs: tuple[SpaceId, ...]) -> Way:
        ability, content = self._abilities[seat], self.content
        landings = others if ability == "jump-to-hero" else lairs if ability == "jump-to-monster" else ()
        return way_from(content.lit_paths, at or content.hospital, at is not None, ability, *landings)

    def _perks_of(self, seat: int, *perks: str) -> Group:
        """One that was drawn in imagination counts as a usual one, so that no plan rests on luck."""
        known = Counter(perks) & Counter(self.view.heroes[seat].perks)
        effects = [self.content.perks[name].effect for name in known.elements()]
        return tuple(map([*effects, *[_USUAL_PERK] * (len(perks) - len(effects))].count, EFFECTS))

    def _to_safety(self, villager: str, space: SpaceId) -> int:
        return self.content.lit_paths.distance(space, self.content.villagers[villager].safe)

    def _rescues_by(self, way: Way, villagers: tuple[tuple[str, SpaceId], ...]) -> Group:
        lengths = [min(FAR, way.steps[space] + self._to_safety(name, space)) for name, space in villagers]
        spaces = [space for _, space in villagers]
        pull = sum([FADE[length // 2] for length in lengths])
        company = way.is_on_board * spaces.count(way.start)
        return FAR - min(lengths, default=FAR), pull // 3, company, way.nearness(spaces)

    def _strays(self, state: State, heroes: list[SpaceId | None]) -> Group:
        walks = [self._to_safety(name, space) for name, space in state.villagers.items()]
        alone = sum([space not in heroes for space in state.villagers.values()])
        return len(walks), sum(walks), walks.count(1), alone
