"""The Actions phase: who goes next, and that player's turn, one action to a flow."""

from tabletop.games.heart_of_darkness import combat, errands, looting, playing, quests, trading, travel
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor
from tabletop.games.heart_of_darkness.asides import offer_asides
from tabletop.games.heart_of_darkness.content import Deed
from tabletop.games.heart_of_darkness.curses import count_actions, note_deed
from tabletop.games.heart_of_darkness.hands import discard_one, discard_question, discard_unseen
from tabletop.games.heart_of_darkness.rounds import begin_advance, begin_round
from tabletop.games.heart_of_darkness.seats import change_announced_seats, replace_protagonist
from tabletop.games.heart_of_darkness.silence import hush
from tabletop.games.heart_of_darkness.state import Ordeal, Player, Turn
from tabletop.games.heart_of_darkness.stats import hand_limit, subject
from tabletop.rules.actions import Action, offer_actions
from tabletop.rules.decision import Decision, Flow, ask_privately, one_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted

ACTIONS: dict[str, Action[Actor]] = {
    verbs.MOVE: travel.MOVE,
    verbs.TUNNEL: travel.TUNNEL,
    verbs.TRADE: trading.TRADE,
    verbs.FIGHT: combat.FIGHT,
    verbs.LOOT: looting.LOOT,
    verbs.REPAIR: errands.REPAIR,
    verbs.SET_TRAP: errands.SET_TRAP,
    verbs.RECOVER: errands.RECOVER,
    verbs.HAIL: errands.HAIL,
    verbs.PLAY: playing.PLAY,
    verbs.BUILD: playing.BUILD,
    verbs.INVOKE: playing.INVOKE,
    verbs.COMPLETE: quests.COMPLETE,
    verbs.PAY: quests.PAY,
    verbs.WORK: quests.WORK,
    verbs.DISCARD: errands.DISCARD,
}


def setup_step(play: Ordeal) -> Flow:
    if player := next((each for each in play.state.players if each.owes_discard), None):
        yield from _finish_first_hand(play, player)
    else:
        begin_round(play)


def _finish_first_hand(play: Ordeal, player: Player) -> Flow:
    def question() -> Decision:
        prompt = "Discard one card from your starting hand."
        decision = discard_question(play, player, player.cards, "first-hand", prompt, "HD-15")
        decision.aside_offer = offer_asides(play)
        return decision

    move = yield from ask_privately(question)
    player.owes_discard = False
    discard_unseen(play, player, move.piece, player.cards, "HD-15")


def actions_step(play: Ordeal) -> Flow:
    state = play.state
    if state.turn is None:
        if state.waiting:
            yield from _pick_next(play)
        else:
            begin_advance(play)
        return
    player = state.players[state.turn.seat]
    if not player.protagonist:
        _close_turn(play, player)
    elif player.owes_discard:
        yield from _finish_first_hand(play, player)
    elif state.trade:
        yield from trading.trade_step(play, state.trade)
    else:
        yield from _take_action(Actor(play, state, play.content, player, state.turn, player.location))


def _pick_next(play: Ordeal) -> Flow:
    """HD-36 to HD-38, HD-G24. Signals are asides, and the first seat that is taken says when they stand."""
    state = play.state
    waiting = state.waiting
    if len(waiting) > 1:
        settle = Move(state.seated[0].seat, verbs.NEXT_TURN)
        refusal = Refusal("HD-37", "First settle who goes next.")
        decision = one_of(
            [settle], topic="order", prompt="Settle who goes next.", refusal=refusal, suggested=settle
        )
        decision.aside_offer = offer_asides(play)
        yield decision
    keen = [player for player in waiting if player.signal == verbs.NEXT]
    pool = keen or [player for player in waiting if player.signal != verbs.NOT_NEXT] or waiting
    _begin_turn(play, pool[0] if len(pool) == 1 else play.chance("lots were drawn").choice(pool))


def _begin_turn(play: Ordeal, player: Player) -> None:
    state = play.state
    for each in state.players:
        each.signal = ""
    player.has_played = True
    player.last_turn = 1 + max(each.last_turn for each in state.players)
    if not player.protagonist:
        replace_protagonist(play, player)
    state.turn = Turn(player.seat)
    count_actions(play, player)
    play.tell(Event("turn", "HD-36", f"{subject(play.content, player)}'s turn.", player.protagonist))


def _refuse_verb(actor: Actor, move: Move) -> Refusal:
    return Refusal("HD-41", "That is not one of the actions.")


def _take_action(actor: Actor) -> Flow:
    """HD-39 to HD-42."""

    def question() -> Decision:
        if left := actor.turn.actions_left:
            prompt = f"{counted(left, 'action')} left. Act, or end the turn."
        else:
            prompt = "No actions left. Take free actions, or end the turn."
        offer = offer_actions(ACTIONS, actor, actor.move(verbs.END_TURN), _refuse_verb)
        return Decision(actor.player.seat, "action", prompt, "HD-39", offer, offer_asides(actor.play))

    move = yield from ask_privately(question)
    if move.verb == verbs.END_TURN:
        yield from _end_turn(actor)
        return
    if move.verb != verbs.TRADE:  # which is an action only once the other agrees
        hush(actor.play)
    yield from ACTIONS[move.verb].perform(actor, move)


def _end_turn(actor: Actor) -> Flow:
    """HD-87, HD-G32."""
    play, player, turn = actor.play, actor.player, actor.turn
    deeds: dict[Deed, bool] = {
        "end": True,
        "end-unmoved": not turn.moved,
        "end-unlooted": not turn.looted,
        "end-together": len(actor.state.players_at(actor.here)) > 1,
    }
    for deed, is_done in deeds.items():
        if is_done:
            note_deed(play, player, deed)
    limit = hand_limit(actor.content, actor.state, player)
    while player.hand_size > limit and player.cards:
        prompt = f"You may keep {limit} cards. Discard {player.hand_size - limit}."
        yield from discard_one(play, player, "hand-limit", prompt, "HD-87")
    _close_turn(play, player)


def _close_turn(play: Ordeal, player: Player) -> None:
    play.state.turn = None
    play.tell(Event("turn-ended", "HD-36", "", player.protagonist))
    change_announced_seats(play)
