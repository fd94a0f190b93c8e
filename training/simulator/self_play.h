/* Plays hands between networks, and finds what each candidate move would have earned. */
#pragma once
#include "table.h"

typedef struct {
    Question question;
    int32_t is_play, favourite;
    float gains[MAX_CANDIDATES];   /* over the favourite candidate */
    float weights[MAX_CANDIDATES]; /* 1 / the chance of being tried, or 0 if it was not */
} Sample;

typedef struct {
    Table table;
    float curiosity, doubt;
    Sample *next_sample;
} Explorer;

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
static int explore(Explorer *explorer, Hand hand) {
    Table *table = &explorer->table;
    if (is_settled(&hand)) return hand.points;
    Sample sample = {.is_play = hand.phase == PLAYING};
    const Question *question = &sample.question;
    ask(&hand, &sample.question);
    int32_t scores[MAX_CANDIDATES];
    int best = sample.favourite = favourite(table, &hand, question, scores);
    if (question->candidates == 1 || table->setup->players[hand.turn])
        return explore(explorer, after(&hand, question->moves[best]));

    float chances[MAX_CANDIDATES];
    int drawn = draw(table, scores, question->candidates, best, chances);
    int points[MAX_CANDIDATES];
    points[drawn] = explore(explorer, after(&hand, question->moves[drawn]));
    if (best != drawn) points[best] = play_out(table, after(&hand, question->moves[best]));

    const float *worth = table->setup->worth + 5;
    bool mattered = false;
    for (int n = 0; n < question->candidates; n++) {
        float chance = fminf(1, explorer->curiosity * (chances[n] + explorer->doubt));
        if (n == best || (n != drawn && uniform(table) >= chance)) continue;
        if (n != drawn) points[n] = play_out(table, after(&hand, question->moves[n]));
        sample.gains[n] = (worth[points[n]] - worth[points[best]]) * (hand.turn & 1 ? -1 : 1);
        sample.weights[n] = 1 / (chances[n] + (1 - chances[n]) * chance);
        mattered |= points[n] != points[best];
    }
    if (mattered) *explorer->next_sample++ = sample;
    return points[best];
}

/* Returns the number of samples written: at most one for each decision. */
int gather_samples(const Player *players, const Setup *setups, int hands, float curiosity,
                   float doubt, uint64_t seed, Sample *samples) {
    Explorer explorer = {{players, setups, seed}, curiosity, doubt, samples};
    for (Table *table = &explorer.table; table->setup < setups + hands; table->setup++)
        explore(&explorer, dealt(table->setup));
    return explorer.next_sample - samples;
}

void play_hands(const Player *players, const Setup *setups, int hands, int8_t *points) {
    for (int n = 0; n < hands; n++)
        points[n] = play_out(&(Table){.players = players, .setup = &setups[n]}, dealt(&setups[n]));
}
