"""Measure how often `steady` wins, and print the tables of docs/balance.md.

From the repository's root: `python build/win_rates.py [GAME] [--games N] [--seed S]`.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, cycle
from math import sqrt
from pathlib import Path
from statistics import mean, pstdev, stdev
from time import process_time
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tabletop.bots import bot_named
from tabletop.bots.simulation import MOST_MOVES, UNFINISHED, Tally, next_move, play_on, simulate
from tabletop.bots.steady.heroquest import zargon
from tabletop.games import game_named
from tabletop.games.heroquest.quests.library import CAMPAIGN_LENGTH, campaign_quest
from tabletop.games.horrified.setup import FIRST_GAME, LEVELS
from tabletop.rules.events import Event
from tabletop.rules.match import Match

BOT = "steady"
PLAYERS = 3
MAIN_ROW_FACTOR = 2.5
SIDE_ROW_FACTOR = 0.25
WAYS_TO_LOSE = {"Darkness": "Darkness has", "Empty reserve": "Nobody is left"}
VENTURE_FACTORS = {1: 4, 2: 1, 3: 2, 4: 1}  # by the number of players
CONTEST_FACTORS = {"short": 3, "long": 1.5}
TURN_ORDER = ("first", "second", "third", "fourth")

Options = Mapping[str, object]
Rows = Iterable[tuple[str, Sequence[Tally]]]


class Trials:
    """Every game gets a seed of its own, so that no two rows share their luck."""

    def __init__(self, game: str, seed: int) -> None:
        self.game, self.first_seed, self.next_seed = game_named(game), seed, seed

    def play(self, players: int, options: Options, games: float) -> Tally:
        seeds = range(self.next_seed, self.next_seed + max(1, round(games)))
        self.next_seed = seeds.stop
        tally = simulate(self.game, players, options, BOT, seeds)
        if tally.endings[UNFINISHED]:
            sys.exit(f"A game of {players} with {options} stalled, in seeds {seeds}.")
        return tally

    def each_player_count(self, options: Options, games: float) -> Rows:
        return ((str(players), [self.play(players, options, games)]) for players in self.game.player_counts)

    def thinking_times(self, players: int, options: Options, seed: int) -> Iterator[float]:
        """Processor seconds for each move of one game, the other seats' thoughts of an aside included."""
        match, bot = Match.new(self.game, players, seed, options), bot_named(BOT, seed)
        while match.decision:
            began = process_time()
            move = next_move(match, bot, range(len(match.seat_names())))
            yield process_time() - began
            assert move is not None
            match.play(move)

    def print_thinking_time(self, every: Sequence[Options]) -> None:
        games = enumerate(zip(cycle(self.game.player_counts), every), self.first_seed)
        times = [each * 1000 for seed, game in games for each in self.thinking_times(*game, seed)]
        print("### Thinking time\n\n| Games | Moves | Mean | Longest |\n|--:|--:|--:|--:|")
        print(f"| {len(every)} | {len(times)} | {mean(times):.2f} ms | {max(times):.0f} ms |\n")


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_table(title: str, heading: str, rows: Rows, endings: Mapping[str, str] | None = None) -> None:
    """`endings` are more columns, each counting the games whose reason for ending begins so."""
    endings = endings or {}
    columns = ["Games", "Wins", "Rate", *endings]
    print(f"### {title}\n\n| {heading} | {' | '.join(columns)} |\n|---|{'--:|' * len(columns)}")
    for name, tallies in rows:
        games, wins = sum(tally.games for tally in tallies), sum(tally.wins for tally in tallies)
        reasons = list(sum((tally.endings for tally in tallies), Counter[str]()).elements())
        counts = (sum(reason.startswith(start) for reason in reasons) for start in endings.values())
        print_row(name, games, wins, f"{wins / games:.0%}", *counts)
    print()


def measure_horrified(trials: Trials, games: int) -> None:
    def against(monsters: Sequence[str]) -> Options:
        return {"monsters": list(monsters)}

    line_ups = {size: list(combinations(trials.game.content.monsters, size)) for size in LEVELS}
    first_games = trials.each_player_count(against(FIRST_GAME), games * MAIN_ROW_FACTOR)
    print_table("Dracula and the Creature", "Players", first_games)

    pairs = {", ".join(pair): [trials.play(PLAYERS, against(pair), games)] for pair in line_ups[2]}
    print_table(f"Each pair, with {PLAYERS} players", "Monsters", pairs.items())

    levels = {2: [tally for tallies in pairs.values() for tally in tallies]}
    for size in (3, 4):
        levels[size] = [
            trials.play(PLAYERS, against(each), games * SIDE_ROW_FACTOR) for each in line_ups[size]
        ]
    rows = ((f"{size} ({LEVELS[size].lower()})", tallies) for size, tallies in levels.items())
    print_table(f"All line-ups, with {PLAYERS} players", "Monsters", rows)
    trials.print_thinking_time([against(each) for size in LEVELS for each in line_ups[size]])


