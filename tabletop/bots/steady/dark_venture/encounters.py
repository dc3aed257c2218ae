"""What a hero can do with other characters: those on the map, and those in the hand."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tabletop.bots.steady.dark_venture import weights
from tabletop.bots.steady.dark_venture.aims import Aims, Ticks
from tabletop.bots.steady.dark_venture.errands import gifts
from tabletop.bots.steady.dark_venture.gear import recruit_worth
from tabletop.bots.steady.dark_venture.odds import forecast, is_threat, newcomer, spite, with_guards
from tabletop.bots.steady.dark_venture.step import Step
from tabletop.bots.steady.dark_venture.survey import chance
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.dice import collect_roll, recruit_roll
from tabletop.games.dark_venture.figures import with_companion
from tabletop.games.dark_venture.inventory import spendable
from tabletop.games.dark_venture.state import Figure
from tabletop.games.dark_venture.stats import can_fight, is_aggressive, is_guarding, is_hostile
from tabletop.rules.moves import Move


def kill_ticks(aims: Aims, foes: Sequence[Figure]) -> Ticks:
    deeds = (("kill" if foe.seat is None else "beat", foe.name) for foe in foes)
    return tuple(tick for deed, name in deeds for tick in aims.ticks(deed, name))


def _attack(aims: Aims, move: Move, foes: list[Figure]) -> Iterator[Step]:
    survey = aims.survey
    fight, ticks = forecast(survey, foes), kill_ticks(aims, foes)
    if not ticks and fight.spoils <= 0:
        return
    step = Step(move, foes[0].name, 0, f"to beat {survey.called(foes[0].name)}", ticks, fight=fight)
    yield step
    for card in survey.hero.items:
        use = survey.content.item_of[card].use
        if use and use.effect == "boost" and use.stat == "power" and not survey.hero.boosts:
            party = [replace(survey.hero, boosts={use.stat: use.amount}), *survey.party[1:]]
            drink, ticks = survey.move(verbs.USE, card), step.ticks + aims.ticks("use", card)
            yield step._replace(move=drink, ticks=ticks, ap=2, fight=forecast(survey, foes, party))


def befriend(aims: Aims, move: Move, card: str, odds: float) -> Step:
    ticks = aims.ticks("recruit", card, odds) + aims.ticks("lead", card, odds)
    return Step(move, card, odds * recruit_worth(aims.survey, card), "to gain a follower", ticks)


def _recruit(aims: Aims, move: Move, npc: Figure) -> Step:
    survey = aims.survey
    return befriend(aims, move, npc.name, chance(recruit_roll(survey.content, survey.view, survey.hero, npc)))


def with_npcs(aims: Aims, place: str) -> Iterator[Step]:
    survey = aims.survey
    content, hero, here = survey.content, survey.hero, survey.npcs.get(place, ())
    for npc in filter(can_fight, here):
        card = content.character_of[npc.name]
        # One that is a threat elsewhere will attack as the hero arrives.
        if place == hero.at or not is_threat(survey, npc):
            yield from _attack(aims, survey.move(verbs.ATTACK, hero.name, npc.name), with_guards(survey, npc))
        is_free = not is_aggressive(content, npc, survey.seat) and not any(
            is_guarding(content, npc, other) for other in here
        )
        if card.role != "enemy" and is_free and f"{verbs.RECRUIT} {npc.name}" not in survey.view.turn.used:
            yield _recruit(aims, survey.move(verbs.RECRUIT, hero.name, npc.name), npc)
        if card.makes_request and not survey.player.paid_king:
            yield from _tribute(aims, npc)


def _tribute(aims: Aims, king: Figure) -> Iterator[Step]:
    """Or else a try at collecting what it lacks."""
    survey = aims.survey
    content, view, hero, numbers = survey.content, survey.view, survey.hero, survey.content.numbers
    short = numbers.request_resources - len(spendable(content, view, hero, "resource"))
    points, why = numbers.request_points * survey.qp, "for the Royal Request"
    if short <= 0:
        yield Step(survey.move(verbs.TRIBUTE, hero.name, king.name), king.name, points, why)
    elif survey.later_turns:
        odds = chance(collect_roll(content, view, hero))
        worth = odds * points / (numbers.request_resources + 1)
        ticks = aims.lucky_ticks("collect", "resources", odds) + aims.lucky_ticks("hold", "resources", odds)
        yield Step(
            survey.move(verbs.COLLECT, hero.name), verbs.COLLECT, worth, why, ticks, again=1 - odds / 2
        )


def with_players(aims: Aims, place: str) -> Iterator[Step]:
    survey = aims.survey
    view, has_gift_to_make = survey.view, any(need.task.do == "give" for need in aims.needs)
    if has_gift_to_make and len(survey.party) > 1:
        yield from gifts(aims, survey.party[-1].name, None)
    for other in survey.others:
        hero = view.hero(other.seat)
        if hero.at != place or not can_fight(hero):
            continue
        if view.mode == "co-op":
            yield from gifts(aims, hero.name, survey.of(other.seat))
        else:
            move = survey.move(verbs.ATTACK, survey.hero.name, hero.name)
            yield from _attack(aims, move, with_companion(view, hero))


def from_hand(aims: Aims, place: str) -> Iterator[Step]:
    """A character played here, to be fought or recruited."""
    survey = aims.survey
    for card in _playable(aims):
        npc, move = newcomer(survey, card, place), survey.move(verbs.PLAY, card, place)
        if survey.content.is_a(card, "enemy"):
            steps = list(_attack(aims, move, [npc]))
        else:
            steps = [_recruit(aims, move, npc)]
        for step in steps:
            ticks = step.ticks + aims.ticks("introduce", card)
            yield step._replace(uses=verbs.PLAY, ticks=ticks, ap=step.ap + (not is_threat(survey, npc)))


def sent_away(aims: Aims) -> Iterator[Step]:
    """A character played to hinder a rival, or out of everyone's way."""
    survey = aims.survey
    content, view = survey.content, survey.view
    rivals = [
        survey.of(other.seat) for other in survey.others if view.mode == "competitive" and view.round > 1
    ]
    for card in _playable(aims):
        ticks, npc = aims.ticks("introduce", card), newcomer(survey, card, "")
        for rival in rivals:
            if (
                rival.hero.at != survey.hero.at
                and can_fight(rival.hero)
                and is_hostile(content, npc, rival.hero)
            ):
                loss = -forecast(rival, [npc]).worth(rival, rival.hero.health)
                move, why = (
                    survey.move(verbs.PLAY, card, rival.hero.at),
                    f"to hinder {survey.called(rival.hero.name)}",
                )
                if loss > 0:
                    yield Step(move, verbs.PLAY, loss * spite(survey, rival.seat), why, ticks)
        if ticks:
            far = aims.routes.distances(survey.hero.at)
            place = max(view.places, key=lambda place: far.get(place, weights.HOPELESS))
            fight = forecast(survey, [npc]) if place == survey.hero.at and is_threat(survey, npc) else None
            yield Step(survey.move(verbs.PLAY, card, place), verbs.PLAY, ticks=ticks, fight=fight)


def _playable(aims: Aims) -> list[str]:
    return [] if verbs.PLAY in aims.survey.view.turn.used else aims.survey.player.hand["characters"]
