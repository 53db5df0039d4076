/* The twin of `../rounded.ts`, which documents each name. */
#pragma once
#include "slices.h"

#define NEURON_CEILING 255
#define ROUNDED_VECTORS (VECTORS / 2)

/* As many as `Floats` has. */
typedef s16 FewShorts VECTOR(VECTOR_BYTES / 2);
typedef s32 FewInts VECTOR(VECTOR_BYTES);

INLINE void roundRows(u8* memory, u32 weights, u32 count, u32 rounded) {
  const Floats* floats = (Floats*)(memory + weights);
  /* Adding this leaves the nearest whole number in a float's lowest bits. */
  const f32 rounder = 0x1.8p23f;
  for (size_t i = 0; i < count * VECTORS; i++)
    ((FewShorts*)(memory + rounded))[i] = __builtin_convertvector((FewInts)(floats[i] * NEURON_CEILING + rounder), FewShorts);
}

INLINE void sumRounded(u8* memory, u32 rounded, u32 list, u32 end, u32 neurons) {
  const Shorts zero = {0};
  Shorts sums[2][ROUNDED_VECTORS] = {0};
  for (const RowPair* pair = (RowPair*)(memory + list); pair < (RowPair*)(memory + end); pair++)
    EACH_SIDE(side) UNROLLED for (size_t i = 0; i < ROUNDED_VECTORS; i++)
      sums[side][i] += ((Shorts*)(memory + rounded + (*pair)[side] / 2))[i];
  EACH_SIDE(side) UNROLLED for (size_t i = 0; i < ROUNDED_VECTORS; i++) {
    const Shorts clipped = clampShorts(sums[side][i], zero, zero + NEURON_CEILING);
    FewShorts halves[2];
    memcpy(halves, &clipped, sizeof halves);
    UNROLLED for (size_t half = 0; half < 2; half++)
      SLICES(neurons)[side].at[2 * i + half] =
          __builtin_convertvector(__builtin_convertvector(halves[half], FewInts), Floats) * (1.0f / NEURON_CEILING);
  }
}
