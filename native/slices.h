/* The twin of `tools/train/wasm/slices.ts`. It adds in the same order, so both learn the very same net. */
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

/* Adds the upper half to the lower until four numbers are left. */
INLINE FourFloats fold(Slice slice) {
  UNROLLED for (size_t half = VECTORS / 2; half > 0; half /= 2)
    UNROLLED for (size_t i = 0; i < half; i++) slice.at[i] += slice.at[i + half];
  FourFloats fours[VECTOR_BYTES / 16];
  memcpy(fours, slice.at, sizeof fours);
  UNROLLED for (size_t half = LANES(fours) / 2; half > 0; half /= 2)
    UNROLLED for (size_t i = 0; i < half; i++) fours[i] += fours[i + half];
  return fours[0];
}

#define SLICES(address) ((Slice*)(memory + (address)))

INLINE void forward(u8* memory, u32 weights, u32 outputRows, u32 list, u32 end, u32 kept, u32 output) {
  const Floats zero = {0};
  const u8* rows = memory + weights;
  const RowPair* pair = (RowPair*)(memory + list);
  Slice sums[2];
  EACH_SIDE(side) EACH_IN_SLICE(i) sums[side].at[i] = ((Slice*)(rows + (*pair)[side]))->at[i];
  while (++pair < (RowPair*)(memory + end))
    EACH_SIDE(side) EACH_IN_SLICE(i) sums[side].at[i] += ((Slice*)(rows + (*pair)[side]))->at[i];
  EACH_SIDE(side) {
    Slice weighted;
    EACH_IN_SLICE(i) {
      Floats neurons = SLICES(kept)[side].at[i] = clampFloats(sums[side].at[i], zero, zero + 1);
      weighted.at[i] = neurons * neurons * SLICES(weights + outputRows)[side].at[i];
    }
    *(FourFloats*)(memory + output) += fold(weighted);
  }
}

INLINE void backward(u8* memory, u32 weights, u32 gradients, u32 outputRows, u32 list, u32 end, u32 kept, f32 slope) {
  u8* rows = memory + gradients;
  EACH_SIDE(side) {
    Slice slopes;
    EACH_IN_SLICE(i) {
      Floats neurons = SLICES(kept)[side].at[i];
      SLICES(gradients + outputRows)[side].at[i] += neurons * neurons * slope;
      Floats unclipped = neurons * (slope + slope) * SLICES(weights + outputRows)[side].at[i];
      slopes.at[i] = (Floats)((WrappingInts)unclipped & (WrappingInts)(neurons < 1));
    }
    for (const RowPair* pair = (RowPair*)(memory + list); pair < (RowPair*)(memory + end); pair++) {
      Slice* row = (Slice*)(rows + (*pair)[side]);
      EACH_IN_SLICE(i) row->at[i] += slopes.at[i];
    }
  }
}
