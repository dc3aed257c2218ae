// The network of tabletop/bots/strong/horrified/network.py, in floating point, and how it learns.
#pragma once
#include <cmath>
#include <vector>

#include "features.h"

using Lane = float __attribute__((vector_size(64)));

template <int N>
struct Row {
    Lane lanes[N / 16];
    float& operator[](int index) { return reinterpret_cast<float*>(lanes)[index]; }
    float operator[](int index) const { return reinterpret_cast<const float*>(lanes)[index]; }
    void add(const Row& other, float times = 1) {
        for (int lane = 0; lane < N / 16; lane++) lanes[lane] += times * other.lanes[lane];
    }
    void keep_where(const Row& positive) {
        for (int lane = 0; lane < N / 16; lane++) lanes[lane] = positive.lanes[lane] > 0 ? lanes[lane] : 0;
    }
    float dot(const Row& other) const {
        float sum = 0;
        for (int index = 0; index < N; index++) sum += (*this)[index] * other[index];
        return sum;
    }
};

// The order is that of the shipped file.
struct Weights {
    Row<2 * FIRST>
        town[TOWN_ROWS];  // the first half is the town's own, and the second is added to each hero's
    Row<FIRST> hero[HERO_ROWS];
    Row<SECOND> middle[3 * FIRST], bias, win, margin;

    static constexpr int size() { return sizeof(Weights) / sizeof(float); }
    float* flat() { return reinterpret_cast<float*>(this); }
};

struct Value {
    float win, margin;
    float worth() const { return win + MARGIN_SHARE * margin; }
};

struct Sums {
    Row<2 * FIRST> town;
    Row<FIRST> heroes[MOST_PLAYERS];
};

struct Layers {
    Row<FIRST> pooled[3], heroes[MOST_PLAYERS];  // pooled: the town, the active hero, and all the others
    Row<SECOND> second;
};

// Calls `visit` with each slot in which two lists of features differ.
template <int WIDTH>
[[gnu::always_inline]] inline void differing(const uint8_t* old, const uint8_t* fresh, auto visit) {
    for (int start = 0; start < WIDTH; start += 64) {
        Set slots = 0;
        for (int at = start; at < min(WIDTH, start + 64); at += 8) {
            uint64_t one, other;
            std::memcpy(&one, old + at, 8), std::memcpy(&other, fresh + at, 8);
            // No feature reaches 128, so the sum sets the top bit of each byte that differs.
            uint64_t tops = ((one ^ other) + 0x7F7F7F7F7F7F7F7F) & 0x8080808080808080;
            slots |= tops * 0x0002040810204081 >> 56 << (at - start);
        }
        for (int slot : Each{slots}) visit(start + slot);
    }
}

inline const Features BLANK{};

class Network {
public:
    Weights weights;

    // Most positions are much like the one before, so only the features that differ are summed afresh.
    Value judge(const Features& features) {
        if (features.players != last.players) last = BLANK, last_sums = {};
        change(last_sums, last, features);
        last = features;
        Layers layers;
        return finish(last_sums, features, layers);
    }

    void start() {
        for (int index = 0; index < Weights::size(); index++)
            learnt.flat()[index] = 0.3f * (chance.share() - 0.5f);
        learnt.win = learnt.margin = {};
        spread();
    }

    void study(const Features& features, Value target) {
        Sums sums{};
        Layers layers;
        change(sums, BLANK, features);
        Value value = finish(sums, features, layers);
        float win = value.win - target.win, margin = 4 * (value.margin - target.margin);
        slope.win.add(layers.second, win), slope.margin.add(layers.second, margin);
        Row<SECOND> second{};
        second.add(weights.win, win), second.add(weights.margin, margin), second.keep_where(layers.second);
        slope.bias.add(second);
        Row<FIRST> pooled[3] = {}, halves[2] = {};
        for (int part = 0; part < 3; part++)
            for (int unit : Each{lit(layers.pooled[part])}) {
                slope.middle[part * FIRST + unit].add(second, layers.pooled[part][unit]);
                pooled[part][unit] = weights.middle[part * FIRST + unit].dot(second);
            }
        halves[0] = pooled[0];
        for (int wait = 0; wait < features.players; wait++) {
            Row<FIRST> hero = pooled[wait ? 2 : 1];
            hero.keep_where(layers.heroes[wait]), halves[1].add(hero);
            const uint8_t* values = features.heroes[wait];
            differing<HERO_WIDTH>(BLANK.town, values,
                                  [&](int slot) { slope.hero[HERO_STARTS[slot] + values[slot]].add(hero); });
        }
        auto town = std::bit_cast<Row<2 * FIRST>>(halves);
        differing<TOWN_WIDTH>(BLANK.town, features.town, [&](int slot) {
            slope.town[TOWN_STARTS[slot] + features.town[slot]].add(town);
        });
    }

