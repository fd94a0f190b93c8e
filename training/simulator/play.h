/* The twin of euchre.bots.hard.play, which explains the inputs and the choice of candidates. */
#pragma once
#include "question.h"

enum {
    PLAY_HAND = SHARED_INPUTS,
    PLAY_WOULD_WIN = PLAY_HAND + SLOTS,
    PLAY_ON_TABLE = PLAY_WOULD_WIN + SLOTS,
    PLAY_FALLEN = PLAY_ON_TABLE + 3 * SLOTS,
    PLAY_VOID = PLAY_FALLEN + 4 * 3 * SLOTS,
    PLAY_LENGTH = PLAY_VOID + 3 * 4,
    PLAY_UNSEEN = PLAY_LENGTH + 4 * 6,
    PLAY_NEXT_SUIT = PLAY_UNSEEN + 4 * 8,
    PLAY_MAKER = PLAY_NEXT_SUIT + 3,
    PLAY_AUCTION = PLAY_MAKER + 4 * 2,
    PLAY_DEALER = PLAY_AUCTION + 4 * 2 * 8,
    PLAY_UPCARD = PLAY_DEALER + 4,
    PLAY_UPCARD_LIVE = PLAY_UPCARD + SLOTS,
    PLAY_TRICKS_WON = PLAY_UPCARD_LIVE + 4 * 7,
    PLAY_TRICK = PLAY_TRICKS_WON + 2 * 5 * 5,
};

typedef struct {
    uint32_t held, live, legal, winners;
    int place[4];
} Position;

static inline int live_rank(const Position *at, int bit) { return count(at->live & higher(bit)); }
static inline int first_slot(const Position *at, int bit) { return FIRST_SLOT[at->place[bit >> 3]]; }
static inline int slot(const Position *at, int bit) { return first_slot(at, bit) + (bit & 7); }

static inline int live_slot(const Position *at, int bit) {
    return first_slot(at, bit) + live_rank(at, bit);
}

static inline bool is_best_left(const Position *at, int bit) {
    return !(at->live & higher(bit) & ~at->held);
}

static bool stands_for_equals(const Hand *hand, const Position *at, int bit) {
    bool early = !hand->on_table || (hand->on_table == 1 && hand->led == bit >> 3);
    if (early && is_best_left(at, bit)) return !live_rank(at, bit);
    uint32_t below = at->live & lower(bit);
    return !(below & -below & at->held);
}

static uint32_t candidate_cards(const Hand *hand, const Position *at) {
    uint32_t losers = at->legal & ~at->winners, cards = 0;
    EACH_CARD(bit, losers) cards |= !(losers & lower(bit)) << bit;
    if (hand->on_table == 3 - hand->alone && hand->winner == (hand->turn ^ 2)) {
        uint32_t spare = hand->led ? cards & ~TRUMPS : cards;
        EACH_CARD(bit, spare) if (!is_best_left(at, bit)) return spare;
    }
    EACH_CARD(bit, at->winners) cards |= stands_for_equals(hand, at, bit) << bit;
    return cards;
}

static void place_suits(const Hand *hand, Position *at) {
    int keys[4];
    for (int suit = 0; suit < 4; suit++) keys[suit] = in_suit(at->live, suit);
    EACH_CARD(bit, at->held) keys[bit >> 3] += 0x2000 >> live_rank(at, bit);
    if (hand->on_table) keys[hand->led] += 0x10000;
    at->place[1] = 1 + (keys[2] > keys[1]) + (keys[3] > keys[1]);
    at->place[2] = 1 + (keys[1] >= keys[2]) + (keys[3] > keys[2]);
    at->place[3] = 6 - at->place[1] - at->place[2];
}

static void add_live_cards(const Hand *hand, const Position *at, Question *question) {
    int me = hand->turn, trick = 0;
    EACH_CARD(bit, at->held) turn_on(question, PLAY_HAND + live_slot(at, bit));
    if (hand->on_table) {
        EACH_CARD(bit, at->winners) turn_on(question, PLAY_WOULD_WIN + live_slot(at, bit));
        trick = 8 * hand->on_table + 2 * ((hand->winner - me) & 3) + !hand->led;
    }
    turn_on(question, PLAY_TRICK + trick);
    for (int n = hand->played - hand->on_table; n < hand->played; n++) {
        Played card = hand->plays[n];
        int seat = (card.seat - me) & 3;
        turn_on(question, PLAY_ON_TABLE + SLOTS * (seat - 1) + live_slot(at, card.bit));
    }
    uint32_t unseen = at->live & ~at->held & ~hand->table;
    for (int suit = 0; suit < 4; suit++) {
        turn_on(question, PLAY_LENGTH + 6 * at->place[suit] + count(in_suit(at->held, suit)));
        turn_on(question, PLAY_UNSEEN + 8 * at->place[suit] + count(in_suit(unseen, suit)));
    }
    turn_on(question, PLAY_NEXT_SUIT + at->place[1] - 1);
}

static void add_tricks(const Hand *hand, const Position *at, Question *question) {
    int me = hand->turn, side = me & 1, defending = (hand->maker - me) & 1;
    for (int n = 0; n < hand->played - hand->on_table; n++) {
        Played card = hand->plays[n];
        int seat = (card.seat - me) & 3;
        turn_on(question, PLAY_FALLEN + SLOTS * (3 * seat + card.how) + slot(at, card.bit));
    }
    for (int seat = 1; seat < 4; seat++)
        EACH_CARD(suit, hand->voids[(me + seat) & 3])
            turn_on(question, PLAY_VOID + 4 * (seat - 1) + at->place[suit]);
    turn_on(question,
            PLAY_TRICKS_WON + 25 * defending + 5 * hand->tricks[side] + hand->tricks[!side]);
}

static void add_auction(const Hand *hand, const Position *at, Question *question) {
    int maker = 2 * ((hand->maker - hand->turn) & 3) + hand->alone, dealer = DEALER - hand->turn;
    turn_on(question, PLAY_MAKER + maker);
    turn_on(question, PLAY_AUCTION + 8 * maker + hand->passes);
    turn_on(question, PLAY_DEALER + dealer);
    turn_on(question, PLAY_UPCARD + slot(at, hand->upcard));
    if ((at->live & ~hand->table) >> hand->upcard & 1)
        turn_on(question, PLAY_UPCARD_LIVE + 7 * dealer + live_rank(at, hand->upcard));
}

static void ask_play(const Hand *hand, Question *question) {
    uint32_t held = hand->held[hand->turn], dead = hand->fallen;
    if (hand->turn == DEALER) dead |= hand->discard;
    if (!hand->picked_up) dead |= 1u << hand->upcard;
    Position at = {.held = held, .live = WHOLE_DECK & ~dead, .legal = held, .winners = held};
    if (hand->on_table) {
        if (in_suit(held, hand->led)) at.legal &= same_suit(8 * hand->led);
        at.winners = at.legal & beaten_by(hand->best);
    }
    uint32_t cards = count(at.legal) == 1 ? at.legal : candidate_cards(hand, &at);
    if (count(cards) == 1) {
        offer(question, 0, highest(cards));
        return;
    }
    place_suits(hand, &at);
    EACH_CARD(bit, cards) offer(question, live_slot(&at, bit), bit);
    add_shared_inputs(hand, question);
    add_live_cards(hand, &at, question);
    add_tricks(hand, &at, question);
    add_auction(hand, &at, question);
}
