// The numbers that the network is shown. They must equal those of tabletop/bots/strong/horrified/,
// which says what each means; train_strong.py checks that they do.
#pragma once
#include <cstring>

#include "town.h"

struct Features {
    alignas(32) uint8_t town[TOWN_WIDTH], heroes[MOST_PLAYERS][HERO_WIDTH];  // the active hero is first
    int players, work;
};

inline int work_left(const Town& town) {
    int work = 0;
    for (int figure = 0; figure < FIGURES; figure++)
        if (town.has(figure)) work += WORK[figure] * town.left[figure] + (figure == BRIDE ? 0 : DEFEAT_WORK);
    return work;
}

// What the unseen cards hold.
struct Deck {
    Set cards = ~Set(0);
    int frenzy, count, items, villagers, events[FIGURES], dice[FIGURES][FAR + 1];

    void read(const Town& town) {
        if (cards == town.cards && frenzy == town.frenzy) return;
        *this = {town.cards, town.frenzy, popcount(town.cards)};
        for (int index : Each{cards}) {
            const Card& card = CARDS[index];
            items += card.items, villagers += card.event == VILLAGER;
            if (card.monster != OFF) events[card.monster]++;
            for (int symbol : card.strikes)
                for (int far = 0; symbol != OFF && far <= card.move; far++)
                    dice[symbol == FRENZY ? frenzy : symbol][far] += card.dice;
        }
    }
};

inline int slots_filled(const Town& town, const Hero& hero) {
    int filled = 0, weaker = 0;
    for (int strength = 1; strength <= 3; strength++) {
        int held = popcount(hero.items & SLOT_ITEMS[strength]),
            raised = min<int>(weaker, town.slots[strength]);
        int exact = min(held, town.slots[strength] - raised);
        filled += raised + exact, weaker = hero.bonus() * (held - exact);
    }
    return filled;
}

inline int means(const Town& town, const Hero& hero, int figure) {
    auto few = [&](int colour) { return min(hero.count(colour), RIVER_ITEMS); };
    switch (figure) {
        case DRACULA:
            return hero.strength(RED) / SMASH;
        case CREATURE:
            return SAILING[TASKS[CREATURE] - town.left[CREATURE]][few(RED)][few(YELLOW)][few(BLUE)];
        case WOLF_MAN:
            return slots_filled(town, hero);
        case INVISIBLE_MAN: {
            int found = 0;
            for (int place : Each{town.evidence}) found += bool(hero.items & ITEMS_AT[place]);
            return found;
        }
        default:
            return hero.strength(TASK_COLOURS[figure]);
    }
}

inline bool is_armed(const Town& town, const Hero& hero, int figure) {
    if (figure == CREATURE) return hero.count(RED) && hero.count(YELLOW) && hero.count(BLUE);
    if (figure == WOLF_MAN && !town.left[figure] && !(hero.items & CURE)) return false;
    return hero.strength(DEFEAT_COLOURS[figure]) >= DEFEAT_TOTALS[figure];
}

inline Set sites(const Town& town, int figure) {
    if (figure == DRACULA) return town.coffins;
    return bit(monster_of(figure) == FRANKENSTEIN ? town.figures[figure] : PLACES[figure]);
}

