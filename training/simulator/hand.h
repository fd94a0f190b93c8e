/* One hand of Euchre. Seat 3 always deals. Cards are bits, laid out as in euchre.bots.hard.frame:
   under the upcard's suit until trump is named, and under trump from then on. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

enum { DEALER = 3, NO_SEAT = -1, TRUMPS = 0xFF, WHOLE_DECK = 0x3F3F377F, JACK = 3 };
enum { BIDDING, DISCARDING, PLAYING, SETTLED };
enum { NO_STICK = 1, NO_LONERS = 2, LEFT_OF_LONER_LEADS = 4, CANADIAN = 8 };
enum { LED, TOOK_THE_LEAD, PLAYED_LOW };
/* A move is a card's bit, PASS, or CALL + 2 * suit + alone. */
enum { PASS = 32, CALL = 33 };

typedef struct { int8_t seat, bit, how; } Played;

typedef struct {
    uint32_t held[4], fallen, table, discard;
    Played plays[20];
    int8_t house_rules, needed[2];
    int8_t phase, turn, passes, up_suit, upcard, picked_up;
    int8_t maker, alone, sitting_out;
    int8_t played, on_table, led, best, winner, tricks[2];
    uint8_t voids[4];
    int8_t points; /* to side 0, less those to side 1 */
} Hand;

static inline int count(uint32_t cards) { return __builtin_popcount(cards); }
static inline int highest(uint32_t cards) { return __builtin_ctz(cards); }
static inline int in_suit(uint32_t cards, int suit) { return cards >> 8 * suit & 0xFF; }
static inline uint32_t same_suit(int bit) { return 0xFFu << (bit & 24); }
static inline uint32_t higher(int bit) { return same_suit(bit) & ((1u << bit) - 1); }
static inline uint32_t lower(int bit) { return same_suit(bit) & -(2u << bit); }
static inline uint32_t beaten_by(int bit) { return higher(bit) | (bit >= 8 ? TRUMPS : 0); }

#define EACH_CARD(bit, cards) \
    for (uint32_t rest = (cards), bit; rest && (bit = highest(rest), true); rest &= rest - 1)

/* Printed suits are clubs, diamonds, hearts, spades, and a card is 6 * suit + rank, nine first. */
static const int8_t SUIT_ORDER[4][4] = {{0, 3, 1, 2}, {1, 2, 0, 3}, {2, 1, 0, 3}, {3, 0, 1, 2}};
static int8_t bit_under[4][24], card_under[4][32];

__attribute__((constructor)) static void place_cards(void) {
    static const int8_t trump_bit[6] = {6, 5, 0, 4, 3, 2};
    for (int trump = 0; trump < 4; trump++)
        for (int suit = 0; suit < 4; suit++)
            for (int rank = 0; rank < 6; rank++) {
                int card = 6 * SUIT_ORDER[trump][suit] + rank;
                int bit = suit ? 8 * suit + 5 - rank : trump_bit[rank];
                if (bit == 8 + JACK) bit = 1;
                bit_under[trump][card] = bit;
                card_under[trump][bit] = card;
            }
}

/* `deck` is five cards for each seat, then the upcard. */
void deal(Hand *hand, const int8_t *deck, int house_rules, int needed_0, int needed_1) {
    *hand = (Hand){.house_rules = house_rules, .needed = {needed_0, needed_1},
                   .up_suit = deck[20] / 6, .sitting_out = NO_SEAT};
    const int8_t *bit_of = bit_under[hand->up_suit];
    for (int n = 0; n < 20; n++) hand->held[n / 5] |= 1u << bit_of[deck[n]];
    hand->upcard = bit_of[deck[20]];
}

static int next_player(const Hand *hand, int seat) {
    seat = (seat + 1) & 3;
    return seat == hand->sitting_out ? (seat + 1) & 3 : seat;
}

static void start_play(Hand *hand) {
    bool loner_rule = hand->alone && hand->house_rules & LEFT_OF_LONER_LEADS;
    hand->phase = PLAYING;
    hand->turn = next_player(hand, loner_rule ? hand->maker : DEALER);
}

static void change_trump(Hand *hand, int suit) {
    const int8_t *card_at = card_under[hand->up_suit];
    const int8_t *bit_of = bit_under[SUIT_ORDER[hand->up_suit][suit]];
    for (int seat = 0; seat < 4; seat++) {
        uint32_t cards = 0;
        EACH_CARD(bit, hand->held[seat]) cards |= 1u << bit_of[card_at[bit]];
        hand->held[seat] = cards;
    }
    hand->upcard = bit_of[card_at[hand->upcard]];
}

static void call(Hand *hand, int suit, bool alone) {
    hand->maker = hand->turn;
    hand->alone = alone;
    if (alone) hand->sitting_out = hand->maker ^ 2;
    if (suit) change_trump(hand, suit);
    hand->picked_up = !suit && hand->sitting_out != DEALER;
    if (hand->picked_up) {
        hand->held[DEALER] |= 1u << hand->upcard;
        hand->phase = DISCARDING;
        hand->turn = DEALER;
    } else {
        start_play(hand);
    }
}

/* A hand stops as soon as its points are certain. */
static void settle(Hand *hand) {
    int side = hand->maker & 1, made = hand->tricks[side], lost = hand->tricks[!side];
    int points = lost == 3 ? -2 : made == 5 ? 2 + 2 * hand->alone : made >= 3 && lost ? 1 : 0;
    if (!points) return;
    hand->points = side ? -points : points;
    hand->phase = SETTLED;
}

static void play(Hand *hand, int bit) {
    int seat = hand->turn;
    int how = !hand->on_table ? LED : beaten_by(hand->best) >> bit & 1 ? TOOK_THE_LEAD : PLAYED_LOW;
    if (how == LED) hand->led = bit >> 3;
    if (how != PLAYED_LOW) hand->best = bit, hand->winner = seat;
    if (bit >> 3 != hand->led) hand->voids[seat] |= 1 << hand->led;
    hand->held[seat] ^= 1u << bit;
    hand->table |= 1u << bit;
    hand->plays[hand->played++] = (Played){seat, bit, how};
    hand->turn = next_player(hand, seat);
    if (++hand->on_table < 4 - hand->alone) return;
    hand->fallen |= hand->table;
    hand->table = hand->on_table = 0;
    hand->turn = hand->winner;
    hand->tricks[hand->winner & 1]++;
    settle(hand);
}

void act(Hand *hand, int move) {
    if (hand->phase == PLAYING) {
        play(hand, move);
    } else if (hand->phase == DISCARDING) {
        hand->discard = 1u << move;
        hand->held[DEALER] ^= hand->discard;
        start_play(hand);
    } else if (move == PASS) {
        hand->turn = ++hand->passes & 3;
        if (hand->passes == 8) hand->phase = SETTLED;
    } else {
        call(hand, (move - CALL) / 2, (move - CALL) % 2);
    }
}

int hand_size(void) { return sizeof(Hand); }
bool is_settled(const Hand *hand) { return hand->phase == SETTLED; }
int net_points(const Hand *hand) { return hand->points; }
