/* The twin of `../layers.ts`, which documents each name. */
#pragma once
#include "vectors.h"

INLINE void multiplyHalves(u8* memory, u32 target, u32 to, u32 sums, u32 at, u32 ceiling, u32 width) {
  const Shorts zero = {0};
  EACH_VECTOR(i, width) {
    Shorts first = clampShorts((Shorts)ROW(sums, at)[i], zero, zero + (s16)ceiling);
    Shorts second = clampShorts((Shorts)ROW(sums, at + width)[i], zero, zero + (s16)ceiling);
    ROW(target, to)[i] = (WrappingShorts)(first * second) >> 7;
  }
}

INLINE u32 dot(u8* memory, u32 inputs, u32 weights, u32 first, u32 width) {
  WrappingInts totals = {0};
  EACH_VECTOR(i, width) totals += dotPairs((Shorts)ROW(inputs, 0)[i], (Shorts)ROW(weights, first)[i]);
  return sumOf(totals);
}
