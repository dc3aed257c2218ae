import json

import pytest

import tabletop
from tabletop.storage.saves import Sitting, encode
from tests.games.heroquest.late_game import late_game


@pytest.mark.parametrize(
    ("keys", "value", "complaint"),
    [
        ("heroes 0 name", "Bard", "is missing"),
        ("heroes 0 seat", 3, "seats"),
        ("heroes 0 body", 99, "impossible Body"),
        ("heroes 0 square", 400, "in the dark"),
        ("heroes 0 fate", "dead", "neither here nor gone"),
        ("heroes 0 gear 0", "", "no name"),
        ("heroes 0 spells 0", "Fear", "no spell 'Fear'"),
        ("phase", "armoury", "only a campaign"),
        ("dungeon deck", [], "treasure deck"),
        ("dungeon monsters 0 kind", "Dragon", "no monster 'Dragon'"),
        ("dungeon monsters 0 square", 55, "share a square"),
        ("dungeon doors 0 squares", [0, 2], "do not touch"),
        ("dungeon quest traps 0 square", 494, "off the board"),
        ("dungeon quest foes 0 stats mind", 2**70, "impossible number"),
        ("dungeon quest captive body", 0, "impossible number"),
    ],
)
def test_a_damaged_save_is_refused_with_the_cause(tmp_path, keys, value, complaint):
    save = json.loads(encode(Sitting.of_people(late_game(0))))
    holder, (*way, last) = (
        save["checkpoint"]["state"],
        [int(key) if key.isdigit() else key for key in keys.split()],
    )
    for key in way:
        holder = holder[key]
    holder[last] = value
    (tmp_path / "match.json").write_text(json.dumps(save))

    with pytest.raises(tabletop.LoadError, match=complaint):
        tabletop.load(tmp_path / "match.json")
