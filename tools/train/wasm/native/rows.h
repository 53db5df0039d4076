/* The twin of `../rows.ts`, which documents each name. It adds in the same order, so both learn the very same net. */
#pragma once
#include "slices.h"

typedef f32 Scale __attribute__((may_alias));

INLINE void dotRows(u8* memory, u32 rows, u32 count, u32 vector, u32 partials) {
  Slice factors, products;
  EACH_IN_SLICE(i) factors.at[i] = SLICES(vector)->at[i];
  for (size_t row = 0; row < count; row++) {
    EACH_IN_SLICE(i) products.at[i] = factors.at[i] * SLICES(rows)[row].at[i];
    ((FourFloats*)(memory + partials))[row] += fold(products, VECTORS);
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
