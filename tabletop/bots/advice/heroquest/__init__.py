"""The words of a hint in HeroQuest."""

from collections.abc import Sequence
from typing import TypeAlias

from tabletop.bots.advice.choice import Choice, Line
from tabletop.bots.advice.heroquest.walks import aim_words, walk_words
from tabletop.bots.steady.heroquest.survey import Survey
from tabletop.bots.strong.heroquest.survey import DoggedSurvey
from tabletop.games.heroquest import goals, paths, stats
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import CORRIDOR, GRID, SKULL, Content, Spell
from tabletop.games.heroquest.disarming import disarm_odds, odds_against
from tabletop.games.heroquest.state import Adventure, AnyFigure, Hero, Monster
from tabletop.games.heroquest.stats import called
from tabletop.rules.moves import CONCEDE, Move
from tabletop.rules.words import a_chance, counted, first_sentence, listed, uncapital

DungeonChoice: TypeAlias = Choice[Adventure, Content]


def leads_on(choice: DungeonChoice) -> bool:
    """Never: a walk is one move already."""
    return False


def why(line: Line[Adventure, Content]) -> str:
    choice = line[0]
    content, view, move = choice.content, choice.view, choice.move
    if move.verb == CONCEDE:
        return f"gives the quest up after {counted(view.round, 'round')}, seeing no way to finish it"
    if choice.decision.topic == "dying" and move.piece:
        return f"spends {move.piece}, as the hero would otherwise die"
    if move.verb == verbs.GIVE:
        return _gift(content, view, move)
    if move.verb in (verbs.USE, verbs.DRINK):
        aim = view.figure(move.target) if move.verb == verbs.USE else None
        does = f"{move.verb}s the {move.piece}{f' on {called(aim)}' if aim else ''}"
        return f"{does}: {_effect(content.item(move.piece).text)}"
    match choice.decision.topic:
        case "turn":
            return _turn(DoggedSurvey(content, view, choice.decision), move)
        case "zargon" | "place":
            return _for_zargon(content, view, move)
        case "armoury":
            return _shopping(content, view, move)
    return _answer(choice)


def _effect(text: str) -> str:
    return uncapital(first_sentence(text))


def _harm(odds: Sequence[float], target: AnyFigure) -> str:
    wound, slay = sum(odds[1:]), sum(odds[target.body :])
    return f"with {a_chance(slay)} to slay" if slay else f"with {a_chance(wound)} to wound"


def _attack(content: Content, view: Adventure, dice: int, target: AnyFigure) -> str:
    return _harm(stats.attack_odds(content, view, dice, target), target)


def _casting(content: Content, view: Adventure, spell: Spell, target: AnyFigure | None) -> str:
    does = f"casts {spell.name}{f' on {called(target)}' if target else ''}"
    if target and spell.work == "genie":
        return f"{does}, {_attack(content, view, spell.amount, target)}"
    if target and spell.work == "burn":
        return f"{does}, {_harm(stats.burn_odds(content, spell), target)}"
    if target and spell.work == "heal":
        return f"{does}, who is down to {target.body} Body"
    return f"{does}: {_effect(spell.text)}"


def _turn(survey: DoggedSurvey, move: Move) -> str:
    content, view, hero = survey.content, survey.view, survey.hero
    place = "corridor" if content.board.room_of[hero.square] == CORRIDOR else "room"
    match move.verb:
        case verbs.ROLL:
            return f"rolls to move, {_roll_words(survey)}"
        case verbs.MOVE:
            return walk_words(survey, GRID.numbers[move.target])
        case verbs.JUMP:
            return f"jumps the trap that is in the way, with {a_chance(odds_against(content, SKULL))}"
        case verbs.DISARM:
            return f"tries to disarm the trap, with {a_chance(disarm_odds(content, hero))}"
        case verbs.OPEN:
            ready = ", with an action in hand for whatever is there" * (not survey.turn.deeds)
            return f"opens the door to see what lies behind it{ready}"
        case verbs.ATTACK | verbs.THROW:
            return _blow(content, view, hero, move)
        case verbs.CAST:
            return _casting(content, view, content.spells[move.piece], view.figure(move.target))
        case verbs.SEARCH_TRAPS:
            return f"searches this {place} for traps, before anyone walks into one"
        case verbs.SEARCH_DOORS:
            return f"searches this {place} for secret doors, which risks nothing"
        case verbs.SEARCH_TREASURE:
            return f"searches this room for treasure, with {hero.body} Body to bear any hazard"
        case verbs.LEAVE:
            haul = f"{hero.gold} gold" if hero.gold else f"{hero.body} Body left"
            return f"takes {called(hero)} out by {goals.way_out(view)}, with {haul}"
        case verbs.ABANDON:
            return f"gives {called(hero)} up, as no known way leads out"
    return _rest(survey)


