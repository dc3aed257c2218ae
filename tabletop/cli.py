"""The `tabletop` command, which is also the packaged program."""

import argparse
import io
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tabletop.bots import BOTS, bot_named
from tabletop.bots.cores import all_cores
from tabletop.bots.simulation import UNFINISHED, play_on, simulate
from tabletop.games import GAMES
from tabletop.progress import progress_bar
from tabletop.rules.chance import fresh_seed
from tabletop.rules.files import ContentError
from tabletop.rules.match import Match
from tabletop.rules.spelling import printable
from tabletop.rules.words import counted
from tabletop.storage.content import read_collection
from tabletop.storage.log import log, start_log
from tabletop.storage.saves import LoadError, Sitting, read_save

FAILED = 1
WRONG_CALL = 2
_SIDES = range(320, 8193)


class _WrongCall(Exception):
    pass


def main(arguments: Sequence[str] | None = None) -> int:
    _mend_streams()
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    call = _parser().parse_args(arguments)
    start_log()
    try:
        status: int = call.run(call)
        sys.stdout.flush()
    except BrokenPipeError:  # whoever was reading has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except _WrongCall as error:
        return _complain(str(error), WRONG_CALL)
    except (LoadError, ContentError, OSError) as error:
        return _complain(str(error), FAILED)
    except KeyboardInterrupt:
        return _complain("interrupted.", FAILED)
    except Exception as error:
        log.exception("The command failed")
        return _complain(f"unexpected error: {error!r}. The details are in tabletop.log.", FAILED)
    return status


def _mend_streams() -> None:
    """A program with no console has no streams, and a Windows pipe cannot take every letter."""
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _tell(message: str) -> None:
    print(f"tabletop: {printable(message)}", file=sys.stderr)


def _complain(message: str, status: int) -> int:
    _tell(message)
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tabletop", description="With no command, opens the menu.", allow_abbrev=False
    )
    parser.set_defaults(run=_menu)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: Callable[[argparse.Namespace], int], does: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        sub.set_defaults(run=run)
        return sub

    play = command("play", _play, "open straight at the table")
    _add_game_arguments(play, "GAME|SAVE")
    games = command("simulate", _simulate, "play games between bots, without a window")
    _add_game_arguments(games, "GAME")
    games.add_argument("--bot", choices=list(BOTS), default="steady", help="default: steady")
    games.add_argument("--games", type=_at_least(1), default=100, metavar="N", help="default: 100")
    games.add_argument("--json", action="store_true", help="print the figures as JSON")
    picture = command("screenshot", _screenshot, "draw the table to a file, with no display")
    _add_game_arguments(picture, "GAME|SAVE")
    picture.add_argument("out", type=Path, metavar="OUT.png")
    picture.add_argument("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default: 1920x1080")
    picture.add_argument(
        "--moves", type=_at_least(0), default=0, metavar="N", help="steady moves to play first"
    )
    check = command("check", _check, "check a quest, or a file of corrections")
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help="print the findings as JSON")
    command("selftest", _selftest, "load every asset, throw dice, and play and draw part of each game")
    return parser


def _add_game_arguments(parser: argparse.ArgumentParser, metavar: str) -> None:
    parser.add_argument("game", metavar=metavar, help=f"the games are: {', '.join(GAMES)}")
    parser.add_argument("--players", type=int, metavar="N", help="default: 2")
    parser.add_argument("--seed", type=int, metavar="S", help="default: at random")
    parser.add_argument(
        "--set", type=_option, action="append", default=[], metavar="KEY=VALUE",
        help="a game's option; write a list with commas",
    )  # fmt: skip


def _at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}, not {text}")
        return int(text)

    return number


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX](\d{1,5})", text)
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise argparse.ArgumentTypeError(f"write it as 1920x1080, each side {_SIDES[0]} to {_SIDES[-1]}")
    return int(found[1]), int(found[2])


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write it as KEY=VALUE, not {text!r}")
    return key.strip(), value.strip()


