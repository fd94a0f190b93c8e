/* What the value network learns from: decisions, with every move played out on the true deal.

   Hands reach each decision by moves drawn as the coach's sampler expects them of people, so the
   true deal is a fair draw from the deals that the sampler would weigh. */
#pragma once
#include "outcomes.h"

/* A seat's part in a hand. All of them play as the hard bot does once a move is being tried. */
enum { STUDIED, STUDIED_AND_LOOSE, NOT_STUDIED };
enum { BID_SHARE, EXCHANGE_SHARE, LEAD_SHARE, LATER_SHARE };
enum { HEAVIEST = 6 }; /* Heavier lessons are rare, and would only add noise. */

typedef struct {
    ValueQuestion question;
    int32_t is_play;
    float weight, worth[NETS]; /* to the mover */
    int8_t results[MAX_MOVES];
} Lesson;

typedef struct {
    Table table;
    const float *shares; /* how many of each kind of decision become lessons */
    float looseness;
    Lesson *next_lesson;
} Study;

typedef struct { float of[4]; } SeatWeights;

static int draw_move(Table *table, const Habits *habits, float *total) {
    *total = 0;
    for (int n = 0; n < habits->count; n++) *total += habits->likelihoods[n];
    float left = uniform(table) * *total;
    for (int n = 0; n < habits->count; n++)
        if ((left -= habits->likelihoods[n]) < 0) return habits->moves[n];
    return habits->favourite;
}

/* The sampler's likelihoods do not add up to 1, so a drawn move is weighted by their total. This
   is the usual total, from what every seat can see, and only keeps the weights near 1. */
static float usual_total(const Hand *hand) {
    int choices = count(hand->held[hand->turn]) - 1;
    return hand->phase != PLAYING ? 1.05f : 1 + choices * (hand->on_table ? 0.1f : 0.24f);
}

static int kind_of_decision(const Hand *hand) {
    if (hand->phase == PLAYING) return hand->played ? LATER_SHARE : LEAD_SHARE;
    return hand->phase == BIDDING || hand->phase == DEFENDING ? BID_SHARE : EXCHANGE_SHARE;
}

/* Follows a hand to its end. If `wanted`, it returns what `play_out` would from here. */
static int follow(Study *study, Hand hand, SeatWeights weights, bool wanted) {
    if (is_settled(&hand)) return hand.points;
    Table *table = &study->table;
    int part = table->setup->players[hand.turn], sign = hand.turn & 1 ? -1 : 1;
    Habits habits = habits_of(table, &hand, part == STUDIED_AND_LOOSE ? study->looseness : 1);
    float total, share = study->shares[kind_of_decision(&hand)] * weights.of[hand.turn];
    int drawn = draw_move(table, &habits, &total);
    for (int seat = 0; seat < 4; seat++)
        if (seat != hand.turn) weights.of[seat] *= total / usual_total(&hand);

    Lesson lesson = {.is_play = hand.phase == PLAYING, .weight = fminf(fmaxf(share, 1), HEAVIEST)};
    ValueQuestion *question = &lesson.question;
    if (part != NOT_STUDIED && habits.count > 1 && uniform(table) < share)
        ask_values(&hand, question);
    if (question->choices == 1) question->choices = 0;

    bool known = wanted && drawn == habits.favourite;
    for (int n = 0; n < question->choices; n++) known |= question->choice[n].move == drawn;
    int after_drawn = follow(study, after(&hand, drawn), weights, known), points = after_drawn;
    bool found = drawn == habits.favourite;
    for (int n = 0; n < question->choices; n++) {
        int move = question->choice[n].move;
        int result = move == drawn ? after_drawn : play_out(table, after(&hand, move));
        if (move == habits.favourite) points = result, found = true;
        lesson.results[n] = sign * result;
    }
    for (int net = 0; net < NETS; net++)
        lesson.worth[net] = sign * table->setup->worth[NOTHING + sign * (net - NOTHING)];
    if (question->choices) *study->next_lesson++ = lesson;
    return wanted && !found ? play_out(table, after(&hand, habits.favourite)) : points;
}

/* Returns the number of lessons written: at most one for each decision. */
int gather_lessons(const Player *players, const Setup *setups, int hands, const float *shares,
                   float looseness, uint64_t seed, Lesson *lessons) {
    Study study = {{players, setups, seed}, shares, looseness, lessons};
    for (Table *table = &study.table; table->setup < setups + hands; table->setup++)
        follow(&study, dealt(table->setup), (SeatWeights){{1, 1, 1, 1}}, false);
    return study.next_lesson - lessons;
}