def _roll_words(survey: DoggedSurvey) -> str:
    aim = aim_words(survey)
    if survey.flight():
        return f"to run for {goals.way_out(survey.view)}"
    if survey.foes:
        return f"to see which squares are in reach, with {aim} the nearest monster"
    return f"to head for {aim}" if aim else f"which leaves {called(survey.hero)} free to stay"


def _blow(content: Content, view: Adventure, hero: Hero, move: Move) -> str:
    monster = view.monster(move.target)
    assert monster is not None
    if move.verb == verbs.THROW:
        blow = stats.blow_with(content, view, hero, content.item(move.piece), monster)
        return f"throws the {move.piece} at {monster.name}, {_attack(content, view, blow.dice, monster)}"
    best = stats.best_blow(content, view, hero, monster)
    assert best is not None
    return f"attacks {monster.name}, {_attack(content, view, best.dice, monster)}"


def _rest(survey: Survey) -> str:
    name, turn, aim = called(survey.hero), survey.turn, aim_words(survey)
    if turn.deeds and turn.has_walked:
        return f"ends the turn, as {name} has both moved and acted"
    if survey.foes:
        steps = min(survey.steps[monster.square] for monster in survey.foes)
        return f"has {name} hold this square, {counted(steps, 'step')} from {aim}"
    meanwhile = f"while the party makes for {aim}" if aim else f"with {survey.hero.body} Body"
    return f"has {name} wait here, {meanwhile}"


def _for_zargon(content: Content, view: Adventure, move: Move) -> str:
    figure, target = view.figure(move.piece), view.figure(move.target)
    if move.verb == verbs.ATTACK and isinstance(figure, Hero | Monster) and target:
        odds = _attack(content, view, stats.attack_dice(content, view, figure), target)
        return f"has {called(figure)} attack {called(target)}, {odds}"
    if move.verb == verbs.CAST:
        names = (verbs.thing_of(each.name, move.piece) for each in view.dungeon.monsters)
        return _casting(content, view, content.dread_spells[next(filter(None, names))], target)
    if move.verb == verbs.END_TURN:
        return f"ends Zargon's turn, with {counted(len(view.dungeon.monsters), 'monster')} in view"
    steps = paths.known_routes(content, view, [GRID.numbers[move.target]], through_monsters=True).steps
    near = [
        (steps[each.square], called(each))
        for each in view.party
        if each.square in steps and each is not figure
    ]
    name = called(figure) if figure else move.piece
    if not near:
        return f"puts {name} where no hero can walk to"
    apart, hero = min(near)
    return (
        f"brings {name} next to {hero}"
        if apart == 1
        else f"moves {name} to a square {apart} steps from {hero}"
    )


def _gift(content: Content, view: Adventure, move: Move) -> str:
    thing = next(filter(None, (verbs.thing_of(hero.name, move.piece) for hero in view.heroes)))
    if not any(thing in hero.gear for hero in view.heroes):
        return f"gives the {move.target} {thing}, to put toward better gear"
    return f"gives the {thing} to the {move.target}, who gets more out of it"


def _shopping(content: Content, view: Adventure, move: Move) -> str:
    if move.verb == verbs.BUY:
        return f"buys the {move.piece} for the {move.target}: {_effect(content.item(move.piece).text)}"
    if move.verb == verbs.SELL:
        name, thing = next(
            (hero.name, thing) for hero in view.heroes if (thing := verbs.thing_of(hero.name, move.piece))
        )
        return (
            f"sells the {thing} for {content.resale_price(thing)} gold, as the {name} does as well without it"
        )
    if move.verb == verbs.RETIRE:
        lost = sum(result.verdict != "won" for result in view.results or ())
        return f"ends the campaign, after {counted(lost, 'failed quest')}"
    gold = sum(hero.gold for hero in view.heroes if hero.seat == move.seat)
    return (
        f"leaves the armoury, and saves {gold} gold" if gold else "leaves the armoury, with no gold to spend"
    )


def _answer(choice: DungeonChoice) -> str:
    content, view, move = choice.content, choice.view, choice.move
    match choice.decision.topic:
        case "element":
            spells = listed(spell.name for spell in content.spells.values() if spell.element == move.piece)
            return f"takes {move.piece}, for {spells}"
        case "spell-ring":
            return f"stores {move.piece} in the ring: {_effect(content.spells[move.piece].text)}"
        case "step-off":
            return f"steps clear of the fallen block, {_way_home(content, view, GRID.numbers[move.target])}"
    if move.verb == verbs.DECLINE:
        kept = listed(f"the {each.piece}" for each in choice.decision.moves if each.piece)
        return f"keeps {kept} for a worse moment"
    if move.verb == verbs.BEGIN:
        return f"begins the quest, with {called(view.heroes[0])} going first"
    return "makes no ruling, as only people can judge a quest's notes"


def _way_home(content: Content, view: Adventure, square: int) -> str:
    steps = paths.known_routes(content, view, view.dungeon.exits, through_monsters=True).steps
    way_out = goals.way_out(view)
    return (
        f"{counted(steps[square], 'step')} from {way_out}"
        if square in steps
        else f"with no known way to {way_out}"
    )
