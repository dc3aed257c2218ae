// The model's monster phase. The network chooses how a hero takes hits.
#pragma once
#include "network.h"

inline Set closest(int figure, int from, Set goals) {
    int least = FAR + 1;
    Set found = 0;
    for (int goal : Each{goals}) {
        int far = steps(figure, from, goal);
        if (far < least) least = far, found = 0;
        if (far == least) found |= bit(goal);
    }
    return found;
}

// Where a walk along a shortest way ends. It keeps out of the `halts` if it can.
inline int toward(int figure, int from, int goal, int count, Set halts) {
    while (count-- && from != goal) {
        Set ways = closest(figure, goal, NEIGHBOURS[figure == CREATURE][from]);
        from = chance.among(ways & ~halts ? ways & ~halts : ways);
        if (halts & bit(from)) break;
    }
    return from;
}

// True if a meeting took the figure away.
inline bool hunt(Town& town, int figure, Set goals, int count) {
    if (!goals) return false;
    Set halts = town.hero_spaces() | town.villager_spaces();
    if (monster_of(figure) == FRANKENSTEIN) halts |= bit(town.figures[partner_of(figure)]);
    return town.put_figure(figure, toward(figure, town.figures[figure], chance.among(goals), count, halts));
}

inline void seek(Town& town, int count) {
    town.put_figure(BRIDE, toward(BRIDE, town.figures[BRIDE], town.figures[FRANKENSTEIN], count, 0));
}

inline void pull_villager(Town& town, int villager, int goal, int count) {
    town.put_villager(villager,
                      toward(OFF, town.villagers[villager], goal, count, bit(VILLAGERS[villager].safe)));
}

inline Set one_of_each_kind(Set items) {
    Set kinds = 0, found = 0;
    for (int item : Each{items & ~CURE})
        if (!(kinds & bit(ITEMS[item].kind))) kinds |= bit(ITEMS[item].kind), found |= bit(item);
    return found;
}

inline float worth_next_turn(Town town) {
    town.begin_turn((town.active + 1) % town.players);
    return judge(town).worth();
}

inline void hit_hero(Town& town, int seat, int hits) {
    if (!hits || town.result || town.heroes[seat].space == OFF) return;
    Town fallen = town;
    fallen.heroes[seat].space = OFF, fallen.raise_terror();
    if (popcount(town.heroes[seat].items & ~CURE) < hits) return void(town = fallen);
    float best;
    while (hits--) {
        int cheapest = 0;
        best = -1e9;
        for (int item : Each{one_of_each_kind(town.heroes[seat].items)}) {
            Town after = town;
            after.discard(after.heroes[seat], bit(item));
            if (float worth = worth_next_turn(after); worth > best) best = worth, cheapest = item;
        }
        town.discard(town.heroes[seat], bit(cheapest));
    }
    if (!fallen.result && worth_next_turn(fallen) > best) town = fallen;
}

inline void hit_villager(Town& town, int villager) {
    if (town.abroad & bit(villager)) town.abroad ^= bit(villager), town.raise_terror();
}

inline void use_power(Town& town, int figure) {
    const int lair = town.figures[figure];
    switch (monster_of(figure)) {
        case DRACULA:
            if (town.hero().space != OFF) town.hero().space = lair;
            break;
        case MUMMY:
            if (town.face_down < SCARABS) town.face_down++, town.left[MUMMY]++;
            break;
        case FRANKENSTEIN:
            return seek(town, 1);
        case CREATURE:
            town.left[CREATURE] += town.left[CREATURE] < TASKS[CREATURE];
            break;
        case WOLF_MAN:
            for (int seat = 0; seat < town.players; seat++)
                hit_hero(town, seat, town.heroes[seat].space == lair);
            for (int villager : Each{town.villagers_at(lair)}) hit_villager(town, villager);
            break;
        case INVISIBLE_MAN:
            hunt(town, figure, closest(figure, lair, town.villager_spaces()), STALK);
    }
}

inline int richest_at(const Town& town, int space) {
    int found = OFF;
    for (int seat = 0; seat < town.players; seat++)
        if (town.heroes[seat].space == space &&
            (found == OFF || popcount(town.heroes[seat].items) > popcount(town.heroes[found].items)))
            found = seat;
    return found;
}

inline void strike(Town& town, int figure, const Card& card) {
    Set heroes = town.hero_spaces(),
        prey = closest(figure, town.figures[figure], heroes | town.villager_spaces());
    if (!prey || hunt(town, figure, prey & heroes ? prey & heroes : prey, card.move)) return;
    int seat = richest_at(town, town.figures[figure]), hits = 0;
    Set villagers = town.villagers_at(town.figures[figure]);
    if (seat == OFF && !villagers) return;
    for (int die = 0; die < card.dice; die++) {
        int face = chance.below(6);
        hits += face < HIT_FACES;
        if (face >= 6 - POWER_FACES) use_power(town, figure);
        if (town.result || !town.has(figure)) return;
    }
    if (seat != OFF)
        hit_hero(town, seat, hits);
    else if (hits)
        hit_villager(town, chance.among(villagers));
}

inline void resolve_event(Town& town, const Card& card) {
    const int lair = card.monster == OFF ? OFF : town.figures[card.monster];
    if (card.monster != OFF && lair == OFF) return;
    auto marked = [&](int8_t& holder) -> int8_t& {
        return town.heroes[holder = holder == OFF ? town.active : holder].space;
    };
    switch (card.event) {
        case VILLAGER:
            town.abroad |= bit(card.villager),
                town.villagers[card.villager] = VILLAGERS[card.villager].enters;
            break;
        case ON_THE_MOVE:
            town.pass_frenzy();
            for (int villager : Each{town.abroad})
                pull_villager(town, villager, VILLAGERS[villager].safe, card.steps);
            break;
        case BAT:
            town.figures[card.monster] = town.hero().space;
            break;
        case WITHDRAW:
            town.figures[card.monster] = card.place;
            break;
        case GAZE: {
            int space = chance.among(closest(OFF, lair, town.hero_spaces() | town.villager_spaces()));
            if (int seat = richest_at(town, space); seat != OFF)
                town.heroes[seat].space = toward(OFF, space, lair, card.steps, 0);
            else
                pull_villager(town, chance.among(town.villagers_at(space)), lair, card.steps);
            break;
        }
        case STEAL: {
            auto size = [&](int space) {
                return 64 * popcount(town.lying & ITEMS_AT[space]) -
                       strength_of(town.lying & ITEMS_AT[space]);
            };
            int space = std::ranges::max(PILES, {}, size);
            if (Set loot = town.lying & ITEMS_AT[space])
                town.figures[card.monster] = space, town.lying ^= loot, town.discards |= loot;
            break;
        }
        case HUNT:
            if (int space = marked(town.hunted); space != OFF)
                hunt(town, card.monster, bit(space), card.steps);
            break;
        case SOUL:
            if (int8_t& space = marked(town.soul); space != OFF)
                space = toward(OFF, space, lair, card.steps, 0);
            break;
        case SEEK:
            seek(town, card.steps);
    }
}

inline void monster_phase(Town& town) {
    if (town.dawns) {
        town.dawns--;
    } else if (!town.cards) {
        town.result = LOST;
    } else {
        const Card& card = CARDS[chance.draw(town.cards)];
        town.bring_out(card.items);
        resolve_event(town, card);
        for (int symbol : card.strikes)
            if (int figure = symbol == FRENZY ? town.frenzy : symbol;
                symbol != OFF && !town.result && town.has(figure))
                strike(town, figure, card);
    }
    town.begin_turn((town.active + 1) % town.players);
}
