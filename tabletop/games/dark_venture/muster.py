"""How a combat starts: who takes part, and in what order."""

from itertools import groupby

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import Actor, ByCharacter
from tabletop.games.dark_venture.asides import with_asides
from tabletop.games.dark_venture.dice import first_strike_roll, throw
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Combat, Figure, Threat, Venture, World
from tabletop.games.dark_venture.stats import attribute, can_fight, is_guarding, is_hostile
from tabletop.rules.decision import Flow, no_questions, one_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import capital, listed


def _fighters(state: World, seat: int, at: str) -> list[str]:
    return [figure.name for figure in state.party(seat) if figure.at == at and can_fight(figure)]


def _against(state: World, seat: int, foe: Figure) -> Combat:
    """DV-G27. A rival's follower fights beside its hero (DV-G12), and allies may join (DV-G03)."""
    foes = [foe.name] if foe.seat is None else _fighters(state, foe.seat, foe.at)
    allies = state.seats_from(seat)[1:] if state.mode == "co-op" else []
    return Combat(foe.at, _fighters(state, seat, foe.at), foes, invited=allies)


def _check_attack(actor: Actor, figure: Figure, name: str) -> Refusal | None:
    foe = actor.state.figures.get(name)
    if foe is None or foe.at != figure.at or foe.seat == actor.seat:
        return Refusal("DV-07", "Combat is against another's character, or an NPC, in the same location.")
    if foe.seat is not None and actor.state.mode == "co-op":
        return Refusal("DV-G03", "In a co-op game, players cannot attack each other.")
    if foe.unconscious:
        return Refusal("DV-G14", f"{actor.who(foe)} is unconscious, and cannot be attacked.")
    if foe.protected:
        return Refusal("DV-G31", f"{actor.who(foe)} cannot be attacked.")
    return actor.check_ap()


def _attack(actor: Actor, figure: Figure, name: str) -> Flow:
    actor.spend()
    text = f"{actor.who(figure)} starts a fight with {called(actor.content, name)}."
    begin(actor.play, _against(actor.state, actor.seat, actor.state.figures[name]), "DV-07", text)
    return no_questions()


ATTACK = ByCharacter(verbs.ATTACK, _check_attack, _attack, Actor.others_at).action


def ambush(play: Venture) -> None:
    """The first of the threats that comes to something starts a combat (DV-G14)."""
    state = play.state
    while state.threats and not state.combat:
        threat = state.threats.pop(0)
        if npc := _ambusher(play, threat):
            victim = called(play.content, _fighters(state, threat.seat, npc.at)[0])
            text = f"{subject(play.content, npc.name)} is AGGRESSIVE, and falls on {victim}."
            begin(play, _against(state, threat.seat, npc), "DV-G14", text)


def _ambusher(play: Venture, threat: Threat) -> Figure | None:
    state, turn = play.state, play.state.turn
    npc = state.figures.get(threat.npc)
    if npc is None or npc.name in turn.fought or (turn.truce and turn.seat == threat.seat):
        return None
    seen = [name for name in _fighters(state, threat.seat, npc.at) if name not in turn.unseen]
    return npc if any(is_hostile(play.content, npc, state.figures[name]) for name in seen) else None


def begin_brewing(play: Venture) -> None:
    """A combat that a scene has called for, among those who are still there."""
    state = play.state
    combat = state.brewing.pop(0)
    able = [figure.name for figure in state.figures_at(combat.at) if can_fight(figure)]
    combat.party = [name for name in combat.party if name in able]
    combat.foes = [name for name in combat.foes if name in able]
    if combat.party and combat.foes:
        first, foe = subject(play.content, combat.party[0]), called(play.content, combat.foes[0])
        begin(play, combat, "DV-G27", f"{first} starts a fight with {foe}.")


def begin(play: Venture, combat: Combat, rule: str, text: str) -> None:
    play.state.combat = combat
    combat.invited = [seat for seat in combat.invited if _fighters(play.state, seat, combat.at)]
    play.tell(Event("combat-began", rule, text, combat.party[0], combat.at))


def invite(play: Venture, combat: Combat) -> Flow:
    content, state, seat = play.content, play.state, combat.invited[0]
    agree, decline = Move(seat, verbs.AGREE), Move(seat, verbs.DECLINE)
    friend, foe = called(content, combat.party[0]), called(content, combat.foes[0])
    names = _fighters(state, seat, combat.at)
    leader = state.figures[names[0]]
    question = one_of(
        [agree, decline],
        topic="join-fight",
        prompt=f"Will you fight beside {friend}, against {foe}?",
        refusal=Refusal("DV-G27", "First say whether you join the fight."),
        suggested=agree if leader.health * 2 >= leader.max_health else decline,
    )
    answer = yield with_asides(state, question)
    del combat.invited[0]
    if answer == agree:
        combat.party += names
        play.tell(Event("joined", "DV-G27", f"{subject(content, names[0])} joins the fight.", names[0]))
    else:
        play.tell(Event("declined", "DV-G27", f"{subject(content, names[0])} keeps out of it.", names[0]))


def roll_first_strike(play: Venture, combat: Combat) -> None:
    """DV-11, DV-G27."""
    content, state = play.content, play.state
    party = [state.figures[name] for name in combat.party]
    for npc in state.figures_at(combat.at):
        if npc.name in combat.party or npc.name in combat.foes or not can_fight(npc):
            continue
        is_guard = any(is_guarding(content, npc, state.figures[name]) for name in combat.foes)
        if is_guard or any(is_hostile(content, npc, figure) for figure in party):
            combat.foes.append(npc.name)
            play.tell(Event("joined", "DV-G27", f"{subject(content, npc.name)} joins the fight.", npc.name))
    state.turn.fought += [name for name in combat.foes if name not in state.turn.fought]
    combat.order = _in_order(play, [state.figures[name] for name in (*combat.party, *combat.foes)])
    if play.witness:
        names = listed([called(content, name) for name in combat.order], "and then")
        play.tell(Event("first-strike", "DV-11", f"{capital(names)}: that is the order.", combat.order[0]))


def _in_order(play: Venture, figures: list[Figure]) -> list[str]:
    """Ties go to the higher SPEED, and then to another roll (DV-G12)."""
    content, state = play.content, play.state
    ranks = {
        figure.name: (
            throw(play, figure, first_strike_roll(content, state, figure), "DV-11", "for first strike"),
            attribute(content, state, figure, "speed"),
        )
        for figure in figures
    }
    order: list[str] = []
    for _, group in groupby(sorted(ranks, key=ranks.__getitem__, reverse=True), ranks.__getitem__):
        tied = list(group)
        order += tied if len(tied) == 1 else _in_order(play, [state.figures[name] for name in tied])
    return order
