// Temporal-difference learning by self-play. Run it through build/train_strong.py.
//   train learn GAMES OUT   writes the weights as floats
//   train describe          prints the features of positions that it reads
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

#include "hero_phase.h"

constexpr float FIRST_RATE = 0.0016f, LAST_RATE = 0.00002f, TRACE = 0.45f, WANDERING = 0.015f, FOCUS = 0.65f;
constexpr int PHASES_TRIED = 4, MEMORY = 1 << 18, BATCH = 1024, REHEARSALS = 2, REPORTS = 20;

struct Lesson {
    Features features;
    Value target;
};

struct Step {
    Features features;
    Value expected, reached;  // of the best move or the mean monster phase, and of what in fact followed
};

static std::vector<Lesson> memory(MEMORY);
static long remembered;

static Town play(Town town) {
    static std::vector<Step> steps;
    steps.clear();
    while (!town.result) {
        Step& step = steps.emplace_back();
        describe(town, step.features);
        if (town.is_ended) {
            const Town before = town;
            for (int tried = 0; tried < PHASES_TRIED; tried++) {
                town = before, town.perk_order = {chance.next()};
                monster_phase(town), overstock(town);
                step.reached = judge(town);
                step.expected.win += step.reached.win / PHASES_TRIED,
                    step.expected.margin += step.reached.margin / PHASES_TRIED;
            }
            continue;
        }
        Choice choice = choose(town);
        const bool wanders = chance.share() < WANDERING, had_dawn = town.dawns;
        town = wanders ? choice.any : choice.best;
        step.expected = choice.best_value, step.reached = wanders ? judge(town) : choice.best_value;
        if (town.dawns && !had_dawn) town.bring_out(DAWN_ITEMS);
        if (!town.is_ended) overstock(town);
    }
    // Each target takes only the surprise from what follows, so luck and wandering add little noise to it.
    Value target = judge(town);
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        target = {step->expected.win + TRACE * (target.win - step->reached.win),
                  step->expected.margin + TRACE * (target.margin - step->reached.margin)};
        memory[remembered++ % MEMORY] = {step->features, {std::clamp(target.win, 0.0f, 1.0f), target.margin}};
    }
    return town;
}

// Three kinds of game are those of docs/bots.md, which get the share FOCUS. The fourth is any other.
static Town new_game(int& kind) {
    constexpr Set TWO = bit(DRACULA) | bit(CREATURE), THREE = TWO | bit(WOLF_MAN),
                  LINE_UPS[] = {TWO, THREE, THREE | bit(MUMMY)};
    if (float share = chance.share() / FOCUS; share < 1)
        return set_up(3, LINE_UPS[kind = (share > 0.05f) + (share > 0.25f)]);
    Set spare = bit(MONSTERS) - 1, monsters = 0;
    for (int count = 2 + chance.below(3); count--;) monsters |= bit(chance.draw(spare));
    kind = 3;
    return set_up(1 + chance.below(MOST_PLAYERS), monsters);
}

static void learn(int games) {
    struct {
        int games, wins, overrun, work;
    } tallies[4] = {};
    long studied = 0;
    for (int game = 1, kind; game <= games; game++) {
        Town end = play(new_game(kind));
        auto& tally = tallies[kind];
        tally.games++, tally.wins += end.result == WON, tally.overrun += end.terror >= TERROR_LIMIT,
            tally.work += work_left(end);
        for (; studied + BATCH <= REHEARSALS * remembered; studied += BATCH) {
            for (int count = 0; count < BATCH; count++) {
                const Lesson& lesson = memory[chance.below(min<long>(remembered, MEMORY))];
                network.study(lesson.features, lesson.target);
            }
            network.learn(FIRST_RATE + (LAST_RATE - FIRST_RATE) * game / games);
        }
        if (game % max(1, games / REPORTS)) continue;
        std::printf("%7d games, %4.0f s. Won, overrun, work left:", game,
                    double(std::clock()) / CLOCKS_PER_SEC);
        for (auto& each : tallies) {
            double count = max(1, each.games);
            std::printf("  | %3.0f%% %3.0f%% %3.0f", 100 * each.wins / count, 100 * each.overrun / count,
                        each.work / count);
            each = {};
        }
        std::puts(""), std::fflush(stdout);
    }
}

static void describe_positions() {
    auto read = [](auto&... fields) {
        auto one = [](auto& field) {
            long long number = 0;
            std::cin >> number;
            field = number;
        };
        (one(fields), ...);
    };
    for (Town town{}; read(town.players), std::cin;) {
        read(town.active, town.actions, town.terror, town.dawns, town.frenzy, town.hunted, town.soul);
        read(town.lying, town.cards, town.coffins, town.evidence, town.abroad, town.slots[1], town.slots[2],
             town.slots[3]);
        for (int figure = 0; figure < FIGURES; figure++) read(town.figures[figure], town.left[figure]);
        for (auto& space : town.villagers) read(space);
        for (int seat = 0; seat < town.players; seat++) {
            Hero& hero = town.heroes[seat];
            bool has_cure;
            read(hero.badge, hero.space, hero.perks, hero.items, has_cure);
            hero.items |= has_cure ? CURE : 0;
        }
        Features features;
        describe(town, features);
        for (int slot = 0; slot < TOWN_WIDTH && TOWN_TOPS[slot]; slot++)
            std::printf("%d ", features.town[slot]);
        for (int wait = 0; wait < town.players; wait++)
            for (int slot = 0; slot < HERO_WIDTH && HERO_TOPS[slot]; slot++)
                std::printf("%d ", features.heroes[wait][slot]);
        std::puts("");
    }
}

static void write(const char* path, const void* data, size_t size) {
    FILE* file = std::fopen(path, "wb");
    if (!file || !std::fwrite(data, size, 1, file) || std::fclose(file)) std::perror(path), std::exit(1);
}

int main(int count, char** words) {
    if (count == 2) return describe_positions(), 0;
    if (count != 4) return 2;
    network.start();
    learn(std::atoi(words[2]));
    write(words[3], &network.weights, sizeof network.weights);
}
