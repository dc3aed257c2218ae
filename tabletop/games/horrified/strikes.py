"""A monster's strike: it moves toward the closest person, and attacks."""

from tabletop.games.horrified.content import HIT, POWER, Content, MonsterCard, SpaceId
from tabletop.games.horrified.hits import take_hits
from tabletop.games.horrified.state import Night, State
from tabletop.games.horrified.walking import hunt
from tabletop.rules.decision import Asking, Flow, choose
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import capital, counted, listed


def prey(state: State, content: Content, figure: str) -> dict[str, SpaceId]:
    """HO-35, HO-36, HO-48: the closest persons, and among those heroes before villagers."""
    distances = content.paths_of(figure).distances(state.monsters[figure])
    closest: dict[str, SpaceId] = {}
    least = (len(distances), True)
    for name, space in state.persons().items():
        rank = distances[space], name in state.villagers
        if rank < least:
            least, closest = rank, {}
        if rank == least:
            closest[name] = space
    return closest


def strike(night: Night, figure: str, card: MonsterCard, *, frenzied: bool) -> Flow:
    closest = prey(night.state, night.content, figure)
    if night.witness:
        night.tell(_setting_out(night.content, figure, list(closest), frenzied))
    if not closest:
        return
    if (yield from hunt(night, figure, closest.values(), card.move, "HO-35", "moves")):
        return  # HO-G14
    if victim := (yield from _choose_victim(night, figure)):
        yield from _attack(night, figure, victim, card.dice)


def _setting_out(content: Content, figure: str, closest: list[str], frenzied: bool) -> Event:
    who = capital(content.called(figure))
    if not closest:
        return Event("skipped", "HO-G08", f"{who} finds nobody in the streets.")
    how, rule = ("is frenzied, and goes", "HO-34") if frenzied else ("goes", "HO-35")
    text = f"{who} {how} for the closest person: {listed(map(content.called, closest), 'or')}."
    return Event("struck", rule, text, figure, closest[0])


def _choose_victim(night: Night, figure: str) -> Asking[str | None]:
    """HO-37, HO-39."""
    state, space = night.state, night.state.monsters[figure]
    heroes = state.heroes_at(space)
    if len(heroes) == 1:
        return heroes[0].name
    heroes.sort(key=lambda hero: -len(hero.items))
    victims = [hero.name for hero in heroes] or state.villagers_at(space)
    if not victims:
        return None
    who = night.content.called(figure)
    moves = [Move(state.active, "choose", victim) for victim in victims]
    move = yield from choose(
        moves,
        topic="victim",
        prompt=f"Choose whom {who} attacks.",
        refusal=Refusal("HO-39", f"{capital(who)} attacks someone at the {space}, a hero before a villager."),
        suggested=moves[0],
    )
    return move.piece


def _attack(night: Night, figure: str, victim: str, dice: int) -> Flow:
    """HO-40, HO-41, HO-G03."""
    content = night.content
    monster = content.monster_of[figure]
    if night.witness:
        who, whom = capital(content.called(figure)), content.called(victim)
        text = f"{who} attacks {whom} with {counted(dice, 'die', 'dice')}."
        night.tell(Event("attacked", "HO-39", text, figure, victim))
    faces = night.roll(content.numbers.die, dice)
    if night.witness:
        results = [counted(faces.count(face), face) for face in (HIT, POWER) if face in faces]
        text = f"{who} rolls {listed(results)}." if results else f"{who} misses."
        night.tell(Event("rolled", "HO-40", text, figure, victim, faces=faces))
    for _ in range(faces.count(POWER)):
        night.tell(Event("power", "HO-41", f"Power! {monster.power_text}", figure))
        yield from monster.power(night, figure)
        if figure not in night.state.monsters:
            return  # HO-G14
    yield from take_hits(night, victim, faces.count(HIT))
