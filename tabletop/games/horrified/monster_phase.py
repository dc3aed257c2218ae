"""The monsters' half of a turn: a card's items, event and strikes."""

from tabletop.games.horrified.content import FRENZY, MonsterCard
from tabletop.games.horrified.ending import lose, pass_frenzy
from tabletop.games.horrified.hero_phase import begin_turn
from tabletop.games.horrified.state import Night
from tabletop.games.horrified.strikes import strike
from tabletop.games.horrified.supply import bring_out_items
from tabletop.games.horrified.walking import walk_toward
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.words import capital

TOWN_EVENTS = ("villager", "on-the-move")


def monster_phase(night: Night) -> Flow:
    state = night.state
    if state.dawns:
        state.dawns -= 1
        night.tell(Event("dawn", "HO-G09", "Dawn breaks, and the monsters keep still."))
    else:
        yield from _resolve_card(night)
    begin_turn(night, (state.active + 1) % len(state.heroes))


def _resolve_card(night: Night) -> Flow:
    """HO-28, HO-52."""
    state, content = night.state, night.content
    if not state.monster_deck:
        lose(night, "HO-52", "The monster deck ran out, and so did the town's time.")
    card = content.cards[night.draw(state.monster_deck, "a monster card")]
    state.monster_discards.append(card.name)
    night.tell(Event("drew", "HO-28", f"Monster card: {card.name}.", card.name))
    bring_out_items(night, card.items)
    yield from _event(night, card)
    for symbol in card.strikes:
        figure = content.monsters[state.frenzy].figures[0].name if symbol == FRENZY else symbol
        if figure in state.monsters:  # HO-33
            yield from strike(night, figure, card, frenzied=symbol == FRENZY)


def _event(night: Night, card: MonsterCard) -> Flow:
    state, content = night.state, night.content
    if card.monster and card.monster not in state.tasks:
        title = capital(content.monsters[card.monster].title)
        night.tell(Event("skipped", "HO-32", f"{title} cannot act here, so the event is skipped."))
    elif card.monster:
        night.tell(Event("event", "HO-28", card.text, card.monster))
        yield from content.monsters[card.monster].event(night, card)
    elif card.villager:
        villager = content.villagers[card.villager]
        state.villagers[villager.name] = villager.enters
        text = f"{card.text[:-1]}, bound for the {villager.safe}."
        night.tell(Event("entered", "HO-31", text, villager.name, villager.enters))
    else:
        night.tell(Event("event", "HO-28", card.text))
        pass_frenzy(night)
        for name in sorted(state.villagers):
            yield from walk_toward(
                night, name, [content.villagers[name].safe], card.steps, "HO-82", "hurries"
            )
