"""A player's turn: Card Draw, Actions and Quest Points (DV-01), and then the hand limit."""

from functools import cache
from math import ceil

from tabletop.games.dark_venture import (
    crafting,
    errands,
    handling,
    meetings,
    muster,
    playing,
    quests,
    travel,
    uses,
)
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.actor import Actor
from tabletop.games.dark_venture.asides import with_asides
from tabletop.games.dark_venture.cards import can_draw, discard, draw_to_hand, take_from_hand
from tabletop.games.dark_venture.content import HAND_DECKS, Content, DeckName
from tabletop.games.dark_venture.figures import expose, go
from tabletop.games.dark_venture.fortunes import heal
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.state import Figure, Player, Turn, Venture
from tabletop.games.dark_venture.stats import bonus
from tabletop.games.dark_venture.story import actions as story_actions
from tabletop.games.dark_venture.story import timers
from tabletop.games.dark_venture.story.content import CROSSROADS
from tabletop.games.dark_venture.story.state import CHOOSE
from tabletop.rules.actions import Action, offer_actions
from tabletop.rules.decision import Decision, Flow, ask_privately, one_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted

ACTIONS: dict[str, Action[Actor]] = {
    verbs.PLAY: playing.PLAY_CARD,
    verbs.MOVE: travel.MOVE,
    verbs.MOVE_ALONE: travel.MOVE_ALONE,
    verbs.SAIL: travel.SAIL,
    verbs.SEARCH: errands.SEARCH,
    verbs.COLLECT: errands.COLLECT,
    verbs.REST: errands.REST,
    verbs.TAKE: handling.TAKE,
    verbs.EQUIP: handling.EQUIP,
    verbs.USE: uses.USE,
    verbs.DROP: handling.DROP,
    verbs.GIVE: handling.GIVE,
    verbs.TRADE: handling.TRADE,
    verbs.RECRUIT: meetings.RECRUIT,
    verbs.TAME: meetings.TAME,
    verbs.TRIBUTE: meetings.TRIBUTE,
    verbs.ATTACK: muster.ATTACK,
    verbs.SMELT: crafting.SMELT,
    verbs.FORGE: crafting.FORGE,
    verbs.UPGRADE: crafting.UPGRADE,
    verbs.CARVE: crafting.CARVE,
    verbs.SWAP: quests.SWAP,
    verbs.KEEP: quests.KEEP,
    CHOOSE: Action(
        lambda actor: story_actions.candidates(actor.content, actor.state, actor.seat),
        lambda actor, move: story_actions.check(actor.content, actor.state, move),
        lambda actor, move: story_actions.perform(actor.play, move),
    ),
}
_MAY_BE_FREE = {verbs.MOVE, verbs.DROP, verbs.SMELT, verbs.UPGRADE, verbs.SWAP, verbs.KEEP, CHOOSE}
_NEED_COMPANY = {
    verbs.MOVE_ALONE,
    verbs.GIVE,
    verbs.TRADE,
    verbs.RECRUIT,
    verbs.TAME,
    verbs.TRIBUTE,
    verbs.ATTACK,
}
_NEED_RESOURCES = {verbs.TAME, verbs.TRIBUTE, verbs.SMELT, verbs.FORGE, verbs.UPGRADE, verbs.CARVE}


def start_turn(play: Venture) -> None:
    content, state, numbers = play.content, play.state, play.content.numbers
    seat = state.turn.seat
    hero = state.hero(seat)
    state.turn, state.phase = Turn(seat, numbers.draws, numbers.action_points), "draw"
    play.tell(Event("turn", "DV-01", f"{subject(content, hero.name)}'s turn.", hero.name))
    if hero.unconscious:
        _wake(play, hero, seat)
    for figure in state.party(seat):
        heal(play, figure, bonus(content, state, figure, "mend"), "DV-G19")
    for at in dict.fromkeys(figure.at for figure in state.party(seat)):
        expose(state, seat, at)


def _wake(play: Venture, hero: Figure, seat: int) -> None:
    """DV-G15, DV-G28."""
    state = play.state
    state.turn.truce = True
    hero.unconscious, hero.health = False, ceil(hero.max_health / 2)
    for figure in state.party(seat):
        if figure.at != CROSSROADS:
            go(play, [figure], CROSSROADS, "DV-G28", "rifted")
    text = f"{subject(play.content, hero.name)} wakes at the {CROSSROADS}, with {hero.health} health."
    play.tell(Event("woke", "DV-G15", text, hero.name, CROSSROADS))


