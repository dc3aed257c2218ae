"""What a player's quests are worth, now and after some deeds."""

from typing import NamedTuple, TypeAlias

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.needs import ANYWHERE, Need, needs_of
from tabletop.bots.steady.dark_venture.routes import Routes
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.games.dark_venture.content import DeckName, QuestKind
from tabletop.games.dark_venture.progress import AT_PLACES
from tabletop.games.dark_venture.state import HeldQuest


class Tick(NamedTuple):
    """Progress that a deed is expected to make."""

    need: int
    card: str
    amount: float


Ticks: TypeAlias = tuple[Tick, ...]


class Stance(NamedTuple):
    """All that the worth of the quests depends on."""

    at: str
    ticks: Ticks = ()
    laid: tuple[str, ...] = ()  # from the hand, beside `at`


class Aims:
    def __init__(self, survey: Survey, routes: Routes) -> None:
        self.survey, self.routes = survey, routes
        self.start = Stance(survey.hero.at)
        self.needs: list[Need] = []
        self.quests: list[tuple[HeldQuest, range]] = []
        for held in survey.player.quests:
            first = len(self.needs)
            self.needs += needs_of(survey, held)
            self.quests.append((held, range(first, len(self.needs))))
        self._by_deed: dict[str, list[int]] = {}
        for number, need in enumerate(self.needs):
            self._by_deed.setdefault(need.task.do, []).append(number)
        self._worths: dict[Stance, list[float]] = {}

    def ticks(self, deed: str, card: str, amount: float = 1) -> Ticks:
        """With a negative amount, a card that was held is given up."""
        found: Ticks = ()
        for number in self._by_deed.get(deed, ()):
            need = self.needs[number]
            is_spent = deed in AT_PLACES and card in need.counted
            if self.survey.content.is_a(card, need.task.what) and not is_spent:
                found += (Tick(number, card, amount),)
        return found

    def lucky_ticks(self, deed: str, deck: DeckName, amount: float = 1) -> Ticks:
        """For cards that are yet to be drawn."""
        numbers = self._by_deed.get(deed, ())
        shares = ((number, self.survey.share(deck, self.needs[number].task.what)) for number in numbers)
        return tuple(Tick(number, "", amount * share) for number, share in shares if share)

    def worths(self, stance: Stance) -> list[float]:
        """Of each quest, if the turn ended so."""
        if stance not in self._worths:
            self._worths[stance] = [self._worth(held, numbers, stance) for held, numbers in self.quests]
        return self._worths[stance]

    def gain(self, ticks: Ticks) -> float:
        return sum(self.worths(Stance(self.start.at, ticks))) - sum(self.worths(self.start)) if ticks else 0

    def best_served(self, before: Stance, after: Stance) -> tuple[float, str]:
        """The quest that gains most, and how much."""
        pairs = zip(self.quests, self.worths(before), self.worths(after), strict=True)
        return max(((new - old, held.name) for (held, _), old, new in pairs), default=(0, ""))

    def promise(self, points: float, effort: float) -> float:
        """Of a quest that is left for later turns."""
        if effort > self.survey.later_ap or not self.survey.later_turns:
            return 0
        faint: float = self.survey.taste.faint * points * self.survey.taste.patience**effort
        return self.survey.qp * max(
            self.survey.taste.promise * points - self.survey.taste.effort * effort, faint
        )

    def fresh(self, kind: QuestKind) -> float:
        """The worth of a quest that is yet to be dealt."""
        return self.promise(*self.survey.taste.fresh[kind])

    def _standing(self, numbers: range, stance: Stance) -> tuple[float, float]:
        """The chance that a quest is done, and the effort that is expected to be left."""
        done, effort = 1.0, 0.0
        for number in numbers:
            missing = self._missing(number, stance)
            if missing > 0:
                done *= max(0, 1 - missing)
                effort += self._effort(number, missing, stance)
        return done, effort

    def _worth(self, held: HeldQuest, numbers: range, stance: Stance) -> float:
        points = self.survey.content.quests[held.name].points
        done, effort = self._standing(numbers, stance)
        if done == 1:
            return points * self.survey.qp
        return done * points * self.survey.qp + (1 - done) * self.promise(points, effort / (1 - done))

    def _missing(self, number: int, stance: Stance) -> float:
        need = self.needs[number]
        if need.task.do == "stand":
            return not self.survey.content.is_a(stance.at, need.task.what)
        missing: float = need.missing
        for tick in stance.ticks:
            if tick.need == number:
                missing -= tick.amount
        return missing

    def _effort(self, number: int, missing: float, stance: Stance) -> float:
        """By the cheapest of its sources."""
        need, far = self.needs[number], self.routes.distances(stance.at)
        used = [tick.card for tick in stance.ticks if tick.need == number and tick.amount > 1 / 2]
        costs = []
        for card, at, effort in need.sources:
            if card not in used:
                way = 0 if at is ANYWHERE else 1 if at in stance.laid else far.get(at, weights.HOPELESS)
                # A place is visited by coming to it.
                way = way or (weights.HOP if need.task.do == "visit" else 0)
                costs.append((way + effort, effort))
        total = 0.0
        for cost, effort in sorted(costs):
            if cost > need.effort:
                break
            is_near_the_last = total and cost < weights.HOPELESS
            total += min(1, missing) * (min(cost, effort + weights.HOP) if is_near_the_last else cost)
            missing -= 1
            if missing <= 0:
                return total
        return total + missing * need.effort

    def draw_gain(self, deck: DeckName) -> tuple[float, str]:
        """What a card from a deck is likely to do for the quests, and which it would serve best."""
        gains = [(0.0, "")]
        for held, numbers in self.quests:
            points = self.survey.content.quests[held.name].points
            missing = {number: self._missing(number, self.start) for number in numbers}
            efforts = {
                each: self._effort(each, missing[each], self.start) for each in numbers if missing[each] > 0
            }
            for number, effort in efforts.items():
                need = self.needs[number]
                if need.deck == deck and need.luck:
                    in_hand = need.effort - self.survey.taste.draw_effort / need.luck
                    saved = min(effort / missing[number] - in_hand, self.survey.taste.draw_effort / need.luck)
                    left = sum(efforts.values()) - saved
                    if saved > 0:
                        gains.append(
                            (need.luck * max(0, points - self.survey.taste.effort * left), held.name)
                        )
        return self.survey.qp * sum(gain for gain, _ in gains), max(gains)[1]
