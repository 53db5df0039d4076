/* The twin of `../ranks.ts`, which explains it. An array is an address in `memory`. */
#pragma once
#include "simd.h"

typedef u32 FourRanks VECTOR(16);

INLINE u32 greater(u32 a, u32 b) {
  return a > b ? a : b;
}

INLINE u32 greatestBelow(u8* memory, u32 numbers, u32 count, u32 limit) {
  const u32 __attribute__((may_alias))* ranks = (void*)(memory + numbers);
  if (count < 4) return greater(greater(ranks[0] - limit, ranks[count - 1] - limit), ranks[count / 2] - limit) + limit;
  FourRanks four = *(FourRanks*)(ranks + count - 4) - limit;
  for (size_t at = 0; at + 4 < count; at += 4) {
    FourRanks others = *(FourRanks*)(ranks + at) - limit, exceeds = (FourRanks)(others > four);
    four = (others & exceeds) | (four & ~exceeds);
  }
  return greater(greater(four[0], four[1]), greater(four[2], four[3])) + limit;
}
