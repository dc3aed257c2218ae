"""What `steady` does in set positions of HeroQuest."""

import pytest

from tabletop.bots.steady.heroquest.zargon import PLAIN, command
from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.quests.quest import Captive, FurnitureTrap, Objective, Treasure
from tabletop.games.heroquest.state import TRAPS_SOUGHT, Result
from tabletop.games.heroquest.state import Trap as KnownTrap
from tests.bots.playing import STEADY
from tests.games.heroquest.scenario import CONTENT, chest, door, foe, hero, note, scenario, squares, trap

HALL_DOOR = door("J10-K10", open=True)
ALONE = [hero(name, None) for name in ("Barbarian", "Dwarf", "Elf", "Wizard")]
ROW = " ".join(f"{column}10" for column in "ABCDEFGHIJ")
GENTLE, HARD = {"difficulty": "gentle"}, {"difficulty": "hard"}


def only(*heroes):
    """The rest are dead."""
    names = [name for name, *_ in heroes]
    return [*heroes, *(dead for dead in ALONE if dead[0] not in names)]


def choice(game):
    return str(STEADY.choose(game.match)).split(": ")[1]


def play_turn(game):
    """To the end of the turn of whoever is playing. Gives the moves."""
    player, moves = game.whose_turn, []
    while game.decision and game.whose_turn == player and (move := choice(game)) != "end-turn":
        game.play(move)
        moves.append(move)
    return moves


def play_out(game, rounds=40):
    """With the match's own dice, for what must come about however they fall."""
    match, moves = game.match, []
    while match.decision and match.view(None).round <= rounds:
        moves.append(STEADY.choose(match))
        match.play(moves[-1], game.events.append)
    return [move.verb for move in moves]


def all_but(*rooms, corridor=""):
    """Solid rock, around these rooms and that of the stairs."""
    floor = {*squares(corridor), *(square for room in ("A", *rooms) for square in CONTENT.board.rooms[room])}
    return [square for square in GRID.squares if square not in floor]


def searched(*traps):
    def prepare(state):
        state.dungeon.traps += [KnownTrap(kind, *squares(at), sprung) for kind, at, sprung in traps]
        for square, marks in enumerate(state.dungeon.marks):
            state.dungeon.marks[square] |= TRAPS_SOUGHT if marks else 0

    return prepare


def met(state):
    state.dungeon.is_met = True


class TestHeroesInAFight:
    def test_walks_up_to_the_monster_that_is_best_killed(self):
        foes = [foe("Gargoyle", "M8"), foe("Orc", "P12")]
        game = scenario(hero("Barbarian", "M10"), foes=foes, dice="33 SSS WW")
        assert play_turn(game)[-1] == "attack Barbarian to Orc 1"

    def test_holds_the_doorway_against_a_crowd(self):
        orcs = [foe("Orc", square) for square in ("P8", "P10", "P12", "O9")]
        game = scenario(hero("Dwarf", "K10"), doors=[HALL_DOOR], foes=orcs, dice="11")
        play_turn(game)
        assert game.at("Dwarf") == "J10"

    def test_a_frail_hero_strikes_and_then_gets_out_of_reach(self):
        game = scenario(hero("Elf", "F10", body=1), foes=[foe("Mummy", "G10")], dice="44 WW")
        assert play_turn(game)[1] == "attack Elf to Mummy 1"
        assert GRID.distance(game["Elf"].square, game["Mummy 1"].square) > 5

    def test_shoots_from_afar(self):
        game = scenario(hero("Elf", "K10", "Crossbow"), foes=[foe("Mummy", "P10")], dice="11 WWW")
        assert play_turn(game)[1] == "attack Elf to Mummy 1"

    @pytest.mark.parametrize(("kind", "casts"), [("Goblin", False), ("Gargoyle", True)])
    def test_keeps_fire_for_what_swords_find_hard(self, kind, casts):
        wizard = hero("Wizard", "K8", spells=["Ball of Flame"])
        game = scenario(wizard, hero("Barbarian", "M10"), foes=[foe(kind, "P12")], dice="11")
        game.play("roll")
        assert choice(game).startswith("cast Ball of Flame") == casts

    def test_drinks_for_strength_before_a_blow_at_a_tough_foe(self):
        game = scenario(hero("Dwarf", "K8", "Potion of Strength"), foes=[foe("Gargoyle", "L8")], dice="11")
        game.play("roll")
        assert choice(game) == "drink Potion of Strength to Dwarf"

    def test_leaves_a_foe_that_it_cannot_harm_to_the_blade(self):
        foes = [foe("Mummy", "L8", only_harmed_by="Spirit Blade"), foe("Zombie", "K11")]
        heroes = hero("Barbarian", "K8"), hero("Elf", "P8", "Spirit Blade")
        assert "attack Barbarian to Zombie 1" in play_turn(scenario(*heroes, foes=foes, dice="22 WWW"))


