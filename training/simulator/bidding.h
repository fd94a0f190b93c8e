/* The twin of euchre.bots.hard.bidding, which explains the inputs. */
#pragma once
#include "question.h"

enum {
    ENDGAME = 5,
    BID_HAND = SHARED_INPUTS,
    BID_STAGE = BID_HAND + 3 * SLOTS,
    BID_UPCARD = BID_STAGE + 9,
    BID_LENGTH = BID_UPCARD + 9 * 7,
    BID_TRUMPS_IF_NAMED = BID_LENGTH + 4 * 7,
    BID_SCORE = BID_TRUMPS_IF_NAMED + 4 * 7,
    BID_MAKER = BID_SCORE + ENDGAME * ENDGAME,
};
enum { PASS_OUTPUT = 0, CALL_OUTPUT = 1, DISCARD_OUTPUT = 9 };

static inline int endgame(int needed) { return (needed < ENDGAME ? needed : ENDGAME) - 1; }

static int top_trumps(uint32_t held, int suit) {
    bool bowers = suit < 2 ? (held & 3) == 3 : (in_suit(held, 2) & in_suit(held, 3)) >> JACK & 1;
    int from_the_ace = suit ? in_suit(held, suit) : held >> 2;
    return bowers ? (int[]){2, 3, 2, 4}[from_the_ace & 3] : 0;
}

static void offer_bids(const Hand *hand, const int *place, Question *question) {
    int side = hand->turn & 1;
    bool first_round = hand->passes < 4;
    bool must_be_alone = hand->passes == 1 && hand->house_rules & CANADIAN;
    bool keeps_partner = hand->house_rules & NO_LONERS || hand->needed[side] <= 2 ||
                         (first_round && hand->upcard == 0 && side != (DEALER & 1));
    bool stuck = hand->passes == 7 && !(hand->house_rules & NO_STICK);
    int first = first_round ? 0 : 1, last = first_round ? 0 : 3, sure_tricks[4], most = 0;
    for (int suit = first; suit <= last; suit++) {
        sure_tricks[suit] = top_trumps(hand->held[hand->turn], suit);
        if (sure_tricks[suit] > most) most = sure_tricks[suit];
    }
    if (!stuck && most < 3) offer(question, PASS_OUTPUT, PASS);
    for (int suit = first; suit <= last; suit++) {
        if (most == 4 && sure_tricks[suit] < most) continue;
        int output = CALL_OUTPUT + 2 * place[suit], move = CALL + 2 * suit;
        if (!must_be_alone) offer(question, output, move);
        if (must_be_alone || !keeps_partner) offer(question, output + 1, move + 1);
    }
}

static void ask_bidding(const Hand *hand, Question *question) {
    uint32_t held = hand->held[hand->turn];
    bool swapped = in_suit(held, 3) > in_suit(held, 2), discarding = hand->phase == DISCARDING;
    int place[4] = {0, 1, 2 + swapped, 3 - swapped};
    if (discarding) {
        EACH_CARD(bit, held)
            if (!(held & lower(bit))) offer(question, DISCARD_OUTPUT + place[bit >> 3], bit);
    } else {
        offer_bids(hand, place, question);
    }
    if (question->candidates == 1) return;

    int stage = discarding ? 8 : hand->passes, side = hand->turn & 1;
    add_shared_inputs(hand, question);
    EACH_CARD(bit, held)
        turn_on(question, BID_HAND + stage / 4 * SLOTS + FIRST_SLOT[place[bit >> 3]] + (bit & 7));
    turn_on(question, BID_STAGE + stage);
    turn_on(question, BID_UPCARD + 7 * stage + hand->upcard);
    turn_on(question,
            BID_SCORE + ENDGAME * endgame(hand->needed[side]) + endgame(hand->needed[!side]));
    int borrowed[4] = {0, count(held & 3), held >> (24 + JACK) & 1, held >> (16 + JACK) & 1};
    for (int suit = 0; suit < 4; suit++) {
        int length = 7 * place[suit] + count(in_suit(held, suit));
        turn_on(question, BID_LENGTH + length);
        turn_on(question, BID_TRUMPS_IF_NAMED + length + borrowed[suit]);
    }
    if (discarding) turn_on(question, BID_MAKER + 2 * ((hand->maker - DEALER) & 3) + hand->alone);
}
