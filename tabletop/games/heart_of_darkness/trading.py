"""Talk and trade: a proposal, and then offers back and forth until both agree or one declines."""

from bisect import insort
from collections import Counter
from collections.abc import Iterator

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor
from tabletop.games.heart_of_darkness.asides import offer_asides
from tabletop.games.heart_of_darkness.secrets import forget_hand
from tabletop.games.heart_of_darkness.silence import hush
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Player, Trade
from tabletop.games.heart_of_darkness.stats import bonus, called, subject, the
from tabletop.rules.actions import Action
from tabletop.rules.decision import Decision, Flow, Offer, ask_privately
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

_MUTE = Refusal("HD-G11", "A curse keeps you from talking and trading.", secret=True)


def _partners(actor: Actor) -> dict[str, Player]:
    return {each.protagonist: each for each in actor.state.players_at(actor.here) if each is not actor.player}


def _proposals(actor: Actor) -> Iterator[Move]:
    for other in actor.state.players:
        if other.location == actor.here and other is not actor.player:
            yield actor.move(verbs.TRADE, actor.player.protagonist, other.protagonist)


def _check_proposal(actor: Actor, move: Move) -> Refusal | None:
    partners = _partners(actor)
    if not partners or (move.target and move.target not in partners):
        return Refusal("HD-49", f"You can talk and trade only with another protagonist at {the(actor.here)}.")
    asked = [partners[move.target]] if move.target else partners.values()
    if all(partner.seat in actor.turn.declined for partner in asked):
        return Refusal("HD-G32", "A proposal that was declined is not repeated in the same turn.")
    return actor.check_actions(free="free_trades") or (_MUTE if actor.bonus("mute") else None)


def _propose(actor: Actor, move: Move) -> Flow:
    """HD-49, HD-G32."""
    play, state, partner = actor.play, actor.state, _partners(actor)[move.target]
    name = called(actor.content, partner)

    def question() -> Decision:
        is_mute = bonus(actor.content, state, partner, "mute")
        answers = [Move(partner.seat, verb) for verb in (verbs.AGREE, verbs.DECLINE)]

        def check(move: Move) -> Refusal | None:
            if move not in answers:
                return Refusal("HD-G32", "Agree to talk, or decline.")
            is_barred = is_mute and move.verb == verbs.AGREE
            return Refusal("HD-G32", _MUTE.reason, secret=True) if is_barred else None

        prompt = f"{actor.who} wants to talk and trade with {name}."
        offer = Offer(lambda: answers, check)
        return Decision(partner.seat, "proposal", prompt, "HD-G32", offer, suggested=answers[bool(is_mute)])

    answer = yield from ask_privately(question)
    if state.is_silent:
        play.reveal("a proposal was answered")
    if answer.verb == verbs.DECLINE:
        actor.turn.declined.append(partner.seat)
        actor.tell("declined", "HD-G32", f"gets no answer from {name}", move.target)
        return
    hush(play)
    actor.spend(free="free_trades")
    state.trade = Trade((actor.player.seat, partner.seat), actor.player.seat, ([], []))
    actor.tell("trade-opened", "HD-49", f"talks with {name}", move.target)


def goods(player: Player) -> list[str]:
    """HD-50 to HD-52, HD-G21."""
    return player.cards + [verbs.A_TRAP] * player.traps


def holdings(state: Island, trade: Trade, side: int) -> Counter[str]:
    """What `trade.seats[side]` would hold if both agreed now."""
    held = Counter(goods(state.players[trade.seats[side]]))
    return held - Counter(trade.passing[side]) + Counter(trade.passing[1 - side])


def trade_step(play: Ordeal, trade: Trade) -> Flow:
    state = play.state
    move = yield from ask_privately(lambda: _trade_question(play, trade))
    player = state.players[move.seat]
    if move.verb == verbs.GIVE:
        _give(play, trade, move)
    elif move.verb == verbs.AGREE and not trade.agreed:
        trade.agreed, trade.deciding = True, trade.seats[1 - trade.seats.index(move.seat)]
        play.tell(
            Event("agreed", "HD-G21", f"{subject(play.content, player)} makes an offer.", player.protagonist)
        )
    else:
        _close(play, trade, exchange=move.verb == verbs.AGREE)


def _trade_question(play: Ordeal, trade: Trade) -> Decision:
    state, seat = play.state, trade.deciding
    names = [state.players[each].protagonist for each in trade.seats]
    # What can go to each of the two is what the other would hold.
    available = {names[1 - side]: holdings(state, trade, side) for side in (0, 1)}

    def candidates() -> Iterator[Move]:
        for name, things in available.items():
            yield from (Move(seat, verbs.GIVE, thing, name) for thing in sorted(things))
        yield from (Move(seat, verbs.AGREE), Move(seat, verbs.DECLINE))

    def check(move: Move) -> Refusal | None:
        if move.verb in (verbs.AGREE, verbs.DECLINE):
            return None
        if move.verb == verbs.GIVE and move.piece in available.get(move.target, ()):
            return None
        if play.content.kind_of_card(move.piece) == "personal":
            return Refusal("HD-51", "A personal item can never be traded.")
        return Refusal("HD-G21", "Only loot cards in hand and carried traps pass between the two who trade.")

    prompt = (
        "Agree to the offer, change it, or decline." if trade.agreed else "Pass cards and traps, then agree."
    )
    offer, agree = Offer(candidates, check), Move(seat, verbs.AGREE)
    return Decision(seat, "trade", prompt, "HD-50", offer, offer_asides(play), suggested=agree)


def _give(play: Ordeal, trade: Trade, move: Move) -> None:
    state = play.state
    taker = [state.players[seat].protagonist for seat in trade.seats].index(move.target)
    if move.piece in trade.passing[taker]:
        trade.passing[taker].remove(move.piece)
    else:
        insort(trade.passing[1 - taker], move.piece)
    trade.agreed = False
    play.tell(
        Event(
            "offered", "HD-50", "", move.piece, move.target, seen_by=trade.seats if state.is_silent else None
        )
    )


def _close(play: Ordeal, trade: Trade, *, exchange: bool) -> None:
    state = play.state
    first, second = (state.players[seat] for seat in trade.seats)
    for player in (first, second):
        forget_hand(state, player, player.cards)
    if exchange:
        if state.is_silent:
            play.reveal("the others saw how many cards changed hands")
        _hand_over(trade.passing[0], first, second)
        _hand_over(trade.passing[1], second, first)
    for player, other in ((first, second), (second, first)):
        player.memory.hands[other.seat] = sorted(other.cards + other.curses)
    state.trade = None
    both = f"{subject(play.content, first)} and {called(play.content, second)}"
    text = f"{both} {'come to terms' if exchange else 'trade nothing'}."
    play.tell(Event("trade-closed", "HD-G21", text, first.protagonist, second.protagonist))


def _hand_over(things: list[str], giver: Player, taker: Player) -> None:
    traps = things.count(verbs.A_TRAP)
    giver.traps -= traps
    taker.traps += traps
    transfer([thing for thing in things if thing != verbs.A_TRAP], giver.cards, taker.cards)


TRADE = Action(_proposals, _check_proposal, _propose)
