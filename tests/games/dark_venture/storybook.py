"""Positions for the storybook's tests: a hero walks or sails in, and reads."""

from tabletop.games.dark_venture.state import Turn
from tabletop.games.dark_venture.story import pages
from tabletop.games.dark_venture.story.content import LEAVE
from tests.games.dark_venture.scenario import (
    CONTENT,
    CRATER,
    FORGE,
    ISLE,
    MAUD,
    TORS,
    ULM,
    VESPER,
    Scenario,
    player,
    scenario,
)

BOW, STERN = "Dhargon Starship Bow", "Dhargon Starship Stern"
OUTPOST, CHAPEL = "Egg Outpost", "Ruined Chapel"
KESH, PIP = "Kesh Quickhand", "Pip the Lamplighter"
PLENTY = 20  # AP, so that a story fits into one turn
# Acts first, and kills with one blow.
CHAMPION = {"changes": {"power": 40, "speed": 5}}


class Tale(Scenario):
    @property
    def page(self):
        return pages.open_page(CONTENT, self.state)

    @property
    def pages_here(self):
        return pages.pages_here(CONTENT, self.state, self.decision.seat)

    @property
    def pages_read(self):
        return [event.target for event in self.told("page")]

    @property
    def choices(self):
        return {target for _, target in self.offered("choose")} - {LEAVE.name}

    @property
    def points(self):
        return self.me.points

    def npcs(self, place):
        return self.kinds(each.name for each in self.state.figures_at(place) if each.seat is None)

    def choose(self, *choices, by=None):
        for choice in choices:
            self.play(f"choose {by or self.state.players[self.decision.seat].hero} to {choice}")

    def leave(self):
        self.play(f"choose to {LEAVE.name}")

    def sail(self, place):
        self.play(f"sail {self.state.active.hero} to {place}")

    def follow_suggestions(self):
        """Until an action or a page is to be chosen from."""
        while self.decision and self.decision.topic not in ("action", "story"):
            self.play(self.decision.suggested)


def tale(*players, ap=PLENTY, **fields):
    return Tale(scenario(*players, scenes=True, turn=Turn(0, ap=ap), **fields).match)


def entering(place, *players, **fields):
    """The first player has just come from the Crossroads. Any other half of the place lies beyond it."""
    if place in ISLE:
        game = tale(*players, isle=list(ISLE), **fields)
        game.sail(place)
    else:
        road = [place, *filter(None, [CONTENT.locations[place].partner])]
        game = tale(*players, **{"road": road} | fields)
        game.walk(place)
    return game


def only(*characters):
    """Fields for a character deck of just these, the first on top."""
    return {"top": characters, "all_drawn": ["characters"]}


def with_a_rival(hero=TORS, **fields):
    """A competitive game has no omens and no early end."""
    return player(hero, **fields), player(ULM)


def meeting_the_hexed_hero(*players, **fields):
    game = tale(*(players or with_a_rival(hand=[CRATER])), **{"top": [MAUD]} | fields)
    game.play(f"play {CRATER}")
    game.sail(CRATER)
    return game


def stopping_the_thief(dice=(), **fields):
    game = entering(FORGE, *with_a_rival(**fields), top=[KESH], dice=dice)
    game.choose("go-inside", "step-between-them")
    return game


def holding_the_soul_item():
    """A Warlock has read 092, killed the burglar at the Crossroads and taken the item."""
    waterfall = "Hatchet Waterfall"
    game = entering(waterfall, player(VESPER, **CHAMPION), top=["Pale Duchess", "Royal Spoon"])
    game.choose("enter-the-sanctum")
    game.walk("Crossroads")
    game.play(f"attack {VESPER} to Pale Duchess")
    game.follow_suggestions()
    game.play(f"take Royal Spoon to {VESPER}")
    return game
