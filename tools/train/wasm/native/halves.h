/* The twin of `../halves.ts`, which documents each name. It adds in the same order, so both learn the very same net. */
#pragma once
#include "slices.h"

#define HALF (VECTORS / 2)
#define EACH_IN_HALF(index) UNROLLED for (size_t index = 0; index < HALF; index++)

typedef f32 TwoFloats VECTOR(8);

INLINE u32 liveIn(u8* memory, u32 neurons) {
  u32 live = 0;
  EACH_SIDE(side) EACH_IN_HALF(i) {
    const Floats* first = SLICES(neurons)[side].at + i;
    live |= bitsOf((WrappingInts)((first[0] > 0) & (first[HALF] > 0))) << (16 * side + i * LANES(*first));
  }
  return live;
}

INLINE void addScaled(u8* memory, u32 sums, u32 added, f32 scale) {
  EACH_IN_HALF(i) SLICES(sums)->at[i] += SLICES(added)->at[i] * scale;
}

INLINE f32 dotHalves(u8* memory, u32 a, u32 b) {
  Slice products;
  EACH_IN_HALF(i) products.at[i] = SLICES(a)->at[i] * SLICES(b)->at[i];
  FourFloats four = fold(products, HALF);
  return (four[0] + four[2]) + (four[1] + four[3]);
}

INLINE void addToColumn(u8* memory, u32 column, u32 rows, u32 fours, u32 two) {
  const TwoFloats added = *(TwoFloats*)(memory + two);
  TwoFloats* cells = (TwoFloats*)(memory + column);
  for (size_t four = 0; four < fours; four++) {
    u64 row;
    TwoFloats sums[4];
    memcpy(&row, memory + rows + 8 * four, sizeof row);
    UNROLLED for (size_t i = 0; i < 4; i++) sums[i] = cells[(u16)(row >> 16 * i)] + added;
    UNROLLED for (size_t i = 0; i < 4; i++) cells[(u16)(row >> 16 * i)] = sums[i];
  }
}