    // One step of Adam, down the slope of all that was studied since the last.
    void learn(float rate) {
        gather(slope.town, TOWN_STARTS, TOWN_TOPS, TOWN_ORDERED),
            gather(slope.hero, HERO_STARTS, HERO_TOPS, HERO_ORDERED);
        rate *= min(1.0f, ++lessons / 300.0f) * std::sqrt(1 - std::pow(0.998f, lessons));
        float *at = learnt.flat(), *down = slope.flat(), *first = mean.flat(), *second = square.flat();
        for (int index = 0; index < Weights::size(); index++) {
            first[index] += 0.1f * (down[index] - first[index]);
            second[index] += 0.002f * (down[index] * down[index] - second[index]);
            at[index] -= rate * (first[index] / std::sqrt(second[index] + 1e-6f) + 0.02f * at[index]);
            down[index] = 0;
        }
        spread();
    }

    // An ordered feature learns the steps between its values, so that neighbouring values share what they
    // learn.
    void spread() {
        weights = learnt, last.players = 0;
        spread(weights.town, TOWN_STARTS, TOWN_TOPS, TOWN_ORDERED),
            spread(weights.hero, HERO_STARTS, HERO_TOPS, HERO_ORDERED);
    }

private:
    Weights learnt, slope, mean, square;
    int lessons;
    Features last;
    Sums last_sums;

    static Set lit(const Row<FIRST>& row) {
        static_assert(FIRST <= 64);
        Set units = 0;
        for (int unit = 0; unit < FIRST; unit++) units |= Set(row[unit] > 0) << unit;
        return units;
    }

    template <int N, int WIDTH>
    static void spread(Row<N>* rows, const int (&starts)[WIDTH], const uint8_t* tops, const bool* ordered) {
        for (int slot = 0; slot < WIDTH && tops[slot]; slot++) {
            Row<N>* own = rows + starts[slot];
            own[0] = {};
            for (int value = 1; ordered[slot] && value <= tops[slot]; value++) {
                Row<N> row = own[value - 1];
                row.add(own[value], 1 / std::sqrt(float(tops[slot])));
                own[value] = row;
            }
        }
    }

    template <int N, int WIDTH>
    static void gather(Row<N>* rows, const int (&starts)[WIDTH], const uint8_t* tops, const bool* ordered) {
        for (int slot = 0; slot < WIDTH; slot++)
            for (int value = tops[slot] - 1; ordered[slot] && value > 0; value--)
                rows[starts[slot] + value].add(rows[starts[slot] + value + 1]);
    }

    void change(Sums& sums, const Features& old, const Features& fresh) const {
        Row<2 * FIRST> town = sums.town;
        differing<TOWN_WIDTH>(old.town, fresh.town, [&](int slot) {
            town.add(weights.town[TOWN_STARTS[slot] + fresh.town[slot]]);
            if (old.town[slot]) town.add(weights.town[TOWN_STARTS[slot] + old.town[slot]], -1);
        });
        sums.town = town;
        for (int wait = 0; wait < fresh.players; wait++) {
            Row<FIRST> hero = sums.heroes[wait];
            differing<HERO_WIDTH>(old.heroes[wait], fresh.heroes[wait], [&](int slot) {
                hero.add(weights.hero[HERO_STARTS[slot] + fresh.heroes[wait][slot]]);
                hero.add(weights.hero[HERO_STARTS[slot] + old.heroes[wait][slot]], -1);
            });
            sums.heroes[wait] = hero;
        }
    }

    Value finish(const Sums& sums, const Features& features, Layers& layers) const {
        const auto* halves = reinterpret_cast<const Row<FIRST>*>(&sums.town);
        layers.pooled[0] = halves[0], layers.pooled[0].keep_where(halves[0]), layers.pooled[2] = {};
        for (int wait = 0; wait < features.players; wait++) {
            Row<FIRST>& hero = layers.heroes[wait] = sums.heroes[wait];
            hero.add(halves[1]), hero.keep_where(hero);
            if (wait) layers.pooled[2].add(hero);
        }
        layers.pooled[1] = layers.heroes[0];
        Row<SECOND> second = weights.bias, parts[3] = {};
        for (int unit = 0; unit < FIRST; unit++)
            for (int part = 0; part < 3; part++)
                parts[part].add(weights.middle[part * FIRST + unit], layers.pooled[part][unit]);
        for (auto& part : parts) second.add(part);
        second.keep_where(second);
        layers.second = second;
        return {1 / (1 + std::exp(-second.dot(weights.win))),
                second.dot(weights.margin) - features.work / WORK_SCALE};
    }
};

inline Network network;

inline Value judge(const Town& town) {
    if (town.result == WON) return {1, SPARE_CARD * popcount(town.cards)};
    if (town.result == LOST) return {0, -work_left(town) / WORK_SCALE};
    Features features;
    describe(town, features);
    return network.judge(features);
}
