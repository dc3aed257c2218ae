// A position of Horrified in a few machine words, and the small rules that both phases use.
// This is a model for training only. It settles ties by chance, and takes the tablet as a count of moves.
#pragma once
#include <algorithm>
#include <bit>
#include <cstdint>

using Set = uint64_t;  // of items, perks, cards or spaces, by their places in box.h
using std::max, std::min, std::popcount;

enum Figure { DRACULA, MUMMY, FRANKENSTEIN, CREATURE, WOLF_MAN, INVISIBLE_MAN, BRIDE, FIGURES, FRENZY };
enum Colour { RED, YELLOW, BLUE };
enum Ability { NONE, COLLECT, STUDY, LEAD, JUMP_TO_HERO, JUMP_TO_MONSTER, JUMP_ANYWHERE };
enum Effect { DAWN, ACTIONS, OVERSTOCK, RUSH, TAXI, HURRY, REPEL, DELIVER, GATHER, DRIVE, EFFECTS };
enum Event { VILLAGER, ON_THE_MOVE, BAT, WITHDRAW, GAZE, STEAL, HUNT, SOUL, SEEK };
enum Result : int8_t { OPEN, WON, LOST };
constexpr int MONSTERS = BRIDE, MOST_PLAYERS = 5, OFF = -1;

struct Item {
    int colour, strength, place, kind;
};  // items of one kind serve alike
struct Badge {
    int actions, start, ability;
};
struct Villager {
    int enters, safe;
};
struct Perk {
    int effect, amount, monster;
};
struct Card {
    int items, event, monster, villager, place, steps, move, dice, strikes[3];
};

#include "box.h"  // written by train_strong.py from boards/horrified

constexpr Set bit(int index) { return Set(1) << index; }
constexpr Set CURE = bit(63);

struct Each {  // for (int member : Each{set})
    Set left;
    Each begin() const { return *this; }
    Each end() const { return {0}; }
    bool operator!=(Each) const { return left; }
    void operator++() { left &= left - 1; }
    int operator*() const { return std::countr_zero(left); }
};

struct Chance {  // SplitMix64
    uint64_t state;
    uint64_t next() {
        uint64_t z = state += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        return z ^ z >> 31;
    }
    int below(int count) { return (next() >> 32) * count >> 32; }
    float share() { return (next() >> 40) / float(1 << 24); }
    int among(Set set) {
        for (int skip = below(popcount(set)); skip--;) set &= set - 1;
        return *Each{set};
    }
    int draw(Set& set) {
        int drawn = among(set);
        set ^= bit(drawn);
        return drawn;
    }
};
inline Chance chance;

struct Hero {
    Set items;
    uint32_t perks;
    int8_t badge, space;

    int ability() const { return BADGES[badge].ability; }
    int bonus() const { return ability() == STUDY; }
    int count(int colour) const { return popcount(items & OF_COLOUR[colour]); }
    int strength(int colour) const;
};

inline int strength_of(Set items) {
    return popcount(items & STRENGTH_BITS[0]) + 2 * popcount(items & STRENGTH_BITS[1]) +
           4 * popcount(items & STRENGTH_BITS[2]);
}
inline int Hero::strength(int colour) const {
    return strength_of(items & OF_COLOUR[colour]) + bonus() * count(colour);
}
inline int steps(int figure, int from, int to) { return STEPS[figure == CREATURE][from][to]; }
inline int on_foot(int from, int to) { return STEPS[0][from][to]; }
inline int monster_of(int figure) { return figure == BRIDE ? FRANKENSTEIN : figure; }
inline int partner_of(int figure) { return figure == BRIDE ? FRANKENSTEIN : BRIDE; }

struct Town {
    Hero heroes[MOST_PLAYERS];
    Set bag, lying, discards, kept[MONSTERS], perk_deck, cards, coffins, evidence, abroad;
    Chance perk_order;
    int8_t players, active, actions, terror, dawns, frenzy, hunted, soul, face_down;
    int8_t figures[FIGURES], villagers[VILLAGER_COUNT];
    int8_t left[FIGURES];  // coffins, scarab moves, humanity, marks, slots or evidence
    int8_t slots[4];       // the free ones, by strength
    bool is_ended;         // the hero phase
    Result result;

