/* The C copy of euchre.bots.hard.play, which explains the inputs and the choice of candidates. */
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
    PLAY_TRICKS_WON = PLAY_UPCARD_LIVE + 4 * 8,
    PLAY_TRICK = PLAY_TRICKS_WON + 2 * 5 * 5,
    PLAY_LONE_DEFENDER = PLAY_TRICK + 4 * 4 * 2,
};

typedef struct {
    Cards held, live, legal, winners;
    int place[4];
} Position;

static inline int live_rank(const Position *at, int bit) { return count(at->live & higher(bit)); }
static inline int slot(const Position *at, int bit) {
    return slot_at(at->place[bit >> 4], bit & 15);
}

static inline int live_slot(const Position *at, int bit) {
    return slot_at(at->place[bit >> 4], live_rank(at, bit));
}

static inline bool is_best_left(const Position *at, int bit) {
    return !(at->live & higher(bit) & ~at->held);
}

static bool stands_for_equals(const Hand *hand, const Position *at, int bit) {
    bool early = !hand->on_table || (hand->on_table == 1 && hand->led == bit >> 4);
    if (early && is_best_left(at, bit)) return !live_rank(at, bit);
    Cards below = at->live & lower(bit);
    return !(below & -below & at->held);
}

static Cards candidate_cards(const Hand *hand, const Position *at) {
    Cards losers = at->legal & ~at->winners, cards = 0;
    EACH_CARD(bit, losers) cards |= (Cards) !(losers & lower(bit)) << bit;
    if (hand->on_table == players(hand) - 1 && hand->winner == (hand->turn ^ 2)) {
        Cards spare = hand->led ? cards & ~hand->trumps : cards;
        EACH_CARD(bit, spare) if (!is_best_left(at, bit)) return spare;
    }
    EACH_CARD(bit, at->winners) cards |= (Cards)stands_for_equals(hand, at, bit) << bit;
    return cards;
}

static void place_suits(const Hand *hand, Position *at) {
    int keys[4];
    for (int suit = 0; suit < 4; suit++) keys[suit] = in_suit(at->live, suit);
    EACH_CARD(bit, at->held) keys[bit >> 4] += 0x8000 >> live_rank(at, bit);
    if (hand->on_table) keys[hand->led] += 0x10000;
    if (hand->trumps) keys[0] = -1;
    for (int suit = 0; suit < 4; suit++) {
        int ahead = 0;
        for (int other = 0; other < 4; other++) ahead += keys[other] + (other < suit) > keys[suit];
        at->place[suit] = (ahead + 1) & 3;
    }
}

static void add_live_cards(const Hand *hand, const Position *at, Question *question) {
    int me = hand->turn, trick = 0;
    Cards held = 0, winners = 0, unseen = at->live & ~at->held & ~hand->table;
    EACH_CARD(bit, at->held) {
        int slot = live_slot(at, bit);
        held |= ONE(slot);
        winners |= (at->winners >> bit & 1) << slot;
    }
    turn_on_each(question, PLAY_HAND, held);
    if (hand->on_table) {
        turn_on_each(question, PLAY_WOULD_WIN, winners);
        trick = 8 * hand->on_table + 2 * ((hand->winner - me) & 3) + (hand->trumps && !hand->led);
    }
    turn_on(question, PLAY_TRICK + trick);
    for (int n = hand->played - hand->on_table; n < hand->played; n++) {
        Played card = hand->plays[n];
        int seat = (card.seat - me) & 3;
        turn_on(question, PLAY_ON_TABLE + SLOTS * (seat - 1) + live_slot(at, card.bit));
    }
    for (int suit = 0; suit < 4; suit++) {
        turn_on(question, PLAY_LENGTH + 6 * at->place[suit] + count(in_suit(at->held, suit)));
        turn_on(question, PLAY_UNSEEN + 8 * at->place[suit] + min(count(in_suit(unseen, suit)), 7));
    }
    if (hand->trumps) turn_on(question, PLAY_NEXT_SUIT + at->place[1] - 1);
}

static void add_tricks(const Hand *hand, const Position *at, Question *question) {
    int me = hand->turn, side = me & 1, defending = (hand->maker - me) & 1;
    uint32_t seen[4 * 3] = {0};
    for (int n = 0; n < hand->played - hand->on_table; n++) {
        Played card = hand->plays[n];
        int row = 3 * ((card.seat - me) & 3) + card.how, column = slot(at, card.bit);
        if (!(seen[row] >> column & 1)) turn_on(question, PLAY_FALLEN + SLOTS * row + column);
        seen[row] |= 1 << column;
    }
    for (int seat = 1; seat < 4; seat++)
        EACH_CARD(suit, hand->voids[(me + seat) & 3])
            turn_on(question, PLAY_VOID + 4 * (seat - 1) + at->place[suit]);
    turn_on(question,
            PLAY_TRICKS_WON + 25 * defending + 5 * hand->tricks[side] + hand->tricks[!side]);
}

static void add_auction(const Hand *hand, const Position *at, Question *question) {
    int me = hand->turn, maker = 2 * ((hand->maker - me) & 3) + hand->alone, dealer = DEALER - me;
    turn_on(question, PLAY_MAKER + maker);
    turn_on(question, PLAY_AUCTION + 8 * maker + hand->passes);
    turn_on(question, PLAY_DEALER + dealer);
    turn_on(question, PLAY_UPCARD + slot(at, hand->upcard));
    if ((at->live & ~hand->table) >> hand->upcard & 1)
        turn_on(question, PLAY_UPCARD_LIVE + 8 * dealer + live_slot(at, hand->upcard));
    if (hand->lone_defender != NO_SEAT)
        turn_on(question, PLAY_LONE_DEFENDER + ((hand->lone_defender - me) & 3));
}

static void add_play_inputs(const Hand *hand, const Position *at, Question *question) {
    add_shared_inputs(hand, question);
    add_live_cards(hand, at, question);
    add_tricks(hand, at, question);
    add_auction(hand, at, question);
}

static inline Position position_in(const Hand *hand) {
    Cards held = hand->held[hand->turn], dead = hand->fallen | hand->put_away[hand->turn];
    if (!hand->picked_up) dead |= ONE(hand->upcard);
    Position at = {.held = held, .live = hand->deck & ~dead, .legal = held, .winners = held};
    if (hand->on_table) {
        if (in_suit(held, hand->led)) at.legal &= same_suit(16 * hand->led);
        at.winners = at.legal & beating(hand, hand->best);
    }
    return at;
}

static void ask_play(const Hand *hand, Question *question) {
    Position at = position_in(hand);
    Cards cards = count(at.legal) == 1 ? at.legal : candidate_cards(hand, &at);
    if (count(cards) == 1) return offer(question, 0, highest(cards));
    place_suits(hand, &at);
    EACH_CARD(bit, cards & ~at.winners) offer(question, live_slot(&at, bit), bit);
    EACH_CARD(bit, cards & at.winners) offer(question, live_slot(&at, bit), bit);
    if (question->candidates > 1) add_play_inputs(hand, &at, question);
}
