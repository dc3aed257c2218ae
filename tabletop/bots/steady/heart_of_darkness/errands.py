"""The everyday errands: fighting, looting, mending, healing and meeting."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.danger import Danger
from tabletop.bots.steady.heart_of_darkness.errand import Errand
from tabletop.bots.steady.heart_of_darkness.hands import hand_worth, keeping
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.bots.steady.heart_of_darkness.trading import prospect
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.dice import combat_roll
from tabletop.games.heart_of_darkness.outlook import loot_yield
from tabletop.games.heart_of_darkness.stats import health
from tabletop.rules.decks import HIDDEN
from tabletop.rules.moves import Move


class Fight(NamedTuple):
    worth: float
    clears: float  # the chance
    move: Move


class Errands:
    def __init__(self, survey: Survey, danger: Danger) -> None:
        self.survey, self.danger, self.threats = survey, danger, danger.threats
        self.kept = keeping(survey, survey.player.cards)

    def __iter__(self) -> Iterator[Errand]:
        for errands in (self._loots, self._repairs, self._traps, self._bodies, self._care, self._talks):
            yield from errands()

    def fight(self, at: str, stake: float) -> Fight | None:
        """With the best weapon, when `stake` hangs on clearing the location."""
        survey, content, state = self.survey, self.survey.content, self.survey.state
        if survey.has_used(f"{verbs.FIGHT} {at}"):
            return None
        hits = [self.threats.worth[each] for each in survey.crowds[at] for _ in range(health(state, each))]
        hits.sort(reverse=True)
        weapons = ["", *dict.fromkeys(survey.held("weapon"))]
        if content.cards[survey.item].effect == "strike" and not survey.has_used(survey.item):
            weapons.append(survey.item)
        fights = []
        for weapon in weapons:
            roll = combat_roll(content, state, survey.player, weapon)
            worth = sum(each * survey.chance(roll, count) for count, each in enumerate(hits, 1))
            lost = 1 - survey.chance(roll) if weapon and content.cards[weapon].sturdy else 1
            worth -= lost * self.kept.get(weapon, 0)
            fights.append(Fight(worth, survey.chance(roll, len(hits)), survey.move(verbs.FIGHT, weapon)))
        return max(fights, key=lambda fight: fight.worth + fight.clears * stake)

    def _loots(self) -> Iterator[Errand]:
        survey = self.survey
        begun = sum(len(each.quests) for each in survey.state.living) + len(survey.held("quest"))
        lacks_parts = survey.must_hail and not survey.can_hail
        card = weights.IDLE_LOOT
        if lacks_parts or survey.quests_left:
            card = weights.LOOT * (1 if lacks_parts or begun < survey.quests_left else weights.COVERED)
        card *= survey.urgency("radio parts", "weapons")
        is_quiet = "quiet" in survey.content.cards[survey.item].modifiers and not survey.has_used(survey.item)
        for at in survey.content.places.loot:
            cards = at in survey.paths and loot_yield(survey.content, survey.state, survey.player, at)
            if cards and not survey.has_used(f"{verbs.LOOT} {at}"):
                lure = 0 if is_quiet or survey.bonus("quiet") else self.danger.of_looting(at)
                yield Errand(at, card * (cards - survey.bonus("greed") / 2) - lure, survey.move(verbs.LOOT))

    def _repairs(self) -> Iterator[Errand]:
        survey, each = self.survey, 1 + self.survey.bonus("repair")
        is_free = survey.bonus("free_repairs") and not survey.has_used("free_repairs")
        for gate, damage in survey.state.gates.items():
            for left in range(damage, 0, -each):
                worth = min(left, each) * self.threats.gate_damage
                yield Errand(gate, worth, survey.move(verbs.REPAIR), 0 if is_free and left == damage else 1)

    def _traps(self) -> Iterator[Errand]:
        survey, player = self.survey, self.survey.player
        owed = sum(survey.content.quests[name].task.traps for name in player.quests + survey.held("quest"))
        if player.traps > (owed if survey.quests_left else 0):
            for at, catch in self.threats.catches().items():
                yield Errand(at, catch - weights.TRAP, survey.move(verbs.SET_TRAP), needs_clear=False)

    def _bodies(self) -> Iterator[Errand]:
        survey, player = self.survey, self.survey.player
        unseen = weights.BODY_CARD if survey.must_hail or survey.quests_left else weights.IDLE_LOOT
        for body in survey.state.bodies:
            seen = [card for card in body.cards if card != HIDDEN]
            worth = hand_worth(survey, player, player.cards + seen) - hand_worth(survey, player, player.cards)
            worth += unseen * body.cards.count(HIDDEN)
            yield Errand(body.location, worth, survey.move(verbs.RECOVER, body.protagonist), 1, False)

    def _care(self) -> Iterator[Errand]:
        survey, item = self.survey, self.survey.content.cards[self.survey.item]
        for patient in () if survey.has_used(item.name) else survey.state.living:
            worth = 0.0
            if item.effect == "tend" and patient.strength_damage:
                worth = self.danger.healing("strength", patient)
            elif item.effect == "pray":
                fright = self.danger.healing("sanity", patient) if patient.sanity_damage else 0.0
                worth = max(fright, weights.CURE * len(patient.curses))
            if worth and patient.points_at in ("healing", "help"):
                worth += weights.CALLED_FOR
            care = survey.move(verbs.PLAY, item.name, patient.protagonist)
            yield Errand(patient.location, worth, care, item.actions, needs_clear=False)

    def _talks(self) -> Iterator[Errand]:
        survey, turn = self.survey, self.survey.state.turn
        is_free = survey.bonus("free_trades") and not survey.has_used("free_trades")
        for partner in () if survey.bonus("mute") else survey.partners:
            if turn and partner.seat not in turn.declined:
                talk = survey.move(verbs.TRADE, survey.player.protagonist, partner.protagonist)
                worth = prospect(survey, partner) - weights.WORTH_PASSING
                yield Errand(partner.location, worth, talk, 0 if is_free else 1, needs_clear=False)
