/* The C copy of euchre.analysis.questions, which explains the value network's outputs. */
#pragma once
#include "likelihood.h"

enum { NO_OUTPUT = -1, NOTHING = 5, NETS = 11 };

typedef struct {
    int16_t move, spread;
    int16_t outputs[NETS]; /* for each net result to the mover, from -5 to 5 */
} Choice;

typedef struct {
    int32_t active, choices;
    int16_t inputs[MAX_ACTIVE];
    Choice choice[MAX_MOVES];
} ValueQuestion;

/* Whether this card is the one that is tried, of those that play the same. */
static bool is_tried(const Hand *hand, const Position *at, int bit) {
    Cards rivals = at->live & ~at->held & ~hand->table;
    if (hand->on_table) rivals |= ONE(hand->best);
    Cards run = run_of(bit, at->held, rivals);
    bool early = !hand->on_table || (hand->on_table == 1 && hand->led == bit >> 4);
    bool shown = hand->phase == PLAYING && early && !(rivals & higher(bit));
    return !(run & (shown || hand->phase == GIVING ? higher(bit) : lower(bit)));
}

static void list_open_outcomes(const Hand *next, int first, Choice *choice) {
    int lone_march = has(next, RULE_NO_GOING_ALONE) ? 0 : for_a_lone_march(next);
    int sizes = ONE(1) | ONE(2) | (lone_march ? ONE(lone_march) : 0);
    sizes |= has(next, RULE_NO_STICK_THE_DEALER) | has(next, RULE_LONE_EUCHRE_POINTS_3) << 3;
    sizes |= (has(next, RULE_LONE_EUCHRE_POINTS_4) || has(next, RULE_SUPER_EUCHRE) ||
              has(next, RULE_DEFEND_ALONE)) << 4;
    EACH_CARD(size, next->phase == SETTLED ? 1 : sizes) {
        int place = size && (int)size == lone_march ? NOTHING : size;
        choice->outputs[NOTHING + size] = first + NOTHING + place;
        choice->outputs[NOTHING - size] = first + NOTHING - place;
    }
    choice->spread = first + NETS;
}

static void list_outcomes(const Hand *next, int mover, int first, Choice *choice) {
    int makers = next->maker & 1, sign = (mover & 1) == makers ? 1 : -1;
    bool asking = next->alone && has(next, RULE_DEFEND_ALONE) && next->phase < PLAYING;
    int euchre = makers_points(next, 1);
    for (int tricks = next->tricks[makers] - asking; tricks <= 5 - next->tricks[!makers]; tricks++) {
        int points = tricks < 0 ? -4 : makers_points(next, tricks);
        int kind = points < euchre ? 0 : points < 0 ? 1 : tricks < 5 ? 2 : 3;
        choice->outputs[NOTHING + sign * points] = first + (sign > 0 ? kind : 3 - kind);
    }
    choice->spread = first + ROW - 1;
}

static int first_output(const Hand *hand, const Position *at, int move) {
    if (move < PASS) return ROW * (hand->phase == PLAYING ? live_slot(at, move) : slot(at, move));
    if (move == PASS) return PASS_ROW;
    if (move == SWAP) return SWAP_ROW;
    if (move >= DEFEND) return DEFEND_ROWS + ROW * (move - DEFEND);
    int suit = (move - CALL) / 2;
    return CALL_ROWS + ROW * (2 * (suit == TRUMPLESS ? suit : at->place[suit]) + (move - CALL) % 2);
}

void ask_values(const Hand *hand, ValueQuestion *asked) {
    Position at = position_in(hand);
    Question question = {0};
    if (hand->phase == PLAYING)
        place_suits(hand, &at), add_play_inputs(hand, &at, &question);
    else
        place_by_holding(hand, at.place), add_bidding_inputs(hand, at.place, &question);
    if (hand->phase == DISCARDING && !is_the_dealers_only_discard(hand) && !hand->given)
        turn_on(&question, GIFT_TO_COME);
    asked->active = question.active, asked->choices = 0;
    for (int n = 0; n < question.active; n++) asked->inputs[n] = question.inputs[n];
    int moves[MAX_MOVES], legal = legal_moves(hand, moves);
    for (int *move = moves; move < moves + legal; move++) {
        if (*move < PASS && !is_tried(hand, &at, *move)) continue;
        Choice *choice = &asked->choice[asked->choices++];
        choice->move = *move;
        for (int net = 0; net < NETS; net++) choice->outputs[net] = NO_OUTPUT;
        Hand next = after(hand, *move);
        if (*move == PASS || *move == SWAP)
            list_open_outcomes(&next, first_output(hand, &at, *move), choice);
        else
            list_outcomes(&next, hand->turn, first_output(hand, &at, *move), choice);
    }
}
