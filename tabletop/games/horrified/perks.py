"""What each perk does (HO-18)."""

from collections.abc import Callable, Iterable

from tabletop.games.horrified.content import Perk, SpaceId
from tabletop.games.horrified.sharing import check_pass, holder_and_item, pass_item, passes
from tabletop.games.horrified.state import Hero, Night
from tabletop.games.horrified.steering import ask_or_finish, steer
from tabletop.games.horrified.supply import bring_out_items
from tabletop.games.horrified.walking import jump
from tabletop.rules.decision import Flow, no_questions
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal


def check_perk(night: Night, move: Move) -> Refusal | None:
    """HO-G22: a perk that could do nothing at all is not thrown away."""
    state, hero = night.state, night.state.heroes[move.seat]
    if move.piece not in hero.perks:
        return Refusal("HO-18", f"The {hero.name} does not hold that perk.")
    effect = night.content.perks[move.piece].effect
    if effect == "deliver" and not _can_deliver(state.heroes_on_board()):
        return Refusal("HO-G22", "That needs two heroes on the board, one of them with an item.")
    if effect == "overstock" and not (state.bag or state.item_discards):
        return Refusal("HO-G22", "There are no items left to come out.")
    if effect == "gather" and len({hero.space for hero in state.heroes if hero.space}) < 2:
        return Refusal("HO-G22", "Every hero on the board is in one space already.")
    return None


def _can_deliver(heroes: list[Hero]) -> bool:
    return len(heroes) > 1 and any(hero.items for hero in heroes)


def play_perk(night: Night, move: Move) -> Flow:
    state, hero, perk = night.state, night.state.heroes[move.seat], night.content.perks[move.piece]
    state.sharing = False
    transfer([perk.name], hero.perks, state.perk_discards)
    night.tell(Event("played", "HO-18", f"The {hero.name} plays {perk.name}.", perk.name, hero.name))
    yield from _EFFECTS[perk.effect](night, move.seat, perk)


def _dawn(night: Night, seat: int, perk: Perk) -> Flow:
    night.state.dawns += 1
    bring_out_items(night, perk.amount)
    return no_questions()


def _actions(night: Night, seat: int, perk: Perk) -> Flow:
    night.state.actions += perk.amount
    return no_questions()


def _overstock(night: Night, seat: int, perk: Perk) -> Flow:
    bring_out_items(night, perk.amount * len(night.state.heroes))
    return no_questions()


def _heroes(night: Night) -> list[str]:
    return [hero.name for hero in night.state.heroes_on_board()]


def _rush(night: Night, seat: int, perk: Perk) -> Flow:
    yield from _steer(night, seat, perk, dict.fromkeys(_heroes(night), perk.amount))


def _taxi(night: Night, seat: int, perk: Perk) -> Flow:
    yield from _steer(night, seat, perk, dict.fromkeys(_heroes(night)))


def _hurry(night: Night, seat: int, perk: Perk) -> Flow:
    yield from _walk_each(night, seat, perk, _heroes(night))


def _repel(night: Night, seat: int, perk: Perk) -> Flow:
    yield from _walk_each(night, seat, perk, night.state.monsters)


def _drive(night: Night, seat: int, perk: Perk) -> Flow:
    """Putting the named monster anywhere covers walking it, so one choice does for both (HO-G19)."""
    named = night.content.monster_of
    steps = {name: None if named[name].name == perk.monster else perk.amount for name in night.state.monsters}
    yield from _steer(night, seat, perk, steps)


def _steer(night: Night, seat: int, perk: Perk, steps: dict[str, int | None]) -> Flow:
    yield from steer(night, seat, steps, topic=perk.effect, prompt=f"{perk.name}: {perk.text}", rule="HO-82")


def _walk_each(night: Night, seat: int, perk: Perk, pieces: Iterable[str]) -> Flow:
    waiting = list(pieces)
    while steps := {piece: perk.amount for piece in waiting if night.state.space_of(piece)}:
        prompt = f"{perk.name}: {perk.text}"
        moved = yield from steer(night, seat, steps, topic=perk.effect, prompt=prompt, rule="HO-82")
        if moved is None:
            return
        waiting.remove(moved)


def _deliver(night: Night, seat: int, perk: Perk) -> Flow:
    state = night.state
    pair: tuple[str, str] | None = None

    def check(move: Move) -> Refusal | None:
        if pair and (holder_and_item(move.piece)[0], move.target) != pair:
            return Refusal("HO-82", f"This delivery goes from the {pair[0]} to the {pair[1]}.")
        return check_pass(state, move, "HO-82")

    while move := (
        yield from ask_or_finish(
            seat, list(passes(seat, "deliver", state.heroes_on_board())), check,
            topic=perk.effect, prompt=f"{perk.name}: {perk.text}", rule="HO-82",
        )
    ):  # fmt: skip
        pair = holder_and_item(move.piece)[0], move.target
        pass_item(night, move, "HO-82")


def _gather(night: Night, seat: int, perk: Perk) -> Flow:
    state = night.state
    spaces = list(dict.fromkeys(hero.space for hero in state.heroes if hero.space))

    def check(move: Move) -> Refusal | None:
        if move.piece not in _heroes(night):
            return Refusal("HO-82", "Only heroes on the board can gather.")
        if move.target not in spaces:
            return Refusal("HO-82", "The heroes gather in one space, where a hero already is.")
        if move.target == state.space_of(move.piece):
            return Refusal("HO-82", f"The {move.piece} is at the {move.target} already.")
        return None

    moves = [Move(seat, "send", hero, space) for hero in _heroes(night) for space in spaces]
    prompt = f"{perk.name}: {perk.text}"
    while move := (
        yield from ask_or_finish(seat, moves, check, topic=perk.effect, prompt=prompt, rule="HO-82")
    ):
        spaces = [SpaceId(move.target)]
        jump(night, move.piece, spaces[0], "HO-82")


_EFFECTS: dict[str, Callable[[Night, int, Perk], Flow]] = {
    "dawn": _dawn,
    "actions": _actions,
    "overstock": _overstock,
    "rush": _rush,
    "taxi": _taxi,
    "hurry": _hurry,
    "repel": _repel,
    "deliver": _deliver,
    "gather": _gather,
    "drive": _drive,
}
