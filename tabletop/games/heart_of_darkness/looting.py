"""Looting, and the creature that it lures."""

from collections.abc import Collection

from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.actor import Actor, only_if
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.creatures import are_alike, next_step, take_step
from tabletop.games.heart_of_darkness.curses import feel, note_deed
from tabletop.games.heart_of_darkness.goals import check_victory
from tabletop.games.heart_of_darkness.hands import discard_one, discard_question, discard_unseen, draw_loot
from tabletop.games.heart_of_darkness.state import Island, Player
from tabletop.games.heart_of_darkness.stats import bonus, the
from tabletop.games.heart_of_darkness.tide import is_flooded
from tabletop.rules.actions import Action
from tabletop.rules.decision import Asking, Flow, ask_privately, choose
from tabletop.rules.decks import transfer
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import capital


def loot_yield(content: Content, state: Island, player: Player, location: str) -> int:
    """The cards that a loot there would give (HD-89, HD-W03)."""
    place = content.locations[location]
    if location not in content.places.loot or is_flooded(content, state, location):
        return 0
    usual = content.numbers.low_tide_cards if place.tidal else 1
    return usual + (bonus(content, state, player, "flotsam") if place.western else 0)


def nearest_creatures(content: Content, state: Island, location: str, but: Collection[str] = ()) -> list[str]:
    """Those of which a loot there lures one (HD-91)."""
    others = {creature: at for creature, at in sorted(state.creatures.items()) if creature not in but}
    nearest = content.paths(state.western).closest(location, list(others.values()))
    return [creature for creature, at in others.items() if at in nearest]


def _check(actor: Actor, move: Move) -> Refusal | None:
    if actor.here not in actor.content.places.loot:
        return Refusal("HD-89", f"There is nothing to loot at {the(actor.here)}.")
    if is_flooded(actor.content, actor.state, actor.here):
        return Refusal("HD-W03", f"{capital(the(actor.here))} is under water until the tide goes out.")
    return actor.check_clear() or actor.check_once_here(verbs.LOOT)


def _loot(actor: Actor, move: Move) -> Flow:
    play, player = actor.play, actor.player
    spare, lures = actor.bonus("loot_choice"), 0 if actor.bonus("quiet") else 1 + actor.bonus("lure")
    actor.use_up_preparations("loot_choice", "quiet")
    actor.use_here(verbs.LOOT)
    actor.turn.looted = True
    actor.tell("looted", "HD-89", f"loots {the(actor.here)}")
    yield from _draw(actor, loot_yield(actor.content, actor.state, player, actor.here), spare)
    note_deed(play, player, "loot")
    feel(play, player, "greed")
    for _ in range(min(actor.bonus("greed"), len(player.cards))):
        yield from discard_one(play, player, "greed", "Greed takes its share. Discard a loot card.", "HD-G11")
    lured: list[str] = []
    while len(lured) < lures and (creature := (yield from _choose_lured(actor, lured))):
        lured.append(creature)
        play.tell(Event("lured", "HD-91", f"{capital(the(creature))} hears it.", creature, actor.here))
        take_step(play, creature, next_step(actor.content, actor.state, creature, lured_to=actor.here))
        check_victory(actor.content, actor.state)  # HD-G23: a death may leave only those at the Harbor


def _draw(actor: Actor, count: int, spare: int) -> Flow:
    play, state, player = actor.play, actor.state, actor.player
    draw_loot(play, player, count + spare, state.drawn if spare else player.cards, "HD-89")
    prompt = "Discard one of the cards that you drew."
    while len(state.drawn) > count:
        move = yield from ask_privately(
            lambda: discard_question(play, player, state.drawn, "loot-choice", prompt, "HD-G07")
        )
        discard_unseen(play, player, move.piece, state.drawn, "HD-G07")
    if state.drawn:
        transfer(state.drawn, state.drawn, player.cards)
        play.tell(Event("kept", "HD-G07", "", "", player.protagonist))


def _choose_lured(actor: Actor, lured: list[str]) -> Asking[str]:
    """HD-92, HD-G15, HD-G34."""
    creatures = nearest_creatures(actor.content, actor.state, actor.here, but=lured)
    if not creatures or are_alike(actor.content, actor.state, creatures):
        return creatures[0] if creatures else ""
    moves = [actor.move(verbs.LURE, creature, actor.here) for creature in creatures]
    move = yield from choose(
        moves,
        topic="lure",
        prompt=f"Choose which of the nearest creatures steps toward {the(actor.here)}.",
        refusal=Refusal("HD-92", "Only one of the nearest creatures is lured."),
        suggested=moves[0],
    )
    return move.piece


LOOT = Action[Actor](
    only_if(verbs.LOOT, lambda actor: actor.here in actor.content.places.loot), _check, _loot
)
