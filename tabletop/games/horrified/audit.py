"""Whether a state could have come from play. A save that fails this is damaged."""

from collections.abc import Iterator

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.setup import perks_for
from tabletop.games.horrified.state import State
from tabletop.rules.audit import differences, first_found, strangers
from tabletop.rules.content import copies


def audit(state: State, content: Content) -> list[str]:
    return first_found(_strangers(state, content), _miscounts(state, content))


def _strangers(state: State, content: Content) -> Iterator[str]:
    heroes = [hero.name for hero in state.heroes]
    seats = list(range(len(set(heroes))))
    if [hero.seat for hero in state.heroes] != seats or state.active not in seats:
        yield "the seats do not match the heroes"
    elif state.phase == "hero" and state.active_hero.space is None:
        yield "the active hero is not on the board"
    marks = [monster.mark for monster in content.monsters.values()]
    yield from strangers(
        ("hero", heroes, content.badges),
        ("villager", [*state.villagers, *state.rescued, *state.fallen], content.villagers),
        ("monster", [*state.line_up, state.frenzy], content.monsters),
        ("monster", state.tasks, state.line_up),
        ("monster", state.monsters, content.figures),
        ("mark", [mark for hero in state.heroes for mark in hero.marks], marks),
    )
    standing = [(hero.name, hero.space) for hero in state.heroes if hero.space is not None]
    for piece, space in (*standing, *state.villagers.items(), *state.monsters.items()):
        if space not in content.paths_of(piece):
            yield f"{piece} cannot stand at {space!r}"
    for name, task in state.tasks.items():
        monster = content.monsters.get(name)
        if monster and not (isinstance(task, monster.task_type) and monster.is_possible(task)):
            yield f"the mat of {name} is impossible"


def _miscounts(state: State, content: Content) -> Iterator[str]:
    monsters = [content.monsters[name] for name in state.tasks]
    if set(state.monsters) != {figure.name for monster in monsters for figure in monster.figures}:
        yield "the monsters on the board do not match their mats"
    if monsters and state.frenzy not in state.tasks:
        yield "a defeated monster has the frenzy marker"
    if state.terror > content.numbers.terror_limit:
        yield "terror is past the end of its track"
    in_box = [content.perks[name] for name in copies(content.perks.values())]
    extra_actions = sum(perk.amount for perk in in_box if perk.effect == "actions")
    if state.actions > max(badge.actions for badge in content.badges.values()) + extra_actions:
        yield "the active hero has too many actions"
    if state.dawns > sum(perk.effect == "dawn" for perk in in_box):
        yield "too many monster phases are cancelled"
    held = [item for hero in state.heroes for item in hero.items]
    kept = [item for monster in monsters for item in monster.kept_items(state.tasks[monster.name])]
    given = [item for monster in monsters for item in monster.gifts(state.tasks[monster.name])]
    yield from (f"no hero holds the {item}" for item in given if item not in held)
    items = [*state.bag, *state.lying, *state.item_discards, *held, *kept]
    yield from differences(items, [*copies(content.items.values()), *given])
    perks = [*state.perk_deck, *state.perk_discards, *(perk for hero in state.heroes for perk in hero.perks)]
    yield from differences(perks, perks_for(content, len(state.heroes)))
    yield from differences([*state.monster_deck, *state.monster_discards], copies(content.cards.values()))
    villagers = [*state.villagers, *state.rescued, *state.fallen]
    yield from differences(villagers, set(villagers))
