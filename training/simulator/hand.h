/* One hand of Euchre. Seat 3 always deals. Cards lie under the upcard's suit until trump is made,
   and under trump from then on. */
#pragma once
#include "cards.h"

enum { DEALER = 3, NO_SEAT = -1 };
enum { BIDDING, DISCARDING, GIVING, DEFENDING, PLAYING, SETTLED };
/* The build defines a RULE_ constant for each bit of `house_rules`: see `rule_constants`. */
enum { LED, TOOK_THE_LEAD, PLAYED_LOW };
/* A move is a card's bit, PASS, CALL + 2 * suit + alone, SWAP, or DEFEND + alone. */
enum { PASS = 64, CALL = 65, SWAP = CALL + 2 * 5, DEFEND };

typedef struct { int8_t seat, bit, how; } Played;

typedef struct {
    Cards held[4], put_away[4], deck, under, trumps, fallen, table;
    int32_t house_rules;
    Played plays[20];
    int8_t needed[2];
    int8_t phase, turn, passes, up_suit, upcard, picked_up, swapper;
    int8_t maker, alone, given, lone_defender, sitting_out /* a bit for each seat */;
    int8_t played, on_table, led, best, winner, tricks[2];
    uint8_t voids[4];
    int8_t points; /* to side 0, less those to side 1 */
} Hand;

static inline bool has(const Hand *hand, int rule) { return hand->house_rules >> rule & 1; }
static inline int players(const Hand *hand) { return 4 - count(hand->sitting_out); }

static inline Cards beating(const Hand *hand, int bit) {
    return higher(bit) | (hand->trumps & ~same_suit(bit));
}

static inline int for_a_lone_march(const Hand *hand) {
    return 4 - has(hand, RULE_LONE_MARCH_POINTS_3) + has(hand, RULE_LONE_MARCH_POINTS_5);
}

static bool is_in_the_deck(const Hand *hand, int card) {
    if (card == JOKER) return has(hand, RULE_JOKER);
    if (has(hand, RULE_LOWEST_RANK_7)) return true;
    return card < EIGHTS || (card < SEVENS && has(hand, RULE_LOWEST_RANK_8));
}

static bool is_misdeal(const Hand *hand, Cards held) {
    const Cards aces = ONE(LEFT_BOWER + 1) | ONE(16 + ACE) | ONE(32 + ACE) | ONE(48 + ACE);
    Cards high = held ^ low(held);
    if (!high) return has(hand, RULE_FARMERS_HAND);
    return has(hand, RULE_ACE_NO_FACE) && count(high) == 1 && high & aces;
}

/* `shuffled` is every card. Those of this game's deck are dealt in order: five for each seat, the
   upcard, then the buried cards. */
void deal(Hand *hand, const int8_t *shuffled, int house_rules, int needed_0, int needed_1) {
    *hand = (Hand){.house_rules = house_rules, .needed = {needed_0, needed_1}, .trumps = ONE_SUIT,
                   .swapper = NO_SEAT, .lone_defender = NO_SEAT};
    int8_t deck[EVERY_CARD + 1], size = 0;
    for (int n = 0; n < EVERY_CARD; n++) {
        deck[size] = shuffled[n];
        size += is_in_the_deck(hand, shuffled[n]);
    }
    const int8_t *bit_of = bit_under[hand->up_suit = suit_of(deck[20])];
    for (int n = 0; n < size; n++) hand->deck |= ONE(bit_of[deck[n]]);
    for (int n = 0; n < 20; n++) hand->held[n / 5] |= ONE(bit_of[deck[n]]);
    for (int n = 21; n < 24; n++) hand->under |= ONE(bit_of[deck[n]]);
    hand->upcard = bit_of[deck[20]];
    for (int seat = 0; seat < 4; seat++)
        if (is_misdeal(hand, hand->held[seat])) hand->phase = SETTLED;
}

static int next_player(const Hand *hand, int seat) {
    do seat = (seat + 1) & 3;
    while (hand->sitting_out >> seat & 1);
    return seat;
}

static void start_play(Hand *hand) {
    bool loner_rule = hand->alone && has(hand, RULE_LONER_LEAD_LEFT_OF_LONER);
    hand->phase = PLAYING;
    hand->turn = next_player(hand, loner_rule ? hand->maker : DEALER);
}

/* After any discard, a loner's hand has the gift, then the defenders' answers. */
static void prepare(Hand *hand) {
    if (hand->alone && has(hand, RULE_PARTNERS_BEST) && !hand->given)
        hand->phase = GIVING, hand->turn = hand->maker ^ 2;
    else if (hand->alone && has(hand, RULE_DEFEND_ALONE))
        hand->phase = DEFENDING, hand->turn = (hand->maker + 1) & 3;
    else
        start_play(hand);
}

static void change_trump(Hand *hand, int suit) {
    int from = hand->up_suit, to = suit == TRUMPLESS ? suit : SUIT_ORDER[from][suit];
    for (int seat = 0; seat < 4; seat++) {
        hand->held[seat] = moved(hand->held[seat], from, to);
        hand->put_away[seat] = moved(hand->put_away[seat], from, to);
    }
    hand->upcard = bit_under[to][card_under[from][hand->upcard]];
    /* Under any suit, the whole deck has the same bits. */
    if (suit == TRUMPLESS) hand->deck = moved(hand->deck, from, to), hand->trumps = 0;
}

