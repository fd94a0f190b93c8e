/* The C copy of euchre.bots.hard.network, for activations below 128. The build defines WIDTH_1 to
   WIDTH_4, ACTIVATION_SCALE and WEIGHT_SHIFT, so that the compiler keeps a layer in registers. */
#pragma once
#include "question.h"

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")

enum { OUTPUT_SCALE = ACTIVATION_SCALE << WEIGHT_SHIFT, LANES = 16 };

typedef struct { const int16_t *weights; const int32_t *biases; } Layer;
typedef struct { Layer layers[4]; } Network;

typedef int16_t Shorts __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

/* In two halves, each of which fits in the registers. */
INLINE void first_layer(Layer layer, const Question *question, int16_t *restrict out) {
    enum { HALF = WIDTH_1 / 2 };
    for (int start = 0; start < WIDTH_1; start += HALF) {
        Shorts sums[HALF / LANES] = {0};
        for (int n = 0; n < question->active; n++) {
            const int16_t *weights = layer.weights + WIDTH_1 * question->inputs[n];
            const Shorts *row = (const Shorts *)(weights + start);
            UNROLLED for (int v = 0; v < HALF / LANES; v++) sums[v] += row[v];
        }
        UNROLLED for (int v = 0; v < HALF / LANES; v++) ((Shorts *)(out + start))[v] = sums[v];
    }
    for (int j = 0; j < WIDTH_1; j++) out[j] += layer.biases[j];
}

/* Adds up the rows of the positive inputs, each times its input. */
#if __AVX2__
#include <immintrin.h>

/* For each byte, the places of its set bits. */
static __m128i places_in[256];

__attribute__((constructor)) static void list_places(void) {
    for (int byte = 0; byte < 256; byte++) {
        int16_t places[8] = {0}, found = 0;
        EACH_CARD(bit, byte) places[found++] = bit;
        places_in[byte] = _mm_loadu_si128((const __m128i *)places);
    }
}

/* Lists the positive inputs. It writes past the end of the list, to spare a branch for each. */
INLINE int find_positive(const int16_t *in, int inputs, int16_t *places) {
    int found = 0;
    for (int start = 0; start < inputs; start += 2 * LANES) {
        const Shorts *block = (const Shorts *)(in + start);
        __m256i bytes = _mm256_packs_epi16((__m256i)(block[0] > 0), (__m256i)(block[1] > 0));
        uint32_t positive = _mm256_movemask_epi8(_mm256_permute4x64_epi64(bytes, 0xD8));
        UNROLLED for (int byte = 0; byte < 4; byte++) {
            int bits = positive >> 8 * byte & 0xFF;
            __m128i listed = _mm_add_epi16(places_in[bits], _mm_set1_epi16(start + 8 * byte));
            _mm_storeu_si128((__m128i *)(places + found), listed);
            found += count(bits);
        }
    }
    return found;
}

/* Two rows at a time, which one instruction multiplies and adds. */
INLINE void add_rows(Layer layer, const int16_t *in, int inputs, int32_t *sums, int outputs) {
    int16_t places[WIDTH_1 + 8];
    int found = find_positive(in, inputs, places);
    int32_t pairs[WIDTH_1 / 2];
    places[found] = 0;
    for (int n = 0; n < found; n += 2)
        pairs[n / 2] = in[places[n]] | (n + 1 < found ? in[places[n + 1]] : 0) << 16;
    const int vectors = min(outputs, 64) / LANES;
    for (int start = 0; start < outputs; start += 64) {
        __m256i low[4] = {0}, high[4] = {0};
        for (int n = 0; n < found; n += 2) {
            const Shorts *one = (const Shorts *)(layer.weights + outputs * places[n] + start);
            const Shorts *two = (const Shorts *)(layer.weights + outputs * places[n + 1] + start);
            __m256i pair = _mm256_set1_epi32(pairs[n / 2]);
            UNROLLED for (int v = 0; v < vectors; v++) {
                __m256i a = (__m256i)one[v], b = (__m256i)two[v];
                __m256i lows = _mm256_unpacklo_epi16(a, b), highs = _mm256_unpackhi_epi16(a, b);
                low[v] = _mm256_add_epi32(low[v], _mm256_madd_epi16(lows, pair));
                high[v] = _mm256_add_epi32(high[v], _mm256_madd_epi16(highs, pair));
            }
        }
        UNROLLED for (int v = 0; v < vectors; v++) {
            __m256i *out = (__m256i *)(sums + start + LANES * v);
            _mm256_storeu_si256(out, _mm256_permute2x128_si256(low[v], high[v], 0x20));
            _mm256_storeu_si256(out + 1, _mm256_permute2x128_si256(low[v], high[v], 0x31));
        }
    }
    for (int j = 0; j < outputs; j++) sums[j] += layer.biases[j];
}
#else
INLINE void add_rows(Layer layer, const int16_t *in, int inputs, int32_t *sums, int outputs) {
    for (int j = 0; j < outputs; j++) sums[j] = layer.biases[j];
    for (int i = 0; i < inputs; i++)
        if (in[i] > 0)
            for (int j = 0; j < outputs; j++) sums[j] += in[i] * layer.weights[outputs * i + j];
}
#endif

INLINE void hidden_layer(Layer layer, const int16_t *in, int inputs, int16_t *out, int outputs) {
    int32_t sums[WIDTH_2];
    add_rows(layer, in, inputs, sums, outputs);
    for (int j = 0; j < outputs; j++) out[j] = sums[j] > 0 ? sums[j] >> WEIGHT_SHIFT : 0;
}

/* One score for each candidate. */
void score(const Network *network, const Question *question, int32_t *scores) {
    int16_t first[WIDTH_1], second[WIDTH_2], third[WIDTH_3];
    int32_t outputs[WIDTH_4];
    first_layer(network->layers[0], question, first);
    hidden_layer(network->layers[1], first, WIDTH_1, second, WIDTH_2);
    hidden_layer(network->layers[2], second, WIDTH_2, third, WIDTH_3);
    add_rows(network->layers[3], third, WIDTH_3, outputs, WIDTH_4);
    for (int n = 0; n < question->candidates; n++) scores[n] = outputs[question->outputs[n]];
}
