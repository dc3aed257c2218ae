// The positions that one action or perk can lead to, within the manners that `strong` keeps as a partner.
#pragma once
#include "monster_phase.h"

// Keeps the best position that it is offered, and one at random.
struct Choice {
    Town best, any;
    Value best_value{};
    float best_worth = -1e9;
    int offers = 0;

    void offer(const Town& town, float toll = 0) {
        Value value = judge(town);
        if (value.worth() - toll > best_worth)
            best = town, best_value = value, best_worth = value.worth() - toll;
        if (!chance.below(++offers)) any = town;
    }
};

// The items that reach a total with least waste, as the rules suggest them.
inline Set payment(const Hero& hero, int colour, int total) {
    Set fewest[32] = {}, reached = 1;
    for (int item : Each{hero.items & OF_COLOUR[colour]})
        for (int sum = total - 1; sum >= 0; sum--) {
            int more = sum + ITEMS[item].strength + hero.bonus();
            if (reached & bit(sum) &&
                (!(reached & bit(more)) || popcount(fewest[sum]) + 1 < popcount(fewest[more])))
                fewest[more] = fewest[sum] | bit(item), reached |= bit(more);
        }
    return fewest[total + *Each{reached >> total}];
}

inline Set reach(const Town& town, int figure, int from, int count) {
    Set found = bit(from),
        halts = monster_of(figure) == FRANKENSTEIN ? bit(town.figures[partner_of(figure)]) : 0;
    while (count--)
        for (int space : Each{found & ~halts}) found |= NEIGHBOURS[figure == CREATURE][space];
    return found ^ bit(from);
}

// Passes items one at a time between two heroes, for as long as that gains. False if none does.
inline bool pass_items(Town& town, int one, int other, bool both_ways) {
    float worth = judge(town).worth();
    for (bool has_passed = false;; has_passed = true) {
        Choice choice;
        for (int giver : {one, other}) {
            Set hand = giver == one || both_ways ? town.heroes[giver].items : 0;
            for (int item : Each{one_of_each_kind(hand) | (hand & CURE)}) {
                Town after = town;
                after.heroes[one].items ^= bit(item), after.heroes[other].items ^= bit(item);
                choice.offer(after);
            }
        }
        if (choice.best_worth <= worth + PASS_GAIN) return has_passed;
        town = choice.best, worth = choice.best_worth;
    }
}

inline void offer_advances(const Town& town, int figure, Choice& choice) {
    const Hero& hero = town.heroes[town.active];
    auto after = [&](Set items, int done) {
        Town next = town;
        next.hero().items ^= items, next.left[figure] = max(0, next.left[figure] - done);
        (figure == WOLF_MAN || figure == INVISIBLE_MAN ? next.kept[figure] : next.discards) |= items;
        return next;
    };
    if (figure == DRACULA) {
        if (hero.strength(RED) < SMASH) return;
        Town next = after(payment(hero, RED, SMASH), 1);
        next.coffins ^= bit(hero.space);
        return choice.offer(next);
    }
    for (int index : Each{figure == INVISIBLE_MAN ? hero.items & ~CURE : one_of_each_kind(hero.items)}) {
        const Item& item = ITEMS[index];
        const int strength = item.strength + hero.bonus();
        if (figure == CREATURE) {
            int gain = SAILING[TASKS[CREATURE] - town.left[CREATURE]][item.colour == RED]
                              [item.colour == YELLOW][item.colour == BLUE];
            if (gain) choice.offer(after(bit(index), gain));
        } else if (figure == INVISIBLE_MAN) {
            Town next = after(bit(index), 1);
            next.evidence ^= bit(item.place);
            if (town.evidence & bit(item.place)) choice.offer(next);
        } else if (item.colour != TASK_COLOURS[figure]) {
            continue;
        } else if (figure == WOLF_MAN) {
            for (int slot = item.strength; slot <= min(3, strength); slot++) {
                Town next = after(bit(index), 1);
                if (!next.left[figure]) next.hero().items |= CURE;
                if (next.slots[slot]--) choice.offer(next);
            }
        } else if (figure == MUMMY) {
            Town next = after(bit(index), strength);
            next.face_down = max(0, next.face_down - strength);
            choice.offer(next);
        } else {
            for (int space : Each{reach(town, figure, hero.space, strength) | bit(hero.space)}) {
                Town next = after(bit(index), strength);
                next.put_figure(figure, space), choice.offer(next);
            }
        }
    }
}

inline void offer_defeat(Town town, int figure, Choice& choice) {
    Hero& hero = town.hero();
    if (figure == CREATURE) {
        for (int colour : {RED, YELLOW, BLUE}) {
            int weakest = OFF;
            for (int item : Each{hero.items & OF_COLOUR[colour]})
                if (weakest == OFF || ITEMS[item].strength < ITEMS[weakest].strength) weakest = item;
            town.discard(hero, bit(weakest));
        }
    } else {
        town.discard(hero, payment(hero, DEFEAT_COLOURS[figure], DEFEAT_TOTALS[figure]) |
                               (figure == WOLF_MAN ? CURE : 0));
    }
    town.vanquish(figure), choice.offer(town);
}

inline void offer_journeys(const Town& town, Set spaces, Choice& choice, float toll = 0) {
    for (int space : Each{spaces & LAND & ~bit(town.heroes[town.active].space)}) {
        Town next = town;
        next.hero().space = space, choice.offer(next, toll);
    }
}

