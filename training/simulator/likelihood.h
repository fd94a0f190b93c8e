/* The C copy of euchre.analysis.habits: every legal move, and how likely a person is to make it. */
#pragma once
#include "table.h"

/* A pass, and four trumps each with a partner or alone. */
enum { MAX_MOVES = 9 };

typedef struct {
    int count, favourite /* the hard bot's move */;
    int moves[MAX_MOVES];
    float likelihoods[MAX_MOVES];
} Habits;

/* Of the swaps, only the one that the hard bot would make is listed. */
static int legal_moves(const Hand *hand, int *moves) {
    int found = 0;
    if (hand->phase == DEFENDING) {
        moves[found++] = DEFEND, moves[found++] = DEFEND + 1;
    } else if (hand->phase == BIDDING) {
        bool stuck = hand->passes == 7 && !has(hand, RULE_NO_STICK_THE_DEALER);
        if (!stuck) moves[found++] = PASS;
        EACH_CARD(suit, nameable(hand, stuck)) {
            if (hand->passes != 1 || !has(hand, RULE_CANADIAN_LONER))
                moves[found++] = CALL + 2 * suit;
            if (!has(hand, RULE_NO_GOING_ALONE)) moves[found++] = CALL + 2 * suit + 1;
        }
        if (cards_to_swap(hand)) moves[found++] = SWAP;
    } else {
        Cards cards = hand->phase == PLAYING ? position_in(hand).legal : hand->held[hand->turn];
        EACH_CARD(bit, cards) moves[found++] = bit;
    }
    return found;
}

/* The cards of `own` in this card's suit that none of `rivals` comes between. */
static Cards run_of(int bit, Cards own, Cards rivals) {
    Cards run = 0;
    EACH_CARD(other, own & same_suit(bit))
        if ((rivals & higher(other)) == (rivals & higher(bit))) run |= ONE(other);
    return run;
}

static bool is_the_dealers_only_discard(const Hand *hand) {
    return hand->phase == DISCARDING && !(hand->alone && has(hand, RULE_PARTNERS_BEST));
}

static float floor_of(const Hand *hand, int move) {
    if (hand->phase == PLAYING) return PLAY_FLOOR;
    if (move < PASS) return is_the_dealers_only_discard(hand) ? DISCARD_FLOOR : EXCHANGE_FLOOR;
    if (move == SWAP) return EXCHANGE_FLOOR;
    if (move == PASS || move == DEFEND) return PASS_FLOOR;
    return move == DEFEND + 1 || (move - CALL) % 2 ? LONER_FLOOR : CALL_FLOOR;
}

/* A `looseness` above 1 flattens the hard bot's policy. */
static Habits habits_of(const Table *table, const Hand *hand, float looseness) {
    Habits habits = {0};
    habits.count = legal_moves(hand, habits.moves);
    habits.favourite = habits.moves[0], habits.likelihoods[0] = habits.count == 1;
    if (habits.count == 1) return habits;
    Question question;
    int32_t scores[MAX_CANDIDATES] = {0};
    ask(hand, &question);
    int best = favourite(table, hand, &question, scores);
    habits.favourite = question.moves[best];
    Position at = position_in(hand);
    float total = 0, most = 0;
    for (int n = 0; n < question.candidates; n++) {
        float odds = expf((scores[n] - scores[best]) / (looseness * OUTPUT_SCALE));
        int move = question.moves[n];
        Cards run = hand->phase == PLAYING ? run_of(move, at.held, at.live & ~at.held) : 0;
        total += odds;
        for (int m = 0; m < habits.count; m++)
            if (run ? run >> habits.moves[m] & 1 : habits.moves[m] == move)
                most = fmaxf(most, habits.likelihoods[m] += odds / (run ? count(run) : 1));
    }
    float scale = is_the_dealers_only_discard(hand) ? total : most;
    for (int m = 0; m < habits.count; m++)
        habits.likelihoods[m] =
            fmaxf(habits.likelihoods[m] / scale, floor_of(hand, habits.moves[m]));
    return habits;
}