class TestHeroesExploring:
    def test_heals_a_friend_who_has_no_cure_but_keeps_its_own_potion(self):
        elf = hero("Elf", "K8", spells=["Heal Body"])
        assert choice(scenario(elf, hero("Dwarf", "L8", body=1))) == "cast Heal Body to Dwarf"
        game = scenario(elf, hero("Dwarf", "L8", "Potion of Healing", body=1))
        assert not choice(game).startswith("cast")

    def test_searches_and_disarms_before_it_opens_a_chest(self):
        trapped = chest("E4", trap=FurnitureTrap(2, "Snap."))
        game = scenario(furniture=[trapped], notes=[note("E4", "search", Treasure(50))], rock=all_but())
        verbs = play_out(game)
        assert verbs.index("search-traps") < verbs.index("disarm") < verbs.index("search-treasure")
        assert [event.piece for event in game.told("found")] == ["50 gold"]

    def test_waits_for_the_others_before_it_opens_a_door(self):
        leader, doors = hero("Barbarian", "J10"), [door("J10-K10")]
        near = scenario(
            *only(leader, hero("Elf", "H10")),
            doors=doors,
            prepare=searched(),
            rock=all_but("K", corridor=ROW),
        )
        far = scenario(
            *only(leader, hero("Elf", "A10")),
            doors=doors,
            prepare=searched(),
            rock=all_but("K", corridor=ROW),
        )
        assert choice(near) == "open Barbarian to J10-K10" != choice(far)

    @pytest.mark.parametrize(
        ("name", "known", "answer"),
        [
            ("Elf", ("spear", "E10", False), "jump Elf to F10"),
            ("Dwarf", ("spear", "E10", False), "disarm Dwarf to E10"),
            ("Dwarf", ("pit", "E10", True), "jump Dwarf to F10"),
        ],
    )
    def test_disarms_a_trap_in_the_way_if_it_can_and_otherwise_jumps(self, name, known, answer):
        game = scenario(
            *only(hero(name, "D10", "Potion of Healing")),
            doors=[door("J10-K10")],
            traps=[trap(*known[:2])],
            rubble=squares("C10"),
            rock=all_but("K", corridor=ROW),
            prepare=searched(known),
            dice="33",
        )
        while choice(game) in ("roll", "search-doors"):
            game.play(choice(game))
        assert choice(game) == answer

    def test_a_hero_who_is_past_a_pit_opens_the_door_rather_than_have_the_leader_fall_in(self):
        game = scenario(
            *only(hero("Barbarian", "G10"), hero("Elf", "I10"), hero("Dwarf", "J10")),
            doors=[door("J10-K10")],
            traps=[trap("pit", "H10")],
            rubble=squares("F10"),
            rock=all_but("K", corridor=ROW),
            prepare=searched(("pit", "H10", True)),
        )
        play_out(game, rounds=2)
        assert [event.piece for event in game.told("opened")] == ["Dwarf"]
        assert "Barbarian" not in [event.piece for event in game.told("wounded")]

    def test_finds_secret_doors_and_then_goes_home(self):
        doors = [door("E3-F3", secret=True), door("I3-J3", secret=True)]
        game = scenario(doors=doors, notes=[note("K3", "enter", letter="Z")], rock=all_but("B", "C"))
        play_out(game)
        assert game.outcome.won

    def test_searches_even_a_bare_room_for_what_it_must_fetch(self):
        game = scenario(
            objective=Objective("fetch", "Fetch it.", item="Cup"),
            notes=[note("D3", "search", Treasure(items=("Cup",)))],
            rock=all_but(),
        )
        play_out(game)
        assert game.outcome.won

    def test_leads_a_captive_out(self):
        game = scenario(
            objective=Objective("rescue", "Free him."),
            captive=Captive("Pim", *squares("L6"), move=2),
            doors=[door("E3-F3"), door("I3-J3")],
            rock=all_but("B", "C"),
        )
        play_out(game)
        assert game.outcome.won and game.told("left")[0].piece == "Pim"

    def test_gives_up_by_the_stairs_when_nothing_is_left_to_try(self):
        game = scenario(rock=all_but())
        assert "concede" not in play_out(game)
        assert game.outcome.rule == "HQ-71"

    def test_gives_up_a_hero_who_is_cut_off_so_that_the_rest_can_win(self):
        game = scenario(hero("Elf", "K8"), rock=all_but("K"), prepare=met)
        assert "abandon" in play_out(game) and game.outcome.won

    def test_hands_gear_to_the_hero_who_can_use_it(self):
        game = scenario(hero("Dwarf", "K8", "Wizard's Cloak"), hero("Wizard", "L8"))
        assert choice(game) == "give Dwarf's Wizard's Cloak to Wizard"


