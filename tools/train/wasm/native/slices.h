/* The twin of `../slices.ts`. It adds in the same order, so both learn the very same net. */
#pragma once
#include "simd.h"

#define SLICE_BYTES 128
#define VECTORS (SLICE_BYTES / VECTOR_BYTES)
#define EACH_SIDE(side) UNROLLED for (size_t side = 0; side < 2; side++)
#define EACH_IN_SLICE(index) UNROLLED for (size_t index = 0; index < VECTORS; index++)

typedef f32 FourFloats VECTOR(16);
typedef struct {
  Floats at[VECTORS];
} Slice;

/* The two sides' rows of one man. */
typedef u32 RowPair[2] __attribute__((may_alias));

/* Of the first `vectors`, adds the upper half to the lower until four numbers are left. */
INLINE FourFloats fold(Slice slice, size_t vectors) {
  UNROLLED for (size_t half = vectors / 2; half > 0; half /= 2)
    UNROLLED for (size_t i = 0; i < half; i++) slice.at[i] += slice.at[i + half];
  FourFloats fours[VECTOR_BYTES / 16];
  memcpy(fours, slice.at, sizeof fours);
  UNROLLED for (size_t half = LANES(fours) / 2; half > 0; half /= 2)
    UNROLLED for (size_t i = 0; i < half; i++) fours[i] += fours[i + half];
  return fours[0];
}

#define SLICES(address) ((Slice*)(memory + (address)))

INLINE Slice plus(Slice sums, const Slice* row) {
  EACH_IN_SLICE(i) sums.at[i] += row->at[i];
  return sums;
}

/* Keeps the clipped neurons, and gives their share of the output. */
INLINE FourFloats activate(Slice sums, Slice* kept, const Slice* outputWeights) {
  const Floats zero = {0};
  EACH_IN_SLICE(i) {
    Floats neurons = kept->at[i] = clampFloats(sums.at[i], zero, zero + 1);
    sums.at[i] = neurons * neurons * outputWeights->at[i];
  }
  return fold(sums, VECTORS);
}

INLINE void forward(u8* memory, u32 weights, u32 outputRows, u32 list, u32 end, u32 kept, u32 output) {
  const u8* rows = memory + weights;
  const RowPair* pair = (RowPair*)(memory + list);
  Slice ours, theirs;
  EACH_IN_SLICE(i) ours.at[i] = theirs.at[i] = ((Slice*)(rows + (*pair)[0]))->at[i];
  while (++pair < (RowPair*)(memory + end)) {
    ours = plus(ours, (Slice*)(rows + (*pair)[0]));
    theirs = plus(theirs, (Slice*)(rows + (*pair)[1]));
  }
  FourFloats total = *(FourFloats*)(memory + output);
  total += activate(ours, SLICES(kept), SLICES(weights + outputRows));
  total += activate(theirs, SLICES(kept) + 1, SLICES(weights + outputRows) + 1);
  *(FourFloats*)(memory + output) = total;
}

INLINE void backward(u8* memory, u32 weights, u32 gradients, u32 outputRows, u32 kept, f32 slope) {
  EACH_SIDE(side) EACH_IN_SLICE(i) {
    Floats neurons = SLICES(kept)[side].at[i];
    SLICES(gradients + outputRows)[side].at[i] += neurons * neurons * slope;
    Floats unclipped = neurons * (slope + slope) * SLICES(weights + outputRows)[side].at[i];
    SLICES(kept)[side].at[i] = (Floats)((WrappingInts)unclipped & (WrappingInts)(neurons < 1));
  }
}

INLINE void addToListedRows(u8* memory, u32 gradients, u32 list, u32 end, u32 kept) {
  u8* rows = memory + gradients;
  EACH_SIDE(side) {
    Slice slopes;
    EACH_IN_SLICE(i) slopes.at[i] = SLICES(kept)[side].at[i];
    for (const RowPair* pair = (RowPair*)(memory + list); pair < (RowPair*)(memory + end); pair++) {
      Slice* row = (Slice*)(rows + (*pair)[side]);
      EACH_IN_SLICE(i) row->at[i] += slopes.at[i];
    }
  }
}
