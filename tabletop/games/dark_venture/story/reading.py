"""Reading the storybook, one step to a flow, so that a chain of scenes has a checkpoint at each."""

from tabletop.games.dark_venture.asides import with_asides
from tabletop.games.dark_venture.dice import throw
from tabletop.games.dark_venture.figures import go
from tabletop.games.dark_venture.fortunes import hurt
from tabletop.games.dark_venture.inventory import spend, spendable
from tabletop.games.dark_venture.state import Venture, World
from tabletop.games.dark_venture.story import bridge, menus, timeline
from tabletop.games.dark_venture.story.arrivals import left
from tabletop.games.dark_venture.story.content import LEAVE, Choice, Page, Passage
from tabletop.games.dark_venture.story.effects import carry_out
from tabletop.games.dark_venture.story.placing import read_placement
from tabletop.games.dark_venture.story.reader import Reader, Scene, one_of_each
from tabletop.games.dark_venture.story.state import Bookmark
from tabletop.rules.decision import Asking, Decision, Flow, Offer
from tabletop.rules.moves import Move, Refusal


def is_open(state: World) -> bool:
    return bool(state.story.bookmarks) or bridge.on_neither_bank(state) is not None


def read(play: Venture) -> Flow:
    state = play.state
    if state.story.timeline is None and (figure := bridge.on_neither_bank(state)):
        yield from bridge.choose_bank(play, figure)
        return
    mark = state.story.bookmarks[0]
    party = menus.readers(play.content, state, mark)
    if mark.stage == "placed":
        yield from read_placement(play, mark.seat, mark.place)
        _close(state, mark)
    elif mark.stage == "timeline":
        yield from timeline.step(play, mark.seat)
        if state.story.timeline is None:
            _close(state, mark)
    elif not party:
        _close(state, mark)
    elif mark.stage == "entered":
        _enter(state, mark, party)
    elif mark.stage == "opening":
        yield from _open(play, party)
    else:
        yield from _offer(play, party)


def _close(state: World, mark: Bookmark) -> None:
    state.story.bookmarks = [each for each in state.story.bookmarks if each is not mark]


def _turn_to(state: World, mark: Bookmark, entry: str) -> None:
    if entry:
        mark.stage, mark.entry = "choosing" if entry == mark.entry else "opening", entry
    else:
        _close(state, mark)


def _enter(state: World, mark: Bookmark, party: list[Reader]) -> None:
    """A combat may have come between the arrival and this."""
    party = [each for each in party if each.actor.at == mark.place and each.actor.health]
    mark.party = [each.actor.name for each in party]
    if not party:
        _close(state, mark)
    elif entry := menus.greeting_page(party[0]):
        state.story.bookmarks.insert(0, Bookmark("opening", mark.seat, mark.place, mark.party[:1], entry))
    else:
        _turn_to(state, mark, menus.entry_page(party))


def _scene(play: Venture, reader: Reader, page: Page) -> Scene:
    return Scene(play.content, play.state, reader.mark, reader.actor, play, page.entry, page.rule)


def _open(play: Venture, party: list[Reader]) -> Flow:
    state, mark = play.state, party[0].mark
    page = play.content.story.pages[mark.entry]
    scene, is_new = _scene(play, party[0], page), not state.story.has(page.entry)
    state.story.mark(page.entry, mark.seat)
    state.story.mark(mark.place, mark.seat)
    if is_new or any(menus.open_choices(reader, page) for reader in party):
        scene.say(page.says, "page")
    entry = (yield from follow(scene, page)) if is_new or not page.once else ""
    is_menu = bool(page.choice) and not _is_struck_down(scene)
    _turn_to(state, mark, entry or (page.entry if is_menu else ""))


def _is_struck_down(scene: Scene) -> bool:
    """DV-G26."""
    return not scene.actor.health and not scene.actor.unconscious


def follow(scene: Scene, passage: Passage) -> Asking[str]:
    """Gives the entry that the passage leads to, if any. Its words have been said."""
    entry = ""
    for effect in passage.effects:
        yield from carry_out(scene, effect)
    if passage.roll:
        why = " + ".join(stat.upper() for stat in passage.roll.plus) or "the dice"
        total = throw(scene.play, scene.actor, menus.roll_for(scene, passage), scene.rule, why)
        if branch := passage.branch(total):
            scene.say(branch.says)
            entry = yield from follow(scene, branch)
    if _is_struck_down(scene):
        return ""
    if passage.go:
        # DV-X08: a scripted move opens only its own link.
        left(scene.state, scene.mark.party)
        go(scene.play, scene.party, passage.go, scene.rule, entry=False)
        scene.mark.place = passage.go
    return entry or menus.first_open([scene], passage.ways)


def _offer(play: Venture, party: list[Reader]) -> Flow:
    content, state, mark = play.content, play.state, party[0].mark
    page = content.story.pages[mark.entry]
    leave = None if page.must_choose else menus.move_for(party[0], LEAVE)
    moves = [
        menus.move_for(reader, choice)
        for reader in party
        for choice in page.choice
        if menus.check_choice(reader, page, choice) is None
    ]

    def check(move: Move) -> Refusal | None:
        if move == leave:
            return None
        found = menus.find_choice(content, state, move)
        return menus.check_choice(*found) if found else Refusal(page.rule, "First choose from the open page.")

    move = moves[0] if moves else None
    if leave:
        moves.append(leave)
    if len(moves) > 1:
        offer = Offer(lambda: moves, check)
        move = yield with_asides(
            state, Decision(mark.seat, "story", f"{page.title}: choose.", page.rule, offer)
        )
    if move and (found := menus.find_choice(content, state, move)):
        yield from take(play, *found)
    else:
        _close(state, mark)


def take(play: Venture, reader: Reader, page: Page, choice: Choice) -> Flow:
    """The reader's bookmark is the first."""
    scene, mark = _scene(play, reader, page), reader.mark
    mark.actor, mark.entry = reader.actor.name, page.entry
    if play.content.story.is_scene(page):
        play.state.story.mark(menus.tried_flag(page.place), mark.seat)
    yield from _pay(scene, choice)
    scene.say(choice.says)
    _turn_to(play.state, mark, (yield from follow(scene, choice)))


def _pay(scene: Scene, choice: Choice) -> Flow:
    content, state, actor = scene.content, scene.state, scene.actor
    state.turn.ap -= menus.ap_cost(scene, choice)
    if choice.blood:
        hurt(scene.play, actor, choice.blood, scene.rule)
    for label in ["resource"] * choice.pay + [choice.give] * bool(choice.give):
        held = spendable(content, state, actor, label)
        # Plain resources of one kind are all alike; items may differ by an upgrade.
        options = one_of_each(content, held) if label == "resource" else held
        least = min(
            options,
            key=lambda item: (item in state.marks, item in actor.equipped, content.item_of[item].worth),
        )
        item = yield from scene.pick(options, "story-card", f"Which {label} do you give up?", least)
        spend(scene.play, actor, item, scene.rule)