def in_the_armoury(*verdicts):
    def prepare(state):
        state.phase, state.number = "armoury", 2
        state.results = [Result(1, "won", 20, []), *(Result(2, each, 20, []) for each in verdicts)]

    return prepare


class TestShopping:
    @pytest.mark.parametrize("players", [1, 4])
    def test_sells_what_is_spare_and_spends_the_gold_where_it_is_of_use(self, players):
        wizard = hero("Wizard", "B2", "Dagger", gold=240)
        game = scenario(wizard, players=players, options={"campaign": True}, prepare=in_the_armoury())
        while game.state.phase == "armoury":
            game.match.play(STEADY.choose(game.match), game.events.append)
        assert [event.piece for event in game.told("sold")] == ["Dagger"]
        assert [event.piece for event in game.told("bought")] == ["Helmet", "Helmet"]

    @pytest.mark.parametrize(("failures", "answer"), [(5, "done"), (6, "retire")])
    def test_retires_from_a_quest_that_it_keeps_failing(self, failures, answer):
        game = scenario(options={"campaign": True}, prepare=in_the_armoury(*["lost"] * failures))
        assert choice(game) == answer


def zargon_plays(*heroes, style=None, **parts):
    """One turn in which every attack misses. Gives the game and his moves."""
    game, moves = scenario(*heroes, dice="B" * 60, **parts).until("Zargon"), []
    while game.whose_turn == "Zargon":
        view = game.match.view(game.decision.seat)
        moves.append(command(CONTENT, view, style) if style else STEADY.choose(game.match))
        game.play(moves[-1])
    return game, moves


def victims(moves):
    return [move.target for move in moves if move.verb == "attack"]