def draw_step(play: Venture) -> Flow:
    """DV-G07."""
    state, player = play.state, play.state.active
    decks = [deck for deck in HAND_DECKS if can_draw(state, deck)] if state.turn.draws else []
    if not decks:
        state.turn.draws, state.phase = 0, "actions"
        return
    deck = min(decks, key=lambda deck: _plenty(play.content, player, deck))
    if len(decks) > 1:
        moves = {Move(player.seat, verbs.DRAW, each): each for each in decks}
        question = one_of(
            list(moves),
            topic="draw",
            prompt=f"Draw {counted(state.turn.draws, 'card')}, from any of the decks.",
            refusal=Refusal("DV-G07", "First draw from the location, item or character deck."),
            suggested=Move(player.seat, verbs.DRAW, deck),
        )
        deck = moves[(yield with_asides(state, question))]
    state.turn.draws -= 1
    draw_to_hand(play, player, deck, "DV-G07")


def _plenty(content: Content, player: Player, deck: DeckName) -> float:
    """Suggestions keep a hand in the proportions that it was dealt in. They go by the backs alone."""
    return len(player.hand[deck]) / max(1, content.numbers.first_hand.get(deck, 0))


def _refuse_verb(actor: Actor, move: Move) -> Refusal:
    return Refusal("DV-01", "That is not one of the actions.")


@cache
def _worth_listing(has_ap: bool, has_company: bool, has_resources: bool, has_isle: bool) -> list[str]:
    return [
        verb
        for verb in ACTIONS
        if (has_ap or verb in _MAY_BE_FREE)
        and (has_company or verb not in _NEED_COMPANY)
        and (has_resources or verb not in _NEED_RESOURCES)
        and (has_isle or verb != verbs.SAIL)
    ]


def action_step(play: Venture) -> Flow:
    """DV-02."""
    state = play.state
    if state.turn.fled:
        state.turn.ap, state.phase = 0, "quests"
        return
    actor = Actor(play)
    end_turn = actor.move(verbs.END_TURN)

    def question() -> Decision:
        ap = state.turn.ap
        prompt = f"{ap} AP left. Act, or end the turn." if ap else "No AP left. End the turn."
        listed = _worth_listing(ap > 0, any(actor.company.values()), actor.has_resources(), bool(state.isle))
        offer = offer_actions(ACTIONS, actor, end_turn, _refuse_verb, listed)
        decision = Decision(actor.seat, "action", prompt, "DV-02", offer, suggested=None if ap else end_turn)
        return with_asides(state, decision)

    move = yield from ask_privately(question)
    if move == end_turn:
        state.turn.ap, state.phase = 0, "quests"
    else:
        yield from ACTIONS[move.verb].perform(actor, move)


def quest_step(play: Venture) -> None:
    quests.quest_points(play, play.state.active)
    play.state.phase = "discard"


def discard_step(play: Venture) -> Flow:
    """DV-G07."""
    content, state, player = play.content, play.state, play.state.active
    limit = content.numbers.hand_limit
    if len(player.cards) <= limit:
        _end_turn(play)
        return

    def question() -> Decision:
        cards = player.hand[max(HAND_DECKS, key=lambda deck: _plenty(content, player, deck))]
        least = min(cards, key=lambda card: content.item_of[card].worth if card in content.item_of else 0)
        decision = one_of(
            [Move(player.seat, verbs.DISCARD, card) for card in player.cards],
            topic="hand-limit",
            prompt=f"You may keep {limit} cards. Discard {len(player.cards) - limit}.",
            refusal=Refusal("DV-G07", "First discard a card from your hand.", secret=True),
            suggested=Move(player.seat, verbs.DISCARD, least),
        )
        return with_asides(state, decision)

    card = (yield from ask_privately(question)).piece
    take_from_hand(play, player, card)
    discard(play, card)
    text = f"{subject(content, player.hero)} discards {called(content, card)}."
    play.tell(Event("discarded", "DV-G07", text, card, player.hero))


def _end_turn(play: Venture) -> None:
    state = play.state
    timers.end_turn(play)
    play.tell(Event("turn-ended", "DV-01", "", state.active.hero))
    following = (state.turn.seat + 1) % len(state.players)
    if following == state.first:
        state.turn, state.phase = Turn(state.turn.seat), "growth"
    else:
        state.turn, state.phase = Turn(following), "turn-start"
