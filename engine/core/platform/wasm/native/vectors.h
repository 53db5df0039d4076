/* The twin of `../../vectors.ts`, which documents each name. An array is an address in `memory`. */
#pragma once
#include "simd.h"

/* Every width is a multiple of this many vectors. */
#define STRIDE (64 / VECTOR_BYTES)

#define EACH_VECTOR(index, width)                                                     \
  for (size_t stride = 0; stride < (width) / LANES((Shorts){0}); stride += STRIDE)    \
    UNROLLED for (size_t step = 0, index = stride; step < STRIDE; step++, index++)

#define ROW(array, start) ((WrappingShorts*)(memory + (array) + 2 * (size_t)(start)))

INLINE void copyRow(u8* memory, u32 target, u32 to, u32 source, u32 from, u32 width) {
  memcpy(ROW(target, to), ROW(source, from), 2 * (size_t)width);
}

INLINE void addRow(u8* memory, u32 sums, u32 at, u32 weights, u32 added, u32 width) {
  EACH_VECTOR(i, width) ROW(sums, at)[i] += ROW(weights, added)[i];
}

INLINE void subtractRow(u8* memory, u32 sums, u32 at, u32 weights, u32 removed, u32 width) {
  EACH_VECTOR(i, width) ROW(sums, at)[i] -= ROW(weights, removed)[i];
}

INLINE void addSubtract(u8* memory, u32 sums, u32 to, u32 from, u32 weights, u32 added, u32 removed, u32 width) {
  EACH_VECTOR(i, width) ROW(sums, to)[i] = ROW(sums, from)[i] + ROW(weights, added)[i] - ROW(weights, removed)[i];
}

INLINE WrappingInts weighted(WrappingShorts sums, WrappingShorts weights, u32 ceiling) {
  const Shorts zero = {0};
  Shorts clipped = clampShorts((Shorts)sums, zero, zero + (s16)ceiling);
  return dotPairs(clipped * (Shorts)weights, clipped);
}

INLINE u32 weighSquaredNeurons(u8* memory, u32 sums, u32 at, u32 weights, u32 first, u32 ceiling, u32 width) {
  WrappingInts totals = {0};
  EACH_VECTOR(i, width) totals += weighted(ROW(sums, at)[i], ROW(weights, first)[i], ceiling);
  return sumOf(totals);
}

INLINE u32 moveAndWeigh(u8* memory, u32 sums, u32 to, u32 from, u32 weights, u32 added, u32 removed, u32 captured,
                        u32 first, u32 ceiling, u32 width) {
  WrappingInts totals = {0};
  EACH_VECTOR(i, width) {
    WrappingShorts moved = ROW(sums, from)[i] + ROW(weights, added)[i] - ROW(weights, removed)[i];
    if ((s32)captured >= 0) moved -= ROW(weights, captured)[i];
    ROW(sums, to)[i] = moved;
    totals += weighted(moved, ROW(weights, first)[i], ceiling);
  }
  return sumOf(totals);
}