class TestZargon:
    def test_surrounds_by_leaving_the_near_side_to_the_slow(self):
        position = hero("Dwarf", "K8"), hero("Elf", "A19")
        foes = [foe("Goblin", "M8"), foe("Mummy", "P8")]
        assert victims(zargon_plays(*position, foes=foes)[1]) == ["Dwarf", "Dwarf"]
        assert victims(zargon_plays(*position, foes=foes, style=PLAIN)[1]) == ["Dwarf"]

    def test_strikes_and_clears_the_doorway_for_the_next(self):
        parts = {"doors": [HALL_DOOR], "foes": [foe("Orc", "K10"), foe("Orc", "M10")]}
        assert len(victims(zargon_plays(hero("Dwarf", "J10"), **parts)[1])) == 2
        assert len(victims(zargon_plays(hero("Dwarf", "J10"), **parts, style=PLAIN)[1])) == 1

    def test_does_not_stop_in_a_doorway_with_nobody_to_strike(self):
        game, _ = zargon_plays(hero("Dwarf", "F10"), doors=[HALL_DOOR], foes=[foe("Mummy", "O10")])
        assert game.at("Mummy 1") == "L10"

    @pytest.mark.parametrize(("kind", "options"), [("Dread Warrior", {}), ("Goblin", HARD)])
    def test_strikes_and_then_steps_away(self, kind, options):
        game, moves = zargon_plays(hero("Dwarf", "K8"), foes=[foe(kind, "L8")], options=options)
        assert [move.verb for move in moves] == ["attack", "move"]
        assert GRID.distance(game["Dwarf"].square, game[f"{kind} 1"].square) >= 3

    def test_on_gentle_he_spreads_his_attacks_and_on_normal_he_does_not(self):
        party = hero("Barbarian", "L8"), hero("Dwarf", "L12"), hero("Wizard", "M10")
        foes = [foe("Goblin", square) for square in ("P8", "P10", "P12")]
        assert victims(zargon_plays(*party, foes=foes)[1]) == ["Wizard"] * 3
        spread = victims(zargon_plays(*party, foes=foes, options=GENTLE)[1])
        assert spread == ["Barbarian", "Dwarf", "Wizard"]

    def test_on_hard_he_sees_past_armour_and_potions(self):
        elf = hero("Elf", "K8", "Plate Mail", "Helmet", "Shield", "Potion of Healing", body=5)
        party, foes = (elf, hero("Barbarian", "K12")), [foe("Orc", "N10")]
        assert victims(zargon_plays(*party, foes=foes)[1]) == ["Elf"]
        assert victims(zargon_plays(*party, foes=foes, options=HARD)[1]) == ["Barbarian"]

    def test_on_hard_he_waits_out_of_reach_for_the_first_blow(self):
        position = {"foes": [foe("Goblin", "X1")]}
        eager, _ = zargon_plays(hero("Dwarf", "J1"), **position)
        wary, _ = zargon_plays(hero("Dwarf", "J1"), **position, options=HARD)
        assert (eager.at("Goblin 1"), wary.at("Goblin 1")) == ("N1", "U1")

    def spell_cast(self, *heroes, spells, others=(), **parts):
        foes = [foe("Dread Sorcerer", "P10", spells=spells, escape=squares("Y18")[0]), *others]
        return choice(scenario(*heroes, foes=foes, **parts).until("Zargon"))

    def test_puts_the_strong_and_simple_to_sleep(self):
        cast = self.spell_cast(hero("Wizard", "K8"), hero("Barbarian", "K12"), spells=("Sleep",))
        assert cast == "cast Dread Sorcerer 1's Sleep to Barbarian"

    def test_burns_a_room_of_heroes_but_not_a_room_of_his_own(self):
        heroes, mummies = (hero("Elf", "K8"), hero("Dwarf", "K12")), ("O8", "O9", "O11", "O12", "N10")
        assert self.spell_cast(*heroes, spells=("Firestorm",)).endswith("Firestorm")
        crowd = [foe("Mummy", square) for square in mummies]
        assert "Firestorm" not in self.spell_cast(heroes[0], spells=("Firestorm",), others=crowd)

    def test_escapes_only_when_hurt(self):
        def wound(state):
            state.dungeon.monsters[0].body = 1

        assert self.spell_cast(hero("Elf", "O10"), spells=("Escape",)).startswith("attack")
        assert self.spell_cast(hero("Elf", "O10"), spells=("Escape",), prepare=wound).endswith("Escape")
