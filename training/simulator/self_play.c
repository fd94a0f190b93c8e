/* Plays hands between networks, and finds what each candidate move would have earned. */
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
    Question question;
    int32_t is_play, favourite;
    float gains[MAX_CANDIDATES];   /* over the favourite candidate */
    float weights[MAX_CANDIDATES]; /* 1 / the chance of being tried, or 0 if it was not */
} Sample;

typedef struct {
    const Player *players;
    const Setup *setup;
    float curiosity, doubt;
    uint64_t random;
    Sample *next_sample;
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

/* Fills in each candidate's probability, and draws one. */
static int draw(Table *table, const int32_t *scores, int candidates, int best, float *chances) {
    float total = 0;
    for (int n = 0; n < candidates; n++)
        total += chances[n] = expf((float)(scores[n] - scores[best]) / OUTPUT_SCALE);
    float left = uniform(table);
    int drawn = best;
    for (int n = 0; n < candidates; n++) {
        chances[n] /= total;
        if (left >= 0 && (left -= chances[n]) < 0) drawn = n;
    }
    return drawn;
}

/* Follows moves drawn from the policy, and at each decision tries other candidates on the same
   deal. Returns what `play_out` would, which saves playing out the move that was drawn. */
static int explore(Table *table, Hand hand) {
    if (is_settled(&hand)) return hand.points;
    Sample sample = {.is_play = hand.phase == PLAYING};
    const Question *question = &sample.question;
    ask(&hand, &sample.question);
    int32_t scores[MAX_CANDIDATES];
    int best = sample.favourite = favourite(table, &hand, question, scores);
    if (question->candidates == 1 || table->setup->players[hand.turn])
        return explore(table, after(&hand, question->moves[best]));

    float chances[MAX_CANDIDATES];
    int drawn = draw(table, scores, question->candidates, best, chances);
    int points[MAX_CANDIDATES];
    points[drawn] = explore(table, after(&hand, question->moves[drawn]));
    if (best != drawn) points[best] = play_out(table, after(&hand, question->moves[best]));

    const float *worth = table->setup->worth + 5;
    bool mattered = false;
    for (int n = 0; n < question->candidates; n++) {
        float chance = fminf(1, table->curiosity * (chances[n] + table->doubt));
        if (n == best || (n != drawn && uniform(table) >= chance)) continue;
        if (n != drawn) points[n] = play_out(table, after(&hand, question->moves[n]));
        sample.gains[n] = (worth[points[n]] - worth[points[best]]) * (hand.turn & 1 ? -1 : 1);
        sample.weights[n] = 1 / (chances[n] + (1 - chances[n]) * chance);
        mattered |= points[n] != points[best];
    }
    if (mattered) *table->next_sample++ = sample;
    return points[best];
}

static Hand dealt(const Setup *setup) {
    Hand hand;
    deal(&hand, setup->deck, setup->house_rules, setup->needed[0], setup->needed[1]);
    return hand;
}

/* Returns the number of samples written: at most one for each decision. */
int gather_samples(const Player *players, const Setup *setups, int hands, float curiosity,
                   float doubt, uint64_t seed, Sample *samples) {
    Table table = {players, setups, curiosity, doubt, seed, samples};
    for (; table.setup < setups + hands; table.setup++) explore(&table, dealt(table.setup));
    return table.next_sample - samples;
}

void play_hands(const Player *players, const Setup *setups, int hands, int8_t *points) {
    for (int n = 0; n < hands; n++)
        points[n] = play_out(&(Table){.players = players, .setup = &setups[n]}, dealt(&setups[n]));
}