    Hero& hero() { return heroes[active]; }
    bool has(int figure) const { return figures[figure] != OFF; }
    bool is_complete(int figure) const {
        return !left[figure] && (monster_of(figure) != FRANKENSTEIN || !left[partner_of(figure)]);
    }
    Set hero_spaces() const {
        Set spaces = 0;
        for (int seat = 0; seat < players; seat++)
            if (heroes[seat].space != OFF) spaces |= bit(heroes[seat].space);
        return spaces;
    }
    Set villager_spaces() const {
        Set spaces = 0;
        for (int villager : Each{abroad}) spaces |= bit(villagers[villager]);
        return spaces;
    }
    Set villagers_at(int space) const {
        Set found = 0;
        for (int villager : Each{abroad}) found |= Set(villagers[villager] == space) << villager;
        return found;
    }

    void bring_out(int count) {
        while (count-- && (bag || discards)) {
            if (!bag) std::swap(bag, discards);
            lying |= bit(chance.draw(bag));
        }
    }
    void discard(Hero& holder, Set items) {
        holder.items &= ~items;
        discards |= items & ~CURE;
    }
    void raise_terror() {
        if (++terror >= TERROR_LIMIT && !result) result = LOST;
    }
    void pass_frenzy() {
        do frenzy = (frenzy + 1) % MONSTERS;
        while (!has(frenzy));
    }
    void vanquish(int monster) {
        figures[monster] = OFF;
        discards |= kept[monster];
        if (monster == FRANKENSTEIN) figures[BRIDE] = OFF;
        if (monster == WOLF_MAN) hunted = OFF;
        if (monster == MUMMY) soul = OFF;
        if (*std::max_element(figures, figures + FIGURES) == OFF)
            result = WON;
        else if (frenzy == monster)
            pass_frenzy();
    }
    // True if a meeting took the figure away again.
    bool put_figure(int figure, int space) {
        figures[figure] = space;
        if (monster_of(figure) != FRANKENSTEIN || figures[partner_of(figure)] != space) return false;
        if (is_complete(figure)) {
            vanquish(FRANKENSTEIN);
        } else {
            raise_terror();
            for (int each : {FRANKENSTEIN, BRIDE}) figures[each] = STARTS[each];
        }
        return true;
    }
    void put_villager(int villager, int space) {
        villagers[villager] = space;
        if (space != VILLAGERS[villager].safe) return;
        abroad ^= bit(villager);
        if (perk_deck) hero().perks |= bit(perk_order.draw(perk_deck));
    }
    void begin_turn(int seat) {
        active = seat, is_ended = false, actions = BADGES[hero().badge].actions;
        if (hero().space == OFF) hero().space = HOSPITAL;
    }
};

inline Town set_up(int players, Set monsters) {
    Town town{};
    town.players = players, town.terror = players == 1 ? SOLO_TERROR : 0, town.hunted = town.soul = OFF;
    town.bag = bit(std::size(ITEMS)) - 1, town.cards = bit(std::size(CARDS)) - 1;
    town.perk_deck = players == 1 ? SOLO_PERKS : bit(std::size(PERKS)) - 1, town.perk_order = {chance.next()};
    Set badges = players == 1 ? SOLO_BADGES : bit(std::size(BADGES)) - 1;
    for (int seat = 0; seat < players; seat++) {
        int badge = chance.draw(badges);
        town.heroes[seat] = {0, uint32_t(bit(chance.draw(town.perk_deck))), int8_t(badge),
                             int8_t(BADGES[badge].start)};
    }
    for (int figure = 0; figure < FIGURES; figure++) {
        bool plays = monsters & bit(monster_of(figure));
        int task = figure == MUMMY ? TABLETS[chance.below(std::size(TABLETS))] : TASKS[figure];
        town.figures[figure] = plays ? STARTS[figure] : OFF, town.left[figure] = plays ? task : 0;
    }
    if (town.has(DRACULA)) town.coffins = COFFINS;
    if (town.has(INVISIBLE_MAN)) town.evidence = EVIDENCE;
    if (town.has(WOLF_MAN))
        for (int strength : SLOTS) town.slots[strength]++;
    town.frenzy = *Each{monsters};
    town.bring_out(STARTING_ITEMS);
    town.begin_turn(0);
    return town;
}
