/* Deals the hidden cards at random, and solves each deal with all hands showing.
 *
 * A set of cards is a bit mask. Callers use one bit per place in the deck. The search uses a byte
 * per suit with trump on top, so that a stronger card is always a larger number. */

#include <stdbool.h>
#include <stdint.h>

enum { SEATS = 4, TRICKS = 5, DECK = 24, NOBODY = -1 };
typedef uint32_t Cards;
static const Cards TRUMPS = 0xFF000000u;

typedef struct {
    int maker, sitting_out;
    int discarder; /* a dealer who holds six cards, or NOBODY */
    int turn;
    int won[2];
    int cards_in_trick, winner;
    Cards led, winning;
    Cards hands[SEATS];
} Position;

static Cards lowest(Cards cards) { return cards & -cards; }
static Cards highest(Cards cards) { return 1u << (31 - __builtin_clz(cards)); }
static Cards suit_of(Cards card) { return 0xFFu << (__builtin_ctz(card) & ~7); }
static Cards above(Cards card) { return ~(card | (card - 1)); }

static Cards in_play(const Position *p) {
    return p->hands[0] | p->hands[1] | p->hands[2] | p->hands[3] | p->winning;
}

/* Of cards that nothing in play separates, only the highest needs trying. */
static Cards distinct(const Position *p, Cards cards) {
    Cards live = in_play(p), kept = cards;
    for (Cards rest = cards; rest; rest &= rest - 1) {
        Cards card = lowest(rest);
        if (lowest(live & suit_of(card) & above(card)) & cards) kept ^= card;
    }
    return kept;
}

static Position after_card(Position p, Cards card, bool wins) {
    p.hands[p.turn] ^= card;
    if (p.cards_in_trick++ == 0) p.led = card;
    if (wins) p.winning = card, p.winner = p.turn;
    if (p.cards_in_trick == SEATS - (p.sitting_out != NOBODY)) {
        p.won[p.winner % 2]++;
        p.turn = p.winner;
        p.cards_in_trick = 0;
        p.winning = 0;
    } else {
        do p.turn = (p.turn + 1) % SEATS;
        while (p.turn == p.sitting_out);
    }
    return p;
}

/* Between tricks, each of a run of top trumps in one hand is a certain trick. */
static void add_certain_tricks(const Position *p, int won[2]) {
    Cards trumps = in_play(p) & TRUMPS;
    if (!trumps) return;
    int seat = 0;
    while (!(p->hands[seat] & highest(trumps))) seat++;
    for (; trumps && (p->hands[seat] & highest(trumps)); trumps ^= highest(trumps)) won[seat % 2]++;
}

static bool makers_take(const Position *p, int goal);

/* Whether one of these cards gets the mover's side its way. */
static bool succeeds(const Position *p, int goal, Cards cards, bool wins) {
    bool is_maker = p->turn % 2 == p->maker % 2;
    while (cards) {
        Cards card = p->cards_in_trick ? lowest(cards) : highest(cards);
        Position next = after_card(*p, card, wins);
        if (makers_take(&next, goal) == is_maker) return true;
        cards ^= card;
    }
    return false;
}

static bool makers_take(const Position *p, int goal) {
    int makers = p->maker % 2;
    bool is_maker = p->turn % 2 == makers;
    Cards hand = p->hands[p->turn];
    if (p->cards_in_trick == 0) {
        int won[2] = {p->won[0], p->won[1]};
        add_certain_tricks(p, won);
        if (won[makers] >= goal) return true;
        if (won[1 - makers] > TRICKS - goal) return false;
        return succeeds(p, goal, distinct(p, hand), true) == is_maker;
    }
    Cards following = hand & suit_of(p->led);
    Cards cards = distinct(p, following ? following : hand);
    Cards winners = cards & above(p->winning) & (suit_of(p->winning) | TRUMPS);
    bool duck = p->winner % 2 == p->turn % 2; /* try the likelier cards first */
    Cards first = duck ? cards ^ winners : winners;
    return (succeeds(p, goal, first, !duck) || succeeds(p, goal, cards ^ first, duck)) == is_maker;
}

static bool makers_take_after_discard(const Position *p, int goal) {
    if (p->discarder == NOBODY) return makers_take(p, goal);
    bool is_maker = p->discarder % 2 == p->maker % 2;
    for (Cards cards = distinct(p, p->hands[p->discarder]); cards; cards &= cards - 1) {
        Position next = *p;
        next.hands[p->discarder] ^= lowest(cards);
        if (makers_take(&next, goal) == is_maker) return is_maker;
    }
    return !is_maker;
}

static int makers_points(const Position *p) {
    if (!makers_take_after_discard(p, 3)) return -2;
    if (!makers_take_after_discard(p, TRICKS)) return 1;
    return p->sitting_out == NOBODY ? 2 : 4;
}

/* The makers' net points, summed over worlds of four hands each. `start->hands` holds the cards
 * that have entered or left each hand since the worlds were dealt, and `layout` each card's bit. */
int total_points(const Position *start, const Cards *layout, const Cards *worlds, int count) {
    int total = 0;
    for (int world = 0; world < count; world++) {
        Position p = *start;
        for (int seat = 0; seat < SEATS; seat++) {
            for (Cards cards = worlds[world * SEATS + seat]; cards; cards &= cards - 1)
                p.hands[seat] ^= layout[__builtin_ctz(cards)];
        }
        if (p.sitting_out != NOBODY) p.hands[p.sitting_out] = 0;
        total += makers_points(&p);
    }
    return total;
}

static int random_below(uint64_t *state, int limit) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (int)((*state >> 32) * (uint64_t)limit >> 32);
}

static bool try_deal(uint64_t *state, Cards *pack, int size, const Cards *known,
                     const Cards *barred, const int *room, Cards *hands) {
    for (int seat = 0; seat < SEATS; seat++) {
        hands[seat] = known[seat];
        for (int n = 0; n < room[seat]; n++) {
            int place = random_below(state, size--);
            Cards card = pack[place];
            if (card & barred[seat]) return false;
            pack[place] = pack[size];
            pack[size] = card;
            hands[seat] |= card;
        }
    }
    return true;
}

/* Gives each seat its known cards and `room` hidden ones. Starting afresh whenever a seat draws
 * a barred card keeps every possible deal equally likely. */
void deal_worlds(uint64_t seed, Cards hidden, const Cards *known, const Cards *barred,
                 const int *room, Cards *worlds, int count) {
    Cards pack[DECK];
    int size = 0;
    for (; hidden; hidden &= hidden - 1) pack[size++] = lowest(hidden);
    for (int world = 0; world < count; world++) {
        while (!try_deal(&seed, pack, size, known, barred, room, worlds + world * SEATS)) {}
    }
}
