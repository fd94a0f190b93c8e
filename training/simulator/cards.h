/* The C copy of euchre.bots.hard.layout. Cards are bits, sixteen a suit, the highest first. */
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards;

/* A card's number is its ordinal in the engine: the usual 24, eights, sevens, then the joker. */
enum { EIGHTS = 24, SEVENS = 28, JOKER = 32, EVERY_CARD = 33 };
enum { TRUMPLESS = 4, ONE_SUIT = 0xFFFF };
/* Bits of trump, and of a side suit. */
enum { JOKER_BIT, RIGHT_BOWER, LEFT_BOWER, TRUMP_TEN = 6 };
enum { ACE = 0, JACK = 3, TEN = 4, ACE_AND_KING = 3 };

#define ONE(bit) ((Cards)1 << (bit))
#define EACH_CARD(bit, cards) \
    for (Cards rest = (cards), bit; rest && (bit = highest(rest), true); rest &= rest - 1)

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int highest(Cards cards) { return __builtin_ctzll(cards); }
static inline int in_suit(Cards cards, int suit) { return cards >> 16 * suit & ONE_SUIT; }
static inline Cards same_suit(int bit) { return (Cards)ONE_SUIT << (bit & 48); }
static inline Cards higher(int bit) { return same_suit(bit) & (ONE(bit) - 1); }
static inline Cards lower(int bit) { return same_suit(bit) & -(ONE(bit) << 1); }

/* Printed suits are clubs, diamonds, hearts and spades. The last row is for no trump. */
static const int8_t SUIT_ORDER[5][4] = {
    {0, 3, 1, 2}, {1, 2, 0, 3}, {2, 1, 0, 3}, {3, 0, 1, 2}, {0, 1, 2, 3}};
static int8_t bit_under[5][EVERY_CARD], card_under[5][64];

static inline int suit_of(int card) {
    return card == JOKER ? 3 : card < EIGHTS ? card / 6 : card % 4;
}

/* From the ace, which is 0. */
static inline int depth_of(int card) {
    return card < EIGHTS ? 5 - card % 6 : card < SEVENS ? 6 : 7;
}

static int place_card(int trump, int card) {
    if (card == JOKER) return trump == TRUMPLESS ? 63 : JOKER_BIT;
    int suit = 0, depth = depth_of(card);
    while (SUIT_ORDER[trump][suit] != suit_of(card)) suit++;
    if (trump == TRUMPLESS) return 16 * suit + depth;
    if (depth == JACK && suit < 2) return RIGHT_BOWER + suit;
    return suit ? 16 * suit + depth : depth + 2 + (depth < JACK);
}

__attribute__((constructor)) static void place_cards(void) {
    for (int trump = 0; trump <= TRUMPLESS; trump++)
        for (int card = 0; card < EVERY_CARD; card++)
            card_under[trump][bit_under[trump][card] = place_card(trump, card)] = card;
}

/* The same cards, laid out under another trump. */
static Cards moved(Cards cards, int from, int to) {
    Cards found = 0;
    EACH_CARD(bit, cards) found |= ONE(bit_under[to][card_under[from][bit]]);
    return found;
}

/* Tens and below, when a suit is trump. */
static inline Cards low(Cards cards) { return cards & 0x00F000F000F003C0; }

/* Of a low card, when a suit is trump: 0 for a ten, and so on down. */
static inline int below_ten(int bit) { return (bit & 15) - (bit < 16 ? TRUMP_TEN : TEN); }
