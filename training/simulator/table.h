/* Four networks at a table, and how they play a hand out. */
#pragma once
#include <math.h>

#include "bidding.h"
#include "network.h"
#include "play.h"

typedef struct { Network bidding, play; } Player;

typedef struct {
    int32_t house_rules;
    int8_t deck[EVERY_CARD], needed[2];
    int8_t players[4]; /* which player has each seat; only player 0 is learning */
    float worth[11];   /* to side 0, of each net result from -5 to 5 */
} Setup;

typedef struct {
    const Player *players;
    const Setup *setup;
    uint64_t random;
} Table;

void ask(const Hand *hand, Question *question) {
    question->active = question->candidates = 0;
    (hand->phase == PLAYING ? ask_play : ask_bidding)(hand, question);
}

static float uniform(Table *table) {
    table->random = table->random * 6364136223846793005u + 1442695040888963407u;
    return (table->random >> 40) * 0x1p-24f;
}

static int favourite(const Table *table, const Hand *hand, const Question *question,
                     int32_t *scores) {
    if (question->candidates == 1) return 0;
    const Player *player = &table->players[table->setup->players[hand->turn]];
    score(hand->phase == PLAYING ? &player->play : &player->bidding, question, scores);
    int best = 0;
    for (int n = 1; n < question->candidates; n++)
        if (scores[n] > scores[best]) best = n;
    return best;
}

/* The net points to side 0 when every seat makes its favourite move from here on. */
static int play_out(const Table *table, Hand hand) {
    Question question;
    int32_t scores[MAX_CANDIDATES];
    while (!is_settled(&hand)) {
        ask(&hand, &question);
        act(&hand, question.moves[favourite(table, &hand, &question, scores)]);
    }
    return hand.points;
}

static Hand after(const Hand *hand, int move) {
    Hand next = *hand;
    act(&next, move);
    return next;
}

static Hand dealt(const Setup *setup) {
    Hand hand;
    deal(&hand, setup->deck, setup->house_rules, setup->needed[0], setup->needed[1]);
    return hand;
}
