"""The faces of the combat dice. The two shields differ in outline as well as in colour."""

from collections.abc import Iterator

from art.kit.gear.armour import shield
from art.kit.gear.materials import SAPPHIRE
from art.kit.gear.valuables import skull
from art.kit.modelling import EBONY, IRON, IVORY, Material, around, disc, solid, star
from art.kit.pieces import die_face
from art.sprite import Sprite
from art.svg import circle, line, mirrored, placed, shape

BLOOD_RED = Material("#f4786a", "#c8242e", "#74101e")


def white_shield() -> str:
    return shield(IVORY._replace(body="#ffffff"), shape(star(4, 26, 7), SAPPHIRE.body), SAPPHIRE)


def black_shield() -> str:
    eyes = mirrored(shape("M3 3L19-9Q18 7 3 3z", "#ffd85e"))
    rivets = around(circle(0, -30, 1.7, IRON.light), 12, 15)
    boards = solid(disc(0, 0, 34), EBONY, line(disc(0, 0, 26), IRON.body, 1.4) + rivets, 2)
    return solid(star(6, 44, 22), EBONY) + boards + eyes


def sprites() -> Iterator[Sprite]:
    yield die_face("heroquest/dice/skull", placed(skull(BLOOD_RED), 0, -1, 1.05))
    yield die_face("heroquest/dice/white-shield", placed(white_shield(), scale=0.96))
    yield die_face("heroquest/dice/black-shield", black_shield())
