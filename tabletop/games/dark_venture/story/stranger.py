"""The stranger's gifts of a new destiny and a new identity (DV-A083, DV-X23)."""

from tabletop.games.dark_venture.cards import draw_to_hand, shuffle_back
from tabletop.games.dark_venture.content import STATS, QuestKind
from tabletop.games.dark_venture.figures import outfit
from tabletop.games.dark_venture.inventory import lift
from tabletop.games.dark_venture.names import called, subject
from tabletop.games.dark_venture.quests import deal_quest, discard_quest
from tabletop.games.dark_venture.state import Figure
from tabletop.games.dark_venture.stats import is_usable, own_attribute
from tabletop.games.dark_venture.story.content import FACES_LEFT
from tabletop.games.dark_venture.story.reader import Scene
from tabletop.rules.decision import Decision, Flow, ask_privately, one_of
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import CONFIRM, PICK


def new_destiny(scene: Scene) -> Flow:
    """Each quest is discarded as it is picked, so that no secret is kept between the questions."""
    player, done = scene.state.players[scene.seat], Move(scene.seat, CONFIRM)

    def question() -> Decision:
        return one_of(
            [*(Move(scene.seat, PICK, held.name) for held in player.quests), done],
            topic="story-quests",
            prompt="Give up any of your quests. You will draw as many.",
            refusal=Refusal(
                scene.rule, "Give up one of your own quests, or say that you are done.", secret=True
            ),
            suggested=done,
        )

    owed: list[QuestKind] = []
    while player.quests and (move := (yield from ask_privately(question))) != done:
        held = next(held for held in player.quests if held.name == move.piece)
        owed.append(held.kind)
        discard_quest(scene.play, player, held)
        text = f"{subject(scene.content, player.hero)} gives up {held.name}."
        scene.play.tell(Event("quest-swapped", scene.rule, text, held.name, player.hero))
    for kind in owed:
        deal_quest(scene.play, player, kind, scene.rule)


def _faces(scene: Scene) -> list[str]:
    scene.play.reveal("a deck was looked through")
    return sorted(card for card in scene.state.decks["characters"].pile if scene.content.is_a(card, "hero"))


def look_for_faces(scene: Scene) -> None:
    """DV-G32. The answer becomes a flag, so that the offer rests on no secret."""
    if _faces(scene):
        scene.story.mark(FACES_LEFT)


def new_identity(scene: Scene) -> Flow:
    faces = _faces(scene)
    if not faces:  # only in an imagined match, where they may all have been dealt into hands
        return
    for card in faces:
        scene.state.decks["characters"].pile.remove(card)
        scene.story.hold("characters", card)
    chosen = yield from scene.pick(faces, "story-card", "Who have you always been?")
    for card in faces:
        scene.story.release("characters", card)
        if card != chosen:
            shuffle_back(scene.play, card)
    _become(scene, scene.state.hero(scene.seat), chosen)


def _become(scene: Scene, hero: Figure, card: str) -> None:
    content, state, former = scene.content, scene.state, hero.name
    for item in hero.kit:
        _take_back(scene, item)
    shuffle_back(scene.play, former)
    hero.name = state.players[scene.seat].hero = card
    state.figures = {figure.name: figure for figure in state.figures.values()}
    for names in (state.turn.unseen, scene.story.console.users, scene.story.portal.travellers):
        names[:] = [card if name == former else name for name in names]
    if bank := scene.story.bridge.banks.pop(former, None):
        scene.story.bridge.banks[card] = bank
    hero.max_health = content.character_of[card].health
    hero.health = min(hero.health, hero.max_health)
    for stat in STATS:
        if (short := 1 - own_attribute(content, hero, stat)) > 0:
            hero.changes[stat] += short
    text = f"{subject(content, former)} is now {called(content, card)}."
    scene.play.tell(Event("grew", scene.rule, text, former, card))
    outfit(scene.play, hero)


def _take_back(scene: Scene, item: str) -> None:
    """A starting item goes into the deck from wherever it is, unless it has become the soul item."""
    state, deck = scene.state, scene.state.decks["items"]
    if not is_usable(state, item):
        return
    lift(state, item)
    for pile in (deck.pile, deck.discards):
        if item in pile:
            pile.remove(item)
    for player in state.players:
        if item in player.hand["items"]:
            player.hand["items"].remove(item)
            draw_to_hand(scene.play, player, "items", "DV-G24")
    shuffle_back(scene.play, item)
