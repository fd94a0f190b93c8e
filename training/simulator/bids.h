/* The C copy of euchre.bots.hard.bids. Suits are counted from the upcard's. */
#pragma once
#include "question.h"

enum { PASS_OUTPUT = 0, CALL_OUTPUT = 1, SWAP_OUTPUT = CALL_OUTPUT + 5 * 2, BID_OUTPUTS };

static int sure_tricks(const Hand *hand, int suit) {
    static const int8_t from_the_joker[4][5] = {
        {0, 1, 2, 3, 4}, {0, 2, 1, 16, 17}, {0, 35, 51, 32, 33}, {0, 51, 35, 48, 49}};
    const int8_t *bits = from_the_joker[suit] + !has(hand, RULE_JOKER);
    int run = 0;
    while (run < 4 && hand->held[hand->turn] >> bits[run] & 1) run++;
    return run;
}

/* A bit for each suit that the seat on turn may make trump. */
static int nameable(const Hand *hand, bool stuck) {
    int suits = hand->passes < 4 ? 1 : 0xE;
    if (has(hand, RULE_NATURAL_TRUMP)) {
        Cards held = hand->held[hand->turn];
        int printed = !!(in_suit(held, 0) & ~ONE(JOKER_BIT) & ~ONE(LEFT_BOWER));
        printed |= (held >> LEFT_BOWER & 1) << 1;
        for (int suit = 1; suit < 4; suit++) printed |= !!in_suit(held, suit) << suit;
        if (!stuck || suits & printed) suits &= printed;
    }
    return suits | (hand->passes >= 4 && has(hand, RULE_NO_TRUMP)) << TRUMPLESS;
}

static bool gives_away_a_trick(const Hand *hand) {
    bool holds_joker = hand->held[hand->turn] >> JOKER_BIT & 1;
    bool is_best = hand->upcard == JOKER_BIT || (hand->upcard == RIGHT_BOWER && !holds_joker);
    return is_best && hand->passes < 4 && (hand->turn & 1) != (DEALER & 1);
}

static void offer_bids(const Hand *hand, const int *place, Question *question) {
    int needed = hand->needed[hand->turn & 1];
    bool stuck = hand->passes == 7 && !has(hand, RULE_NO_STICK_THE_DEALER);
    bool keeps_partner = has(hand, RULE_NO_GOING_ALONE) || needed <= 2 || gives_away_a_trick(hand);
    int behind = needed - 1;
    bool desperate = has(hand, RULE_LAST_HAND) && 2 < behind && behind <= for_a_lone_march(hand);
    bool canadian = hand->passes == 1 && has(hand, RULE_CANADIAN_LONER);
    bool must_be_alone = canadian || (desperate && !keeps_partner);
    int suits = nameable(hand, stuck), sure[5] = {0}, most = 0;
    EACH_CARD(suit, suits & 0xF)
        if ((sure[suit] = sure_tricks(hand, suit)) > most) most = sure[suit];
    if (!stuck && most < 3) offer(question, PASS_OUTPUT, PASS);
    EACH_CARD(suit, suits) {
        if (most == 4 && sure[suit] < most) continue;
        int output = CALL_OUTPUT + 2 * (suit == TRUMPLESS ? suit : place[suit]);
        int move = CALL + 2 * suit;
        if (!must_be_alone) offer(question, output, move);
        if (must_be_alone || !keeps_partner) offer(question, output + 1, move + 1);
    }
    if (cards_to_swap(hand)) offer(question, SWAP_OUTPUT, SWAP);
}