static void call(Hand *hand, int suit, bool alone) {
    hand->maker = hand->turn;
    hand->alone = alone;
    hand->sitting_out = alone << (hand->maker ^ 2);
    if (suit) change_trump(hand, suit);
    bool dealer_plays = !(hand->sitting_out >> DEALER);
    hand->picked_up = !suit && (dealer_plays || has(hand, RULE_PARTNERS_BEST));
    if (hand->picked_up) hand->held[DEALER] |= ONE(hand->upcard);
    if (hand->picked_up && dealer_plays)
        hand->phase = DISCARDING, hand->turn = DEALER;
    else
        prepare(hand);
}

/* The three low cards that the seat on turn would put under, or none if it may not. */
static Cards cards_to_swap(const Hand *hand) {
    bool allowed = has(hand, RULE_GO_UNDER_THREE_ALIKE) || has(hand, RULE_GO_UNDER_ANY_THREE);
    if (!allowed || hand->passes >= 4 || hand->swapper != NO_SEAT) return 0;
    Cards cards = low(hand->held[hand->turn]), alike[4] = {0};
    if (has(hand, RULE_GO_UNDER_THREE_ALIKE)) {
        EACH_CARD(bit, cards) alike[below_ten(bit)] |= ONE(bit);
        cards = 0;
        for (int rank = 0; rank < 4; rank++)
            if (count(alike[rank]) >= 3) cards = alike[rank];
    }
    while (count(cards) > 3) {
        int dearest = highest(cards);
        if (dearest >= 16)
            EACH_CARD(bit, cards) dearest = (bit & 15) < (dearest & 15) ? bit : dearest;
        cards ^= ONE(dearest);
    }
    return count(cards) == 3 ? cards : 0;
}

static void bid(Hand *hand, int move) {
    if (move == PASS) {
        hand->turn = ++hand->passes & 3;
        if (hand->passes == 8) hand->phase = SETTLED;
    } else if (move == SWAP) {
        hand->put_away[hand->turn] = cards_to_swap(hand);
        hand->held[hand->turn] ^= hand->put_away[hand->turn] | hand->under;
        hand->swapper = hand->turn;
    } else {
        call(hand, (move - CALL) / 2, (move - CALL) % 2);
    }
}

static void discard(Hand *hand, int bit) {
    hand->held[hand->turn] ^= ONE(bit);
    hand->put_away[hand->turn] |= ONE(bit);
    prepare(hand);
}

static void give(Hand *hand, int bit) {
    hand->held[hand->turn] ^= ONE(bit);
    hand->held[hand->maker] |= ONE(bit);
    hand->given = true;
    hand->phase = DISCARDING, hand->turn = hand->maker;
}

static void defend(Hand *hand, bool alone) {
    if (alone) hand->lone_defender = hand->turn, hand->sitting_out |= 1 << (hand->turn ^ 2);
    if (!alone && hand->turn == ((hand->maker + 1) & 3))
        hand->turn ^= 2;
    else
        start_play(hand);
}

static int makers_points(const Hand *hand, int tricks) {
    if (tricks >= 3) return tricks < 5 ? 1 : hand->alone ? for_a_lone_march(hand) : 2;
    if (hand->lone_defender != NO_SEAT || (!tricks && has(hand, RULE_SUPER_EUCHRE))) return -4;
    int extra = has(hand, RULE_LONE_EUCHRE_POINTS_3) + 2 * has(hand, RULE_LONE_EUCHRE_POINTS_4);
    return -2 - hand->alone * extra;
}

/* A hand stops as soon as its points are certain. */
static void settle(Hand *hand) {
    int side = hand->maker & 1, points = makers_points(hand, hand->tricks[side]);
    if (points != makers_points(hand, 5 - hand->tricks[!side])) return;
    hand->points = side ? -points : points;
    hand->phase = SETTLED;
}

static void play(Hand *hand, int bit) {
    int seat = hand->turn;
    int how = LED;
    if (hand->on_table) how = beating(hand, hand->best) >> bit & 1 ? TOOK_THE_LEAD : PLAYED_LOW;
    if (how == LED) hand->led = bit >> 4;
    if (how != PLAYED_LOW) hand->best = bit, hand->winner = seat;
    if (bit >> 4 != hand->led) hand->voids[seat] |= 1 << hand->led;
    hand->held[seat] ^= ONE(bit);
    hand->table |= ONE(bit);
    hand->plays[hand->played++] = (Played){seat, bit, how};
    hand->turn = next_player(hand, seat);
    if (++hand->on_table < players(hand)) return;
    hand->fallen |= hand->table;
    hand->table = hand->on_table = 0;
    hand->turn = hand->winner;
    hand->tricks[hand->winner & 1]++;
    settle(hand);
}

void act(Hand *hand, int move) {
    switch (hand->phase) {
        case PLAYING: return play(hand, move);
        case BIDDING: return bid(hand, move);
        case DISCARDING: return discard(hand, move);
        case GIVING: return give(hand, move);
        case DEFENDING: return defend(hand, move - DEFEND);
    }
}

int hand_size(void) { return sizeof(Hand); }
bool is_settled(const Hand *hand) { return hand->phase == SETTLED; }
int net_points(const Hand *hand) { return hand->points; }
