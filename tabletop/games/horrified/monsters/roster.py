"""Every monster, and what lies on its mat."""

from tabletop.games.horrified.monsters.creature import Boat, Creature
from tabletop.games.horrified.monsters.dracula import Coffins, Dracula
from tabletop.games.horrified.monsters.frankenstein import Frankenstein, Humanity
from tabletop.games.horrified.monsters.invisible_man import Evidence, InvisibleMan
from tabletop.games.horrified.monsters.mummy import Mummy, Tablet
from tabletop.games.horrified.monsters.wolf_man import Slots, WolfMan

AnyMonster = Dracula | Mummy | Frankenstein | Creature | WolfMan | InvisibleMan
AnyTask = Coffins | Tablet | Humanity | Boat | Slots | Evidence
