/* The C copy of euchre.bots.hard.bidding, which explains the inputs. */
#pragma once
#include "bids.h"

enum {
    ENDGAME = 5,
    STAGES = 11,
    BID_HAND = SHARED_INPUTS,
    BID_STAGE = BID_HAND + 5 * SLOTS,
    BID_UPCARD = BID_STAGE + STAGES,
    BID_LENGTH = BID_UPCARD + STAGES * 8,
    BID_TRUMPS_IF_NAMED = BID_LENGTH + 4 * 7,
    BID_SCORE = BID_TRUMPS_IF_NAMED + 4 * 7,
    BID_MAKER = BID_SCORE + ENDGAME * ENDGAME,
    BID_PASSES = BID_MAKER + 4 * 2,
};
enum {
    DISCARD_OUTPUT = BID_OUTPUTS,
    GIVE_OUTPUT = DISCARD_OUTPUT + 4,
    DEFEND_OUTPUT = GIVE_OUTPUT + 4,
};

static inline int endgame(int needed) { return min(needed, ENDGAME) - 1; }

static Cards kept_by_a_loner(const Hand *hand) {
    Cards held = hand->held[hand->turn], pairs = 0;
    bool has_a_single = false;
    for (int suit = 1; suit < 4; suit++) {
        has_a_single |= count(in_suit(held, suit)) == 1;
        if (in_suit(held, suit) == ACE_AND_KING) pairs |= same_suit(16 * suit);
    }
    return hand->alone && hand->maker == hand->turn && has_a_single ? pairs : 0;
}

static void offer_after_a_call(const Hand *hand, const int *place, Question *question) {
    Cards held = hand->held[hand->turn];
    if (hand->phase == DEFENDING) {
        offer(question, DEFEND_OUTPUT, DEFEND);
        offer(question, DEFEND_OUTPUT + 1, DEFEND + 1);
    } else if (hand->phase == GIVING) {
        EACH_CARD(bit, held)
            if (!(held & higher(bit))) offer(question, GIVE_OUTPUT + place[bit >> 4], bit);
    } else {
        EACH_CARD(bit, held & ~kept_by_a_loner(hand))
            if (!(held & lower(bit))) offer(question, DISCARD_OUTPUT + place[bit >> 4], bit);
    }
}

/* The last two suits are alike, so they are ordered by holding. */
static void place_by_holding(const Hand *hand, int *place) {
    bool swapped = in_suit(hand->held[hand->turn], 3) > in_suit(hand->held[hand->turn], 2);
    place[0] = 0, place[1] = 1, place[2] = 2 + swapped, place[3] = 3 - swapped;
}

static void add_bidding_inputs(const Hand *hand, const int *place, Question *question) {
    Cards held = hand->held[hand->turn], slots = 0;
    bool called = hand->phase != BIDDING;
    int stage = called ? 7 + hand->phase : hand->passes, side = hand->turn & 1;
    add_shared_inputs(hand, question);
    EACH_CARD(bit, held) slots |= ONE(slot_at(place[bit >> 4], bit & 15));
    turn_on_each(question, BID_HAND + SLOTS * (called ? 1 + hand->phase : stage / 4), slots);
    turn_on(question, BID_STAGE + stage);
    turn_on(question,
            BID_SCORE + ENDGAME * endgame(hand->needed[side]) + endgame(hand->needed[!side]));
    if (!called || hand->passes < 4)
        turn_on(question, BID_UPCARD + 8 * stage + slot_at(0, hand->upcard));
    int bowers[4] = {0, count(held & 6), held >> (48 + JACK) & 1, held >> (32 + JACK) & 1};
    for (int suit = 0; suit < 4; suit++) {
        int length = 7 * place[suit] + count(in_suit(held, suit));
        turn_on(question, BID_LENGTH + length);
        turn_on(question, BID_TRUMPS_IF_NAMED + length + bowers[suit] + (suit && held & 1));
    }
    if (!called) return;
    turn_on(question, BID_MAKER + 2 * ((hand->maker - hand->turn) & 3) + hand->alone);
    turn_on(question, BID_PASSES + hand->passes);
}

static void ask_bidding(const Hand *hand, Question *question) {
    int place[4];
    place_by_holding(hand, place);
    (hand->phase == BIDDING ? offer_bids : offer_after_a_call)(hand, place, question);
    if (question->candidates > 1) add_bidding_inputs(hand, place, question);
}
