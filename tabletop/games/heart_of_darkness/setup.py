"""The options of a new game, and the first position of a game or scenario (HD-11 to HD-17)."""

from collections.abc import Mapping
from dataclasses import dataclass

from tabletop.assets import slug
from tabletop.games.heart_of_darkness.content import SEATS, Content, Scenario
from tabletop.games.heart_of_darkness.creatures import supply
from tabletop.games.heart_of_darkness.state import Island, Player, Result
from tabletop.rules.chance import Chance
from tabletop.rules.decks import Deck, transfer
from tabletop.rules.options import Options, read_choice, read_names, read_number, read_switch, refuse_unknown

VARIANTS = ("basic", "western-shores")


@dataclass(frozen=True)
class Terms:
    """`cast` gives each taken seat's protagonist, or nothing for a random one."""

    cast: dict[int, str]
    western: bool
    difficulty: str
    open_hands: bool
    scenario: int | None
    results: list[Result] | None


def read_options(content: Content, players: int, given: Mapping[str, object]) -> Options:
    scenarios = range(1, len(content.campaign.scenarios) + 1)
    options: Options = {
        "variant": read_choice("variant", given.get("variant", VARIANTS[0]), VARIANTS),
        "difficulty": read_choice(
            "difficulty", given.get("difficulty", "normal"), content.numbers.difficulties
        ),
        "scenario": read_number("scenario", given.get("scenario"), scenarios),
        "campaign": read_switch("campaign", given.get("campaign", False)),
        "open_hands": read_switch("open_hands", given.get("open_hands", False)),
        "protagonists": _read_protagonists(content, players, given.get("protagonists")),
    }
    refuse_unknown(given, options)
    if options["campaign"] and options["scenario"] not in (None, 1):
        raise ValueError("scenario cannot be chosen in a campaign, which plays them all in order.")
    return options


def _read_protagonists(content: Content, players: int, value: object) -> list[str] | None:
    if value in (None, "random"):
        return None
    names = read_names("protagonists", value, content.protagonists)
    if len(names) != players:
        raise ValueError(f"protagonists must name one for each player: {players}, not {len(names)}.")
    return names


def first_terms(content: Content, players: int, options: Options) -> Terms:
    names = {slug(name): name for name in content.protagonists}
    cast = [names[each] for each in options["protagonists"]] if options["protagonists"] else [""] * players
    return Terms(
        cast=dict(enumerate(cast)),
        western=options["variant"] == "western-shores",
        difficulty=options["difficulty"],
        open_hands=options["open_hands"],
        scenario=1 if options["campaign"] else options["scenario"],
        results=[] if options["campaign"] else None,
    )


def set_up(content: Content, terms: Terms, chance: Chance) -> Island:
    """A scenario says for itself which board it is played on."""
    scenario = content.scenario(terms.scenario)
    relief = content.relief(terms.scenario, len(terms.cast))
    western = terms.western if terms.scenario is None else scenario.western
    state = Island(
        players=[Player(seat, seated=seat in terms.cast) for seat in range(SEATS)],
        western=western,
        difficulty=terms.difficulty,
        open_hands=terms.open_hands,
        scenario=terms.scenario,
        results=terms.results,
        darkness=max(1, scenario.darkness - relief.darkness)
        + content.numbers.difficulties[terms.difficulty].darkness,
        gates=dict.fromkeys(content.places.gates, scenario.gate_damage),
        reserve=sorted(name for name in content.protagonists if name not in terms.cast.values()),
        loot=Deck(content.loot_deck(western)),
        curses=Deck(content.curse_deck()),
        spawns=Deck(content.spawn_deck(western)),
        tide="low" if western else None,
        sites=[site.at for site in scenario.sites],
    )
    for player in state.seated:
        transfer(scenario.cards, state.loot.pile, player.cards)
    for deck in (state.loot, state.curses, state.spawns):
        chance.shuffle(deck.pile)
    for player in state.seated:
        player.protagonist = terms.cast[player.seat] or state.reserve.pop(chance.below(len(state.reserve)))
        _land(content, state, scenario, player)
    for lurker in scenario.creatures:
        state.creatures[supply(content, state, lurker.kind)[0]] = lurker.at
        if lurker.kind == "guardian":
            state.guardian_health = lurker.health
    return state


def _land(content: Content, state: Island, scenario: Scenario, player: Player) -> None:
    player.location, player.traps = scenario.start or content.places.start, scenario.traps
    drawn = [state.loot.pile.pop() for _ in range(content.numbers.starting_draw)]
    player.cards, player.owes_discard = sorted(player.cards + drawn), True