inline void describe(const Town& town, Features& __restrict out) {
    static Deck deck;
    deck.read(town);
    const int players = out.players = town.players, cards = max(1, deck.count);
    std::memset(out.town, 0, sizeof out.town + players * HERO_WIDTH);
    out.work = work_left(town);

    Set rare = town.left[BRIDE] ? OF_COLOUR[BLUE] : 0, held = 0, spaces = town.hero_spaces();
    for (int strength = 1; strength <= 3; strength++) rare |= town.slots[strength] ? SLOT_ITEMS[strength] : 0;
    for (int place : Each{town.evidence}) rare |= ITEMS_AT[place];
    struct Pile {
        int space, count, red, yellow, rare;
    } piles[std::size(PILES)];
    int pile_count = 0;
    for (int space : PILES)
        if (Set pile = town.lying & ITEMS_AT[space])
            piles[pile_count++] = {space, popcount(pile), strength_of(pile & OF_COLOUR[RED]),
                                   strength_of(pile & OF_COLOUR[YELLOW]), popcount(pile & rare)};

    int prey[FIGURES], now[MOST_PLAYERS + 1] = {}, later[MOST_PLAYERS + 1] = {};
    const Set strays = town.villager_spaces();
    Set lairs = 0;
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!town.has(figure)) continue;
        const uint8_t* far = STEPS[figure == CREATURE][town.figures[figure]];
        int hero = FAR, villager = FAR;
        for (int space : Each{spaces}) hero = min<int>(hero, far[space]);
        for (int space : Each{strays}) villager = min<int>(villager, far[space]);
        int least = prey[figure] = min(hero, villager);
        auto threaten = [&](int whom) {
            now[whom] += town.dawns ? 0 : deck.dice[figure][least];
            later[whom] += deck.dice[figure][0] * FADE[least];
        };
        if (villager < hero) threaten(MOST_PLAYERS);
        for (int seat = 0; seat < players; seat++)
            if (town.heroes[seat].space != OFF && far[town.heroes[seat].space] == least) threaten(seat);
        lairs |= bit(town.figures[figure]) & LAND;
    }

    int together[FIGURES] = {}, red = 0, yellow = 0, perks = 0, pace = 0;
    for (int wait = 0; wait < players; wait++) {
        const int seat = (town.active + wait) % players;
        const Hero& hero = town.heroes[seat];
        const int at = hero.space == OFF ? HOSPITAL : hero.space, ability = hero.ability();
        Set others = 0;
        for (int other = 0; other < players; other++)
            if (other != seat && town.heroes[other].space != OFF) others |= bit(town.heroes[other].space);
        alignas(32) uint8_t way[32];
        std::memcpy(way, STEPS[0][at], 32);
        Set landings = ability == JUMP_TO_HERO ? others : ability == JUMP_TO_MONSTER ? lairs : 0;
        for (int landing : Each{landings})
            for (int to = 0; to < 32; to++) way[to] = min<uint8_t>(way[to], STEPS[0][landing][to] + 1);
        if (ability == JUMP_ANYWHERE)
            for (int to = 0; to < 32; to++) way[to] = way[to] < FAR ? min<uint8_t>(way[to], 1) : FAR;
        auto nearness = [&](Set goals) {
            int least = NEAR;
            for (int goal : Each{goals}) least = min<int>(least, way[goal]);
            return NEAR - least;
        };

        uint8_t* slot = out.heroes[wait];
        auto put = [&](int value) { *slot++ = value; };
        const int count = popcount(hero.items & ~CURE);
        held |= hero.items, red += hero.strength(RED), yellow += hero.strength(YELLOW);
        perks += popcount(hero.perks), pace += BADGES[hero.badge].actions;
        put(ability), put(count), put(hero.strength(RED)), put(hero.strength(YELLOW));
        put(hero.count(RED)), put(hero.count(YELLOW)), put(hero.count(BLUE));
        for (int strength = 1; strength <= 3; strength++) put(popcount(hero.items & SLOT_ITEMS[strength]));
        put(bool(hero.items & CURE));
        for (int perk : Each{hero.perks}) slot[PERKS[perk].effect]++;
        slot += EFFECTS;
        put(town.hunted == seat), put(town.soul == seat);
        put(wait), put(hero.space + 1), put(nearness(others));

        for (int figure = 0; figure < FIGURES; figure++) {
            if (!town.has(figure)) {
                slot += 7;
                continue;
            }
            int paid = town.left[figure] ? min<int>(town.left[figure], means(town, hero, figure)) : 0;
            int near = town.left[figure] ? nearness(sites(town, figure)) : 0;
            bool armed = is_armed(town, hero, figure);
            together[figure] += paid;
            put(paid), put(armed), put(near), put(paid ? near : 0);
            put(paid * WORK[figure] * FADE[NEAR - near] / 32);
            put(armed && town.is_complete(figure) ? 1 + nearness(bit(town.figures[figure])) : 0);
            put(hero.space == OFF ? 0 : max(0, 5 - steps(figure, town.figures[figure], at)));
        }

        int sums[4] = {}, best = 0, best_rare = 0, here = 0;
        for (int index = 0; index < pile_count; index++) {
            const Pile& pile = piles[index];
            int far = max(0, way[pile.space] - (ability == COLLECT && on_foot(at, pile.space)));
            int fade = FADE[far];
            sums[0] += fade * pile.count, sums[1] += fade * pile.red;
            sums[2] += fade * pile.yellow, sums[3] += fade * pile.rare;
            best = max(best, fade * pile.count), best_rare = max(best_rare, fade * pile.rare);
            here += far ? 0 : pile.count;
        }
        put(min(255, sums[0] / 8)), put(min(255, sums[1] / 16)), put(min(255, sums[2] / 12)),
            put(sums[3] / 4);
        put(best / 3), put(best_rare / 3), put(here);

        int quickest = FAR, pull = 0, company = 0;
        for (int villager : Each{town.abroad}) {
            int space = town.villagers[villager];
            int length = min(FAR, way[space] + on_foot(space, VILLAGERS[villager].safe));
            quickest = min(quickest, length), pull += FADE[length / 2], company += space == hero.space;
        }
        put(FAR - quickest), put(pull / 3), put(company), put(nearness(strays));
        put(8 * now[seat] / cards), put(3 * now[seat] * max(0, 3 - count) / cards),
            put(later[seat] / 2 / cards);
        for (int index = 0; index < HERO_WIDTH; index++)
            out.heroes[wait][index] = min(out.heroes[wait][index], HERO_TOPS[index]);
    }

    uint8_t* slot = out.town;
    auto put = [&](int value) { *slot++ = std::clamp(value, 0, 255); };
    put(town.is_ended ? 0 : 1 + town.actions);
    put(players), put(deck.count), put(deck.items / 3), put(deck.villagers), put(town.terror),
        put(town.dawns);
    put(out.work / 8), put((out.work + 160 - 2 * pace * (deck.count + town.dawns) / players) / 10);
    put(perks), put(popcount(held & ~CURE));
    int wants[3] = {SMASH * town.left[DRACULA], town.left[MUMMY] + town.left[FRANKENSTEIN], 0};
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!town.has(figure)) {
            slot += 7;
            continue;
        }
        if (figure != CREATURE) wants[DEFEAT_COLOURS[figure]] += DEFEAT_TOTALS[figure];
        put(1 + town.is_complete(figure)), put(town.left[figure]), put(town.left[figure] - together[figure]);
        put(1 + town.figures[figure]), put(town.frenzy == figure), put(deck.events[figure]),
            put(5 - prey[figure]);
    }
    put((wants[RED] - red + 12) / 2), put(wants[YELLOW] - yellow + 8);
    put(strength_of(town.lying & OF_COLOUR[RED]) / 3), put(strength_of(town.lying & OF_COLOUR[YELLOW]) / 3);
    put(popcount(town.lying));
    for (int strength = 1; strength <= 3; strength++) {
        int lack = town.slots[strength] - popcount(held & SLOT_ITEMS[strength]);
        put(town.slots[strength]), put(lack), put(lack - popcount(town.lying & SLOT_ITEMS[strength]));
    }
    for (int coffin : Each{COFFINS}) put(bool(town.coffins & bit(coffin)));
    for (int space : PILES) put(popcount(town.lying & ITEMS_AT[space]));
    put(town.has(BRIDE) ? FAR - on_foot(town.figures[FRANKENSTEIN], town.figures[BRIDE]) : 0);
    int walk = 0, nearly_safe = 0, alone = 0;
    for (int villager : Each{town.abroad}) {
        int far = on_foot(town.villagers[villager], VILLAGERS[villager].safe);
        walk += far, nearly_safe += far == 1, alone += !(spaces & bit(town.villagers[villager]));
    }
    put(popcount(town.abroad)), put(walk), put(nearly_safe), put(alone);
    put(8 * now[MOST_PLAYERS] / cards), put(later[MOST_PLAYERS] / 2 / cards);
    for (int index = 0; index < TOWN_WIDTH; index++) out.town[index] = min(out.town[index], TOWN_TOPS[index]);
}
