"""Train the network by which `strong` judges Horrified, and write it to boards/horrified/strong.weights.

From the repository's root: `python build/train_strong.py [--games N] [--out FILE]`. It needs g++ 11 or later.
The games are played on the fast model in build/trainer/, whose features are first checked against the bot's.
"""

import argparse
import struct
import subprocess
import sys
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tabletop.bots.strong.horrified import network
from tabletop.games import game_named
from trainer import box, parity

SOURCE = Path(__file__).with_name("trainer") / "train.cpp"
COMPILER = "g++ -std=c++20 -O3 -march=native -mprefer-vector-width=512 -ffast-math -fno-strict-aliasing"
SHIPPED_GAMES = 300_000


def packed(floats: bytes) -> bytes:
    weights = [round(weight * network.ONE) for weight in array("f", floats)]
    return struct.pack(f"<{len(weights)}h", *weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=SHIPPED_GAMES, help="0 only checks the features")
    parser.add_argument("--out", type=Path, default=network.FILE)
    arguments = parser.parse_args()
    game = game_named("horrified")
    with TemporaryDirectory() as folder:
        program, floats = Path(folder, "train"), Path(folder, "floats")
        Path(folder, "box.h").write_text(box.header(game.content), encoding="utf-8")
        try:
            subprocess.run([*COMPILER.split(), f"-I{folder}", SOURCE, "-o", program], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"The trainer could not be compiled: {error}")
        if differences := parity.differences(game, program):
            sys.exit("\n".join(["The trainer and the bot disagree about:", *differences]))
        print("The trainer and the bot agree on the features.", flush=True)
        if arguments.games > 0:
            subprocess.run([program, "learn", str(arguments.games), floats], check=True)
            arguments.out.write_bytes(packed(floats.read_bytes()))


if __name__ == "__main__":
    main()
