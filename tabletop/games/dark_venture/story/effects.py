"""Carrying out the typed effects of a scene."""

from typing import assert_never

from tabletop.games.dark_venture.cards import dig, draw, fetch, shuffle_back
from tabletop.games.dark_venture.content import STATS
from tabletop.games.dark_venture.figures import enlist, go, place
from tabletop.games.dark_venture.fortunes import change, heal, hurt, score
from tabletop.games.dark_venture.inventory import gain, put_down
from tabletop.games.dark_venture.names import called
from tabletop.games.dark_venture.quests import deal_quest
from tabletop.games.dark_venture.stats import own_attribute
from tabletop.games.dark_venture.story import content as data
from tabletop.games.dark_venture.story.deeds import DEEDS
from tabletop.games.dark_venture.story.menus import paid_flag
from tabletop.games.dark_venture.story.placing import lay_anywhere
from tabletop.games.dark_venture.story.reader import Scene
from tabletop.rules.decision import Flow


def carry_out(scene: Scene, effect: data.Effect) -> Flow:
    play, state, actor, rule = scene.play, scene.state, scene.actor, scene.rule
    match effect:
        case data.Score():
            _score(scene, effect.qp)
        case data.Hurt():
            # DV-X15: armour is no help.
            hurt(play, actor, scene.roll(actor, effect.dice, "for damage"), rule, floor=int(effect.spare))
        case data.Heal():
            heal(play, actor, scene.roll(actor, effect.dice, "to heal"), rule)
        case data.Change():
            yield from _change(scene, effect)
        case data.Item(kind=kind):
            item = (
                dig(play, "items", lambda card: scene.content.is_a(card, kind))
                if kind
                else draw(play, "items")
            )
            yield from _find(scene, item, effect.loose)
        case data.Treasure():
            yield from _treasure(scene, effect)
        case data.Resources():
            for _ in range(effect.count):
                yield from _find(scene, draw(play, "resources"))
        case data.Summon():
            _summon(scene, effect)
        case data.Follower():
            yield from _follower(scene)
        case data.Quest():
            deal_quest(play, state.players[scene.seat], "heroic", rule)
        case data.Actions():
            if state.is_turn_of(scene.seat):
                state.turn.ap += effect.ap
                scene.tell(f"The turn has {effect.ap} more AP.")
        case data.Travel():
            yield from _travel(scene, effect)
        case data.Chart():
            if location := draw(play, "locations"):
                scene.story.hold("locations", location)
                yield from lay_anywhere(scene, location)
        case data.Restock():
            state.searched = []
            scene.tell("Every location can be searched again.")
        case data.Mark():
            scene.story.mark(effect.flag)
        case data.Unique():
            yield from DEEDS[effect.name](scene) or ()
        case _:
            assert_never(effect)


def _score(scene: Scene, qp: int) -> None:
    location = scene.content.locations[scene.content.story.pages[scene.heading].place]
    if location.scene:
        scene.story.mark(paid_flag(location.name))
    score(scene.play, scene.seat, qp, scene.rule)


def _change(scene: Scene, effect: data.Change) -> Flow:
    options = [effect.attribute] if effect.attribute else STATS
    best = max(options, key=lambda stat: own_attribute(scene.content, scene.actor, stat) * effect.by)
    name = yield from scene.pick(options, "story-option", f"Which attribute changes by {effect.by:+}?", best)
    change(scene.play, scene.actor, next(stat for stat in STATS if stat == name), effect.by, scene.rule)


def _find(scene: Scene, item: str | None, loose: bool = False) -> Flow:
    """DV-X28: a card that is not to be had is skipped."""
    if item and loose:
        put_down(scene.play, item, scene.actor.at, scene.rule)
    elif item:
        yield from gain(scene.play, scene.actor, item, scene.rule)


def _treasure(scene: Scene, effect: data.Treasure) -> Flow:
    play, story = scene.play, scene.story
    found = [item for kind in effect.among if (item := fetch(play, "items", kind, effect.discards))]
    if not found:
        return
    for item in found:
        story.hold("items", item)
    if effect.at_random:
        kept = play.chance("an item was picked at random").choice(found)
    else:
        kept = yield from scene.pick(found, "story-card", "Which item do you keep?")
    for item in found:
        story.release("items", item)
        if item != kept:
            shuffle_back(play, item)
    yield from _find(scene, kept, effect.loose)


def _summon(scene: Scene, effect: data.Summon) -> None:
    play, labels = scene.play, scene.content.labels
    for _ in range(effect.count):
        if effect.card:
            card = fetch(play, "characters", effect.card, hands=effect.hands)
        else:
            card = dig(play, "characters", lambda card: {"enemy", effect.faction} <= labels[card])
        if card:
            npc = place(play, card, scene.actor.at, scene.rule, "game" if effect.aggressive else "")
            npc.prey = scene.actor.name if effect.hunts else ""
    if effect.hunts:
        # The actor may have fled here in the turn of another player who is here too.
        scene.state.threats.sort(key=lambda threat: threat.seat != scene.seat)


def _follower(scene: Scene) -> Flow:
    content, player = scene.content, scene.state.players[scene.seat]
    if card := dig(scene.play, "characters", lambda card: content.is_a(card, "follower")):
        npc = place(scene.play, card, scene.actor.at, scene.rule)
        options = [each for each in (player.follower, card) if each]
        if (yield from scene.pick(options, "story-card", "Who is your follower now?")) == card:
            enlist(scene.play, scene.seat, npc, scene.rule)


def _travel(scene: Scene, effect: data.Travel) -> Flow:
    within_reach = scene.other_places() + ([scene.actor.at] if effect.may_stay else [])
    if places := [each for each in within_reach if scene.content.is_a(each, effect.tag or "")]:
        prompt = f"Where does {called(scene.content, scene.actor.name)} arrive?"
        to = yield from scene.send(scene.actor.name, places, "story-place", prompt)
        go(scene.play, scene.party, to, scene.rule, "rifted", unseen=effect.unseen)
