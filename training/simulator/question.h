/* The C copy of euchre.bots.hard.inputs. The build defines MAX_ACTIVE, MAX_CANDIDATES and
   the place of each shared input. */
#pragma once
#include "hand.h"

enum { SLOTS = 26 };

typedef struct {
    int32_t active, candidates;
    int16_t inputs[MAX_ACTIVE], outputs[MAX_CANDIDATES], moves[MAX_CANDIDATES];
} Question;

static inline int slot_at(int place, int depth) {
    return place ? 2 + 6 * place + min(depth, 5) : min(depth, 7);
}

static inline void turn_on(Question *question, int input) {
    question->inputs[question->active++] = input;
}

/* Turns on `first` + each bit that is set. Cards that share a slot so turn it on only once. */
static inline void turn_on_each(Question *question, int first, Cards slots) {
    EACH_CARD(slot, slots) turn_on(question, first + slot);
}

/* A later move takes the place of one with the same output. */
static inline void offer(Question *question, int output, int move) {
    int n = 0;
    while (n < question->candidates && question->outputs[n] != output) n++;
    question->outputs[n] = output;
    question->moves[n] = move;
    question->candidates += n == question->candidates;
}

static void add_shared_inputs(const Hand *hand, Question *question) {
    int side = hand->turn & 1;
    turn_on(question, NEEDED_BY_US + hand->needed[side] - 1);
    turn_on(question, NEEDED_BY_THEM + hand->needed[!side] - 1);
    turn_on_each(question, HOUSE_RULES, hand->house_rules);
    if (!hand->trumps) turn_on(question, NOTHING_IS_TRUMP);
    if (hand->swapper != NO_SEAT) turn_on(question, SWAPPER + ((hand->swapper - hand->turn) & 3));
}