inline void offer_actions(Town town, Choice& choice) {
    town.actions--;
    const Hero& hero = town.hero();
    const int here = hero.space, ability = hero.ability();
    const Set near = NEIGHBOURS[0][here], company = town.villagers_at(here);
    auto is_homeward = [&](int villager, int to) {
        return on_foot(to, VILLAGERS[villager].safe) <
               on_foot(town.villagers[villager], VILLAGERS[villager].safe);
    };
    Set landings = ability == JUMP_ANYWHERE ? LAND : ability == JUMP_TO_HERO ? town.hero_spaces() : 0;
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!town.has(figure)) continue;
        const bool is_couple = monster_of(figure) == FRANKENSTEIN;
        if (ability == JUMP_TO_MONSTER) landings |= bit(town.figures[figure]);
        if ((town.left[figure] || is_couple) && sites(town, figure) & bit(here))
            offer_advances(town, figure, choice);
        if (!is_couple && !town.left[figure] && town.figures[figure] == here && is_armed(town, hero, figure))
            offer_defeat(town, figure, choice);
    }
    offer_journeys(town, near | landings, choice);
    for (int to : Each{company ? near : 0}) {
        Set homeward = 0;
        for (int villager : Each{company}) homeward |= Set(is_homeward(villager, to)) << villager;
        for (Set party : {company, homeward == company ? 0 : homeward}) {
            Town next = town;
            next.hero().space = to;
            for (int villager : Each{party}) next.put_villager(villager, to);
            if (party) choice.offer(next);
        }
    }
    for (int villager : Each{town.abroad})
        for (int from = town.villagers[villager]; int to : Each{NEIGHBOURS[0][from]})
            if (from == here || to == here || (ability == LEAD && is_homeward(villager, to))) {
                Town next = town;
                next.put_villager(villager, to), choice.offer(next);
            }
    for (int space : Each{bit(here) | (ability == COLLECT ? near : 0)})
        if (Set pile = town.lying & ITEMS_AT[space]) {
            Town next = town;
            next.lying ^= pile, next.hero().items |= pile, choice.offer(next);
        }
    for (int seat = 0; seat < town.players; seat++)
        if (seat != town.active && town.heroes[seat].space == here)
            if (Town next = town; pass_items(next, town.active, seat, true)) choice.offer(next);
}

// Perks have many uses, so only some are tried each time.
inline void offer_herding(const Town& town, const Perk& perk, Choice& choice) {
    const Hero& hero = town.heroes[town.active];
    const Set persons = town.hero_spaces() | town.villager_spaces();
    Town herded = town;
    for (int figure = 0; figure < FIGURES; figure++) {
        if (!herded.has(figure) || herded.result) continue;
        const int lair = herded.figures[figure];
        const bool is_couple = monster_of(figure) == FRANKENSTEIN;
        Set spaces = reach(herded, figure, lair, monster_of(figure) == perk.monster ? FAR : perk.amount),
            tried = 0;
        if (herded.is_complete(figure) && (is_couple || is_armed(town, hero, figure)))
            tried = bit(is_couple ? herded.figures[partner_of(figure)] : hero.space);
        if (!town.actions && (is_couple || persons & (bit(lair) | NEIGHBOURS[figure == CREATURE][lair])))
            tried |= chance.next() & (perk.effect == REPEL ? ~Set(0) : chance.next());
        if (!(spaces & tried)) continue;
        Choice own;
        if (perk.effect == REPEL) own.offer(herded);
        for (int space : Each{spaces & tried}) {
            Town next = herded;
            next.put_figure(figure, space), own.offer(next);
        }
        if (perk.effect == REPEL)
            herded = own.best;
        else
            choice.offer(own.best, PERK_GAIN);
    }
    if (perk.effect == REPEL && std::memcmp(herded.figures, town.figures, FIGURES))
        choice.offer(herded, PERK_GAIN);
}

inline void offer_perks(const Town& town, Choice& choice) {
    for (int seat = 0; seat < town.players; seat++)
        for (int index : Each{town.heroes[seat].perks}) {
            const Perk& perk = PERKS[index];
            Town next = town;
            next.heroes[seat].perks ^= bit(index);
            if (perk.effect == DRIVE || perk.effect == REPEL) {
                offer_herding(next, perk, choice);
            } else if (perk.effect == DAWN) {
                if (!town.actions && !next.dawns++) choice.offer(next);
            } else if (perk.effect == ACTIONS) {
                if (next.actions = perk.amount; !town.actions) choice.offer(next);
            } else if (seat != town.active || chance.below(2)) {
                continue;
            } else if (perk.effect == DELIVER) {
                int other = (seat + 1 + chance.below(town.players - 1)) % town.players,
                    takes = chance.below(3);
                if (town.heroes[other].space != OFF &&
                    pass_items(next, takes ? other : seat, takes ? seat : other, false))
                    choice.offer(next, PERK_GAIN);
            } else {
                Set walk = reach(town, OFF, next.hero().space, perk.amount);
                offer_journeys(next,
                               perk.effect == TAXI     ? LAND
                               : perk.effect == GATHER ? town.hero_spaces()
                                                       : walk,
                               choice, PERK_GAIN);
            }
        }
}

inline Choice choose(const Town& town) {
    Choice choice;
    Town ended = town;
    ended.actions = 0, ended.is_ended = true;
    choice.offer(ended);
    if (town.actions) offer_actions(town, choice);
    offer_perks(town, choice);
    return choice;
}

// Overstock is played as soon as it is held.
inline void overstock(Town& town) {
    for (int seat = 0; seat < town.players; seat++)
        for (int index : Each{town.heroes[seat].perks})
            if (PERKS[index].effect == OVERSTOCK)
                town.heroes[seat].perks ^= bit(index), town.bring_out(PERKS[index].amount * town.players);
}
