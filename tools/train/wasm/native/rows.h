/* The twin of `../rows.ts`, which documents each name. It adds in the same order, so both learn the very same net. */
#pragma once
#include "slices.h"

#define HALF (VECTORS / 2)
#define EACH_IN_HALF(index) UNROLLED for (size_t index = 0; index < HALF; index++)

typedef f32 Scale __attribute__((may_alias));

INLINE void multiplyHalves(u8* memory, u32 kept, u32 products) {
  const Slice* neurons = SLICES(kept);
  EACH_SIDE(side) EACH_IN_HALF(i) SLICES(products)->at[side * HALF + i] = neurons[side].at[i] * neurons[side].at[HALF + i];
}

INLINE Floats unlessClipped(Floats slopes, Floats neurons) {
  return (Floats)((WrappingInts)slopes & (WrappingInts)((neurons > 0) & (neurons < 1)));
}

INLINE void slopesOfHalves(u8* memory, u32 kept, u32 slopes, f32 penalty) {
  EACH_SIDE(side) EACH_IN_HALF(i) {
    Floats* at = SLICES(kept)[side].at + i;
    Floats slope = SLICES(slopes)->at[side * HALF + i] + penalty, first = at[0], second = at[HALF];
    at[0] = unlessClipped(slope * second, first);
    at[HALF] = unlessClipped(slope * first, second);
  }
}

INLINE void dotRows(u8* memory, u32 rows, u32 count, u32 vector, u32 partials) {
  Slice factors, products;
  EACH_IN_SLICE(i) factors.at[i] = SLICES(vector)->at[i];
  for (size_t row = 0; row < count; row++) {
    EACH_IN_SLICE(i) products.at[i] = factors.at[i] * SLICES(rows)[row].at[i];
    ((FourFloats*)(memory + partials))[row] += fold(products);
  }
}

INLINE void combineRows(u8* memory, u32 rows, u32 count, u32 scales, u32 sum) {
  Slice total;
  EACH_IN_SLICE(i) total.at[i] = (Floats){0};
  for (size_t row = 0; row < count; row++)
    EACH_IN_SLICE(i) total.at[i] += ((Scale*)(memory + scales))[row] * SLICES(rows)[row].at[i];
  EACH_IN_SLICE(i) SLICES(sum)->at[i] = total.at[i];
}

INLINE void addToRows(u8* memory, u32 rows, u32 count, u32 scales, u32 vector) {
  Slice added;
  EACH_IN_SLICE(i) added.at[i] = SLICES(vector)->at[i];
  for (size_t row = 0; row < count; row++) {
    f32 scale = ((Scale*)(memory + scales))[row];
    EACH_IN_SLICE(i) SLICES(rows)[row].at[i] += scale * added.at[i];
  }
}
