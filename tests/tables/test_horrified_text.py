"""No text of Horrified's is cut short, in any line-up."""

import pytest

from tabletop.app.headless import show_table
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.rules.match import Match
from tabletop.storage.saves import Sitting
from tabletop.tables.horrified import cards, looks, night
from tests.app.eyes.sight import cut_short
from tests.app.players import Mouse
from tests.app.seating import press, seated
from tests.games.horrified.scenario import CONTENT, GAME, hero


def test_no_text_is_cut_on_a_card_or_in_its_tip():
    figures = list(CONTENT.monster_of)
    nodes = [cards.perk_tip(CONTENT, name, "Archaeologist") for name in CONTENT.perks]
    nodes += [looks.item_tip(CONTENT, name) for name in CONTENT.items]
    nodes += [looks.figure_tip(CONTENT, name) for name in (*figures, *CONTENT.badges, *CONTENT.villagers)]
    for card in CONTENT.cards.values():
        nodes += [cards.monster_card_tip(CONTENT, card, figures)]
        nodes += [night.night_panel(CONTENT, card, present, 0) for present in (figures, [])]

    assert set().union(*map(cut_short, nodes)) == set()


@pytest.mark.parametrize(
    ("players", "monsters"),
    [
        (1, "dracula,creature"),
        (2, "mummy,frankenstein"),
        (3, "wolf-man,invisible-man"),
        (4, "dracula,mummy,frankenstein"),
        (3, "creature,wolf-man,invisible-man"),
        (5, "dracula,creature,mummy,wolf-man"),
        (5, "frankenstein,invisible-man,mummy,dracula"),
    ],
)
def test_no_text_is_cut_at_the_table(players, monsters):
    person, match = Mouse(), Match.new(GAME, players, 2, {"monsters": monsters})
    bot, cut, longest = bot_named("steady", 2), set(), {}
    while decision := match.decision:
        kind = (decision.topic, decision.rule)
        if len(decision.prompt) > longest.get(kind, 0) or len(match.history) % 40 == 0:
            cut |= cut_short(show_table(person.app, Sitting.of_people(match)).root, tips=not longest)
            longest[kind] = max(len(decision.prompt), longest.get(kind, 0))
        play_on(match, bot, 1)
    show_table(person.app, Sitting.of_people(match)).update(0)

    assert cut | cut_short(person.screen.root) == set()


@pytest.mark.parametrize("count", [5, 6, 7])
def test_no_name_is_cut_in_a_selection(count):
    names = [item.name for item in CONTENT.items.values() if item.count]
    cut = set()
    for start in range(0, len(names), count):
        holding = (names * 2)[start : start + count]
        person = seated(hero("Mayor", "Camp", holding=holding))
        press(person, "Advance")
        cut |= cut_short(person.screen.picker.build(), tips=False)

    assert cut == set()