def _new_sitting(call: argparse.Namespace) -> Sitting:
    players = 2 if call.players is None else call.players
    seed = fresh_seed() if call.seed is None else call.seed
    collection = read_collection(quests=False)
    for each in collection.faulty:
        _tell(f"{each.document.name} is left out. {each.report.errors[0]}")
    for correction in collection.corrections(call.game):
        _tell(f"playing with the corrections in {correction.name}.")
    try:
        return Sitting.of_people(Match.new(collection.game(call.game), players, seed, dict(call.set)))
    except ContentError:
        raise
    except ValueError as error:
        raise _WrongCall(str(error)) from error


def _save_named(call: argparse.Namespace) -> Path | None:
    path = Path(call.game)
    if call.game in GAMES or not (path.suffix or len(path.parts) > 1 or path.exists()):
        return None
    if call.players is not None or call.seed is not None or call.set:
        raise _WrongCall("A save has its own players, seed and options; leave those out.")
    return path.absolute()


def _open_window(sitting: Sitting | None = None, path: Path | None = None) -> int:
    # pygame takes a while to import, and `simulate` never needs it.
    from tabletop.app.launch import NoDisplay, launch

    try:
        launch(sitting, path)
    except NoDisplay as error:
        return _complain(str(error), FAILED)
    return 0


def _menu(call: argparse.Namespace) -> int:
    return _open_window()


def _play(call: argparse.Namespace) -> int:
    path = _save_named(call)
    sitting = read_save(path) if path else _new_sitting(call)
    sitting.lesson_step = None  # straight to the table, even from the save of a guided game
    return _open_window(sitting, path)


def _simulate(call: argparse.Namespace) -> int:
    first = _new_sitting(call).match
    seed = (first.origin.seed or 0) if call.seed is None else call.seed
    players, options, seeds = first.origin.players, first.origin.options, range(seed, seed + call.games)
    with progress_bar(call.games, "games") as done:
        tally = simulate(first.game, players, options, call.bot, seeds, cores=all_cores(), show_done=done)
    figures = tally.figures()
    if call.json:
        print(json.dumps(figures))
    else:
        low, high = tally.interval()
        print(f"{call.bot} won {tally.wins} of {tally.games} games, from seed {seed}.")
        print(f"The win rate is {tally.wins / tally.games:.1%}; its 95% interval is {low:.1%} to {high:.1%}.")
        for ending, count in figures["endings"].items():
            print(f"{count:6}  {ending}")
        print(f"{figures['mean_moves']} moves a game, at {figures['moves_per_second']} moves a second.")
    if tally.endings[UNFINISHED] and call.bot != "random":
        return _complain(f"{tally.endings[UNFINISHED]} of the games stalled.", FAILED)
    return 0


def _screenshot(call: argparse.Namespace) -> int:
    from tabletop.app.headless import screenshot

    path = _save_named(call)
    sitting = read_save(path) if path else _new_sitting(call)
    play_on(sitting.match, bot_named("steady", 0), call.moves)
    screenshot(sitting, call.out, call.size)
    return 0


def _check(call: argparse.Namespace) -> int:
    checked = read_collection(quests=False).check(call.file)
    report = checked.report
    if call.json:
        print(
            json.dumps(
                {
                    "ok": not report.errors,
                    "errors": report.errors,
                    "warnings": report.warnings,
                    **report.facts,
                }
            )
        )
    else:
        lines = [
            f"{key.replace('_', ' ')}: {'none given' if value is None else value}"
            for key, value in report.facts.items()
        ]
        lines += [
            *(f"warning: {each}" for each in report.warnings),
            *(f"error: {each}" for each in report.errors),
        ]
        verdict = f"has {counted(len(report.errors), 'error')}" if report.errors else "can be played"
        print(printable("\n".join([*lines, f"{checked.document.name} {verdict}."])))
    return FAILED if report.errors else 0


def _selftest(call: argparse.Namespace) -> int:
    from tabletop.app.selftest import selftest

    for passed in selftest():
        print(f"ok: {passed}")
    return 0
