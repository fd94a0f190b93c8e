/* Deep references for the coach: one decision's moves, played out on thousands of deals.

   It shares the sampler's likelihoods but not its way of drawing deals, which here is to shuffle
   the unseen cards and replay the hand. So it also checks that sampler. */
#pragma once
#include "likelihood.h"

enum { HIDDEN_DISCARD = -1 };

typedef struct {
    int32_t unseen, made, tried;
    int8_t places[EVERY_CARD]; /* those in the deck whose cards may be shuffled */
    int8_t history[40], moves[MAX_MOVES];
} Decision;

static bool is_legal(const Hand *hand, int move) {
    int moves[MAX_MOVES], legal = legal_moves(hand, moves);
    while (legal--)
        if (moves[legal] == move) return true;
    return false;
}

/* Draws a discard from the cards that were not played later, and returns their likelihood. */
static float discard_unseen(Table *table, Hand *hand, Cards played) {
    Habits habits = habits_of(table, hand, 1);
    float total = 0;
    int drawn = 0;
    for (int n = 0; n < habits.count; n++) {
        if (played >> habits.moves[n] & 1) continue;
        total += habits.likelihoods[n];
        if (uniform(table) * total < habits.likelihoods[n]) drawn = habits.moves[n];
    }
    act(hand, drawn);
    return total;
}

static float likelihood_of(const Table *table, const Hand *hand, int move) {
    Habits habits = habits_of(table, hand, 1);
    for (int n = 0; n < habits.count; n++)
        if (habits.moves[n] == move) return habits.likelihoods[n];
    return 0;
}

/* Replays the history, and returns the deal's weight: 0 if it is impossible, or is dropped at
   random for weighing less than `bar`. */
static float replay(Table *table, Hand *hand, const Decision *decision, int seat, float bar) {
    float weight = !is_settled(hand);
    for (int n = 0; weight && n < decision->made; n++) {
        int move = decision->history[n];
        if (move == HIDDEN_DISCARD) {
            Cards played = 0;
            for (int later = n + 1; later < decision->made; later++)
                if (decision->history[later] < PASS) played |= ONE(decision->history[later]);
            weight *= discard_unseen(table, hand, played);
        } else {
            weight *= hand->turn == seat ? is_legal(hand, move) : likelihood_of(table, hand, move);
            if (weight) act(hand, move);
        }
        if (weight < bar) weight = uniform(table) * bar < weight ? bar : 0;
    }
    return weight;
}

/* For each of so many deals, writes its weight and each move's net points to `seat`'s side. */
void play_moves_out(const Player *player, Setup *setup, const Decision *decision, int seat,
                    int deals, uint64_t seed, float *weights, int8_t *points) {
    Table table = {player, setup, seed};
    for (float bar = 1; deals;) {
        for (int n = decision->unseen - 1; n > 0; n--) {
            int8_t *one = &setup->deck[decision->places[n]], card = *one;
            int8_t *other = &setup->deck[decision->places[(int)(uniform(&table) * (n + 1))]];
            *one = *other, *other = card;
        }
        Hand hand = dealt(setup);
        float weight = replay(&table, &hand, decision, seat, bar);
        /* The bar settles where about one draw in twenty-five survives, or as many as can. */
        bar = weight ? fminf(1, bar * 1.05f) : fmaxf(1e-9f, bar * 0.998f);
        if (!weight) continue;
        *weights++ = weight, deals--;
        for (int n = 0; n < decision->tried; n++)
            *points++ = play_out(&table, after(&hand, decision->moves[n])) * (seat & 1 ? -1 : 1);
    }
}
