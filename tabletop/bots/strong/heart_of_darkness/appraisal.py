"""What a position is worth to the active player. Creatures, wounds and cards are priced as `steady` does."""

from collections import Counter
from functools import cache

from msgspec.structs import replace

from tabletop.bots.steady.heart_of_darkness import weights as usual
from tabletop.bots.steady.heart_of_darkness.aims import aims, lateness
from tabletop.bots.steady.heart_of_darkness.danger import Danger
from tabletop.bots.steady.heart_of_darkness.errand import Errand
from tabletop.bots.steady.heart_of_darkness.hands import card_worths
from tabletop.bots.steady.heart_of_darkness.survey import Survey, graded
from tabletop.bots.steady.heart_of_darkness.talk import summonses
from tabletop.bots.strong.heart_of_darkness import weights
from tabletop.bots.strong.heart_of_darkness.pooling import pooling_gain
from tabletop.bots.strong.heart_of_darkness.siege import Siege, gloom
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content, Stat
from tabletop.games.heart_of_darkness.state import Island
from tabletop.games.heart_of_darkness.stats import allowance, damage, hand_limit
from tabletop.rules.graph import Graph

_POINTS: dict[Stat, tuple[float, ...]] = {"strength": usual.WOUND, "sanity": usual.FRIGHT}


@cache
def _loots_within(paths: Graph[str], loot: tuple[str, ...], heart: str, start: str, steps: int) -> int:
    """The most loot locations on one walk."""
    left = tuple(each for each in loot if each != start)
    ways = (near for near in paths.neighbours[start] if steps and near != heart)
    onward = (_loots_within(paths, left, heart, near, steps - 1) for near in ways)
    return (start in loot) + max(onward, default=0)


class Appraisal:
    def __init__(self, content: Content, view: Island, seat: int) -> None:
        self.content, self.view, self.seat = content, view, seat
        self.start = start = Survey(content, view, view.players[seat])
        self.talks = {partner.seat: pooling_gain(start, partner) for partner in start.partners}
        under_way = sum(len(each.quests) for each in view.living) + len(start.held("quest"))
        is_lacking = (start.must_hail and not start.can_hail) or under_way < start.quests_left
        self._loot = weights.PROGRESS * weights.LOOT if is_lacking else usual.IDLE_LOOT
        self._hands: dict[object, tuple[float, list[Errand], dict[str, float]]] = {}

    def survey(self, state: Island, at: str = "") -> Survey:
        """Without the cards that were only imagined: the partners', and those drawn in this line of play."""
        players, player = list(self.view.players), state.players[self.seat]
        cards = list((Counter(player.cards) & Counter(self.start.player.cards)).elements())
        players[self.seat] = player = replace(player, cards=cards, location=at or player.location)
        return Survey(self.content, replace(state, players=players), player)

    def aims(self, survey: Survey) -> list[Errand]:
        return self._hand(survey)[1]

    def worth(self, state: Island) -> tuple[float, float]:
        """With the danger of ending the turn here, which is not yet taken off."""
        survey = self.survey(state)
        siege = Siege(survey)
        worth = weights.PROGRESS * self._progress(survey) - siege.cost() - self._gloom(survey)
        if not survey.player.protagonist or state.turn is None:
            return worth - usual.DEATH - usual.LAST_LIFE, 0.0
        draws = sum(used.startswith(verbs.LOOT) for used in state.turn.used)
        worth += self._hand(survey)[0] + self._loot * draws - self._wounds(survey, state)
        return worth + self._prospects(survey, siege), Danger(survey, siege).at(survey.here)

    def _progress(self, survey: Survey) -> float:
        state, start = survey.state, self.start
        needed = start.quests_left - survey.quests_left
        spare = state.quests_completed - self.view.quests_completed - needed
        worth = weights.COMPLETED * needed + usual.SPARE_QUEST * spare - weights.SITE * len(state.sites)
        worth -= weights.BODY_CARD * sum(len(body.cards) for body in state.bodies)
        return worth + weights.HAILED * (start.must_hail and not survey.must_hail)

    def _gloom(self, survey: Survey) -> float:
        """The darkness of the hail cannot be avoided, so it is not held against it."""
        return gloom((survey.state if survey.must_hail == self.start.must_hail else self.view).darkness)

    def _wounds(self, survey: Survey, state: Island) -> float:
        cost = sum([graded(usual.CURSE, held) for held in range(len(survey.player.curses))])
        for before in self.view.living:
            player = state.players[before.seat]
            if not player.protagonist:
                cost += usual.DEATH
                continue
            for stat, table in _POINTS.items():
                if lost := damage(player, stat) - damage(before, stat):
                    cost += lost * graded(table, max(0, self.start.stat(stat, before) - lost - 1))
        return cost

    def _hand(self, survey: Survey) -> tuple[float, list[Errand], dict[str, float]]:
        """What the cards, traps and quests are worth; the aims that they give; the cost of being late."""
        player, state = survey.player, survey.state
        key = *player.cards, "", *player.quests, player.traps, len(player.curses), survey.quests_left
        whole_key = key, state.hailed_in, len(state.sites), len(player.completed)
        if whole_key not in self._hands:
            # From where the search began, so that walking does not change what a card is worth.
            seen = self.survey(state, self.start.here)
            room = max(0, hand_limit(self.content, state, player) - 1 - len(player.curses))
            worth = sum(
                each * (weights.PROGRESS if self.content.kind_of_card(card) in ("quest", "radio") else 1)
                for each, card in card_worths(seen, seen.player, player.cards)[:room]
            )
            begun = min(len(player.quests), survey.quests_left)
            worth += sum([weights.PROGRESS * weights.BEGUN / 2**rank for rank in range(begun)])
            errands = list(aims(seen))
            self._hands[whole_key] = worth + weights.TRAP * player.traps, errands, lateness(seen)
        return self._hands[whole_key]

    def _prospects(self, survey: Survey, siege: Siege) -> float:
        """What the next turn promises from here."""
        state, places, here = survey.state, self.content.places, survey.here
        _, errands, late = self._hand(survey)
        lures = [(each.at, each.worth * (1 if each.ready else usual.BLOCKED)) for each in errands]
        lures += [(partner.location, self.talks.get(partner.seat, 0.0)) for partner in survey.partners]
        lures += [(body.location, usual.BODY_CARD * len(body.cards)) for body in state.bodies]
        lures = [(at, weights.PROGRESS * worth) for at, worth in lures]
        for at, crowd in survey.crowds.items():
            share = weights.KILLING * (1 if survey.is_nearest_to(at) else usual.CLAIMED)
            lures.append((at, share * max([siege.worth[creature] for creature in crowd])))
        routes = survey.later_routes[here]
        pulls = sorted([worth * usual.PATIENCE ** len(routes[at]) for at, worth in lures], reverse=True)
        best, second, *_ = *pulls, 0.0, 0.0
        pace = allowance(self.content, state, survey.player)
        loots = _loots_within(survey.paths, tuple(places.loot), places.heart, here, pace)
        worth = usual.LATER * (best + weights.SECOND_ERRAND * second) + weights.FORAGING * self._loot * loots
        worth -= usual.POINTED * sum([len(routes[place]) for place in summonses(survey)])
        if state.turn and state.turn.actions_left:
            company = state.players_at(here)
            worth += (
                weights.PROGRESS
                * weights.TALK_NOW
                * max([self.talks.get(each.seat, 0.0) for each in company])
            )
        return worth - late.get(here, 0.0)
