/* The twin of euchre.bots.hard.inputs. */
#pragma once
#include "hand.h"

enum { MAX_ACTIVE = 64, MAX_CANDIDATES = 7, SLOTS = 25 };
enum { NEEDED_BY_US = 0, NEEDED_BY_THEM = 15, HOUSE_RULES = 30, SHARED_INPUTS = 34 };
static const int FIRST_SLOT[4] = {0, 7, 13, 19};

typedef struct {
    int32_t active, candidates;
    int16_t inputs[MAX_ACTIVE], outputs[MAX_CANDIDATES], moves[MAX_CANDIDATES];
} Question;

static inline void turn_on(Question *question, int input) {
    question->inputs[question->active++] = input;
}

static inline void offer(Question *question, int output, int move) {
    question->outputs[question->candidates] = output;
    question->moves[question->candidates++] = move;
}

static void add_shared_inputs(const Hand *hand, Question *question) {
    int side = hand->turn & 1;
    turn_on(question, NEEDED_BY_US + hand->needed[side] - 1);
    turn_on(question, NEEDED_BY_THEM + hand->needed[!side] - 1);
    EACH_CARD(rule, hand->house_rules) turn_on(question, HOUSE_RULES + rule);
}