def measure_heart_of_darkness(trials: Trials, games: int) -> None:
    for difficulty, factor in (("normal", MAIN_ROW_FACTOR), ("easy", 2 * SIDE_ROW_FACTOR), ("hard", 1)):
        rows = trials.each_player_count({"difficulty": difficulty}, games * factor)
        print_table(difficulty.title(), "Players", rows, WAYS_TO_LOSE)

    campaign = trials.game.content.campaign
    variants: dict[str, Options] = {"Western Shores": {"variant": "western-shores"}}
    variants |= {each.name: {"scenario": number} for number, each in enumerate(campaign.scenarios, 1)}
    rows = ((name, [trials.play(PLAYERS, options, games)]) for name, options in variants.items())
    print_table(f"The Western Shores and each scenario, with {PLAYERS} players", "Game", rows, WAYS_TO_LOSE)

    rows = trials.each_player_count({"campaign": True}, games * SIDE_ROW_FACTOR)
    print_table("The campaign", "Players", rows, {each.name: each.name for each in campaign.endings})
    trials.print_thinking_time([{}, *variants.values()] * len(trials.game.player_counts))


class Delve(NamedTuple):
    """How one game of HeroQuest went."""

    won: bool
    wiped_out: bool
    turns: int
    fallen: int
    body: int
    moves: int


def delve(trials: Trials, options: Options, style: zargon.Style | None) -> Delve:
    """With a `style`, Zargon plays in that way and the rules stay as they are."""
    match, bot = Match.new(trials.game, 1, trials.next_seed, options), bot_named(BOT, 0)
    trials.next_seed += 1
    events: list[Event] = []
    while decision := match.decision:
        if len(match.history) == MOST_MOVES:
            sys.exit(f"A game with {options} stalled, in seed {trials.next_seed - 1}.")
        if style and decision.topic == "zargon":
            match.play(zargon.command(trials.game.content, match.view(decision.seat), style), events.append)
        else:
            match.play(bot.choose(match), events.append)
    heroes, kinds = match.view(None).heroes, Counter(event.kind for event in events)
    fallen = sum(hero.fate == "dead" for hero in heroes)
    won, body = bool(match.outcome and match.outcome.won), sum(hero.body for hero in heroes)
    return Delve(won, fallen == len(heroes), kinds["turn"], fallen, body, len(match.history))


def print_delves(title: str, heading: str, rows: Iterable[tuple[str, list[Delve]]]) -> None:
    print(f"### {title}\n")
    print(f"| {heading} | Games | Wins | Rate | All fell | Fallen | Body left | Hero turns | Most moves |")
    print(f"|---|{'--:|' * 8}")
    for name, games in rows:
        won, wiped_out, turns, fallen, body, moves = zip(*games, strict=True)
        counts = len(games), sum(won), f"{mean(won):.0%}", sum(wiped_out), f"{mean(fallen):.1f}"
        means = f"{mean(body):.1f} ± {2 * stdev(body) / sqrt(len(games)):.1f}", round(mean(turns)), max(moves)
        print_row(name, *counts, *means)
    print()


def measure_heroquest(trials: Trials, games: int) -> None:
    def played(options: Options, count: float, style: zargon.Style | None = None) -> list[Delve]:
        return [delve(trials, options, style) for _ in range(max(2, round(count)))]

    def ten_quests(options: Options, factor: float, style: zargon.Style | None = None) -> list[Delve]:
        return [game for n in numbers for game in played({"quest": n, **options}, games * factor, style)]

    numbers = range(1, CAMPAIGN_LENGTH + 1)
    quests = {n: played({"quest": n}, games * (2 * MAIN_ROW_FACTOR if n == 1 else 1)) for n in numbers}
    rows = [(f"{n}. {campaign_quest(trials.game.content, n).name}", quests[n]) for n in numbers]
    print_delves("Each quest, on normal", "Quest", rows)
    levels = ((each, played({"quest": "random", "difficulty": each}, games)) for each in zargon.STYLES)
    print_delves("Random dungeons", "Difficulty", levels)
    ways = {
        "gentle": ten_quests({"difficulty": "gentle"}, SIDE_ROW_FACTOR / 2),
        "plain HQ-G18": ten_quests({}, 2 * SIDE_ROW_FACTOR, zargon.PLAIN),
        "normal": [game for n in numbers for game in quests[n][:games]],
        "hard": ten_quests({"difficulty": "hard"}, 2 * SIDE_ROW_FACTOR),
    }
    print_delves("Zargon, over the ten quests", "Zargon", ways.items())
    print_delves(
        "The campaign", "Difficulty", [("normal", played({"campaign": True}, games * SIDE_ROW_FACTOR / 2))]
    )
    trials.print_thinking_time([{"quest": n} for n in numbers])


