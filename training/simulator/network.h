/* The twin of euchre.bots.hard.network, for activations below 128. The build defines WIDTH_1 to
   WIDTH_4, ACTIVATION_SCALE and WEIGHT_SHIFT, so that the compiler keeps a layer in registers. */
#pragma once
#include "question.h"

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 32")

enum { OUTPUT_SCALE = ACTIVATION_SCALE << WEIGHT_SHIFT, LANES = 32 };

typedef struct { const int16_t *weights; const int32_t *biases; } Layer;
typedef struct { Layer layers[4]; } Network;

typedef int16_t Shorts __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

INLINE void first_layer(Layer layer, const Question *question, int16_t *restrict out) {
    Shorts sums[WIDTH_1 / LANES] = {0};
    for (int n = 0; n < question->active; n++) {
        const Shorts *row = (const Shorts *)(layer.weights + WIDTH_1 * question->inputs[n]);
        UNROLLED for (int v = 0; v < WIDTH_1 / LANES; v++) sums[v] += row[v];
    }
    UNROLLED for (int v = 0; v < WIDTH_1 / LANES; v++) ((Shorts *)out)[v] = sums[v];
    for (int j = 0; j < WIDTH_1; j++) out[j] += layer.biases[j];
}

/* Adds up the rows of the positive inputs, each times its input. */
#if __AVX512BW__ && __AVX512VNNI__
#include <immintrin.h>

INLINE void add_rows(Layer layer, const int16_t *in, int inputs, int32_t *sums, int outputs) {
    __m512i even[WIDTH_2 / LANES] = {0}, odd[WIDTH_2 / LANES] = {0};
    for (int start = 0; start < inputs; start += 2 * LANES) {
        const Shorts *block = (const Shorts *)(in + start);
        uint64_t positive = _mm512_movepi16_mask((__m512i)-block[0]) |
                            (uint64_t)_mm512_movepi16_mask((__m512i)-block[1]) << LANES;
        for (; positive; positive &= positive - 1) {
            int i = start + __builtin_ctzll(positive);
            const Shorts *row = (const Shorts *)(layer.weights + outputs * i);
            __m512i low = _mm512_set1_epi32(in[i]), high = _mm512_slli_epi32(low, 16);
            UNROLLED for (int v = 0; v < outputs / LANES; v++) {
                even[v] = _mm512_dpwssd_epi32(even[v], (__m512i)row[v], low);
                odd[v] = _mm512_dpwssd_epi32(odd[v], (__m512i)row[v], high);
            }
        }
    }
    int32_t halves[2][WIDTH_2 / 2];
    UNROLLED for (int v = 0; v < outputs / LANES; v++) {
        _mm512_storeu_si512(halves[0] + v * LANES / 2, even[v]);
        _mm512_storeu_si512(halves[1] + v * LANES / 2, odd[v]);
    }
    for (int j = 0; j < outputs / 2; j++) {
        sums[2 * j] = layer.biases[2 * j] + halves[0][j];
        sums[2 * j + 1] = layer.biases[2 * j + 1] + halves[1][j];
    }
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