class Contest(NamedTuple):
    """One competitive game of Dark Venture."""

    heroes: list[str]  # as they were picked, in turn order
    shares: list[float]  # of the win


def contest(trials: Trials, players: int, length: str) -> Contest:
    match = Match.new(trials.game, players, trials.next_seed, {"mode": "competitive", "length": length})
    trials.next_seed += 1
    bot, start = bot_named(BOT, 0), match.view(None)
    seats = start.seats_from(start.first)
    play_on(match, bot, players)
    heroes = [match.view(None).players[seat].hero for seat in seats]
    play_on(match, bot, MOST_MOVES)
    if match.outcome is None:
        sys.exit(f"A {length} game of {players} stalled, in seed {trials.next_seed - 1}.")
    winners = match.outcome.winners
    return Contest(heroes, [(seat in winners) / len(winners) for seat in seats])


def luckiest(contests: Sequence[Contest], names: Callable[[Contest], Iterable[str]]) -> str:
    """Whoever wins most, as a multiple of a fair share, with the 95% margin of error."""
    multiples: defaultdict[str, list[float]] = defaultdict(list)
    for game in contests:
        for name, share in zip(names(game), game.shares, strict=False):
            multiples[name].append(share * len(game.shares))
    name, each = max(multiples.items(), key=lambda pair: mean(pair[1]))
    return f"{name}, {mean(each):.2f} ± {2 * pstdev(each) / sqrt(len(each)):.2f}"


def print_contests(trials: Trials, length: str, games: int) -> None:
    """A hero is in too few of a row's games to be judged by it, so heroes are judged over all three."""
    every: list[Contest] = []
    for players in trials.game.player_counts[1:]:
        contests = [contest(trials, players, length) for _ in range(games)]
        print_row("competitive", players, length, "", games, "", luckiest(contests, lambda _: TURN_ORDER))
        every += contests
    print_row("competitive", "2 to 4", length, "", len(every), "", luckiest(every, lambda game: game.heroes))


def print_ventures(trials: Trials, length: str, games: int) -> None:
    for players, factor in VENTURE_FACTORS.items():
        options = {"mode": "solo" if players == 1 else "co-op", "length": length}
        needed = trials.game.content.numbers.days[length].targets[players - 1]
        tally = trials.play(players, options, games * factor)
        rate = "{:.0%} ({:.0%} to {:.0%})".format(tally.wins / tally.games, *tally.interval())
        print_row(options["mode"], players, length, needed, tally.games, rate, "")


def measure_dark_venture(trials: Trials, games: int) -> None:
    print(
        "| Mode | Players | Day | Target | Games | Won | Best seat or hero |\n|---|---|---|--:|--:|---|---|"
    )
    for length, factor in CONTEST_FACTORS.items():
        print_contests(trials, length, max(1, round(games * factor)))
        print_ventures(trials, length, games)
    print()
    trials.print_thinking_time([{"length": "short"}] * len(trials.game.player_counts))


MEASURES = {
    "horrified": measure_horrified,
    "heart-of-darkness": measure_heart_of_darkness,
    "heroquest": measure_heroquest,
    "dark-venture": measure_dark_venture,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=MEASURES, help="every game, if none is named")
    parser.add_argument("--games", type=int, default=40, help="in a usual row; the other rows scale with it")
    parser.add_argument("--seed", type=int, default=100_000, help="the first game's")
    arguments = parser.parse_args()
    for game in [arguments.game] if arguments.game else MEASURES:
        trials = Trials(game, arguments.seed)
        print(f"## {trials.game.title}\n")
        MEASURES[game](trials, arguments.games)
        print(f"Seeds {arguments.seed} to {trials.next_seed - 1}.\n")


if __name__ == "__main__":
    main()
