/* The twin of `../../records.ts`, which documents each name. An array is an address in `memory`. */
#pragma once
#include "simd.h"

/* A byte for each of one side's 16 records. */
typedef u8 Records VECTOR(16);

#define RECORDS(address) (*(Records*)(memory + (address)))

#ifdef X86
INLINE Records lookUp(Records table, Records indexes) {
  return (Records)_mm_shuffle_epi8((__m128i)table, (__m128i)indexes);
}

INLINE u32 zeroBytes(Records bytes) {
  return _mm_movemask_epi8((__m128i)(bytes == 0));
}

/* A shuffle looks up 16 entries, which are two ranks of a 0x88 table, and gives zero for a negative index. */
INLINE Records entriesOf(const u8* table, Records squares) {
  Records index = (Records)_mm_avg_epu8((__m128i)squares, (__m128i)(squares & 7));
  Records entries = {0};
  UNROLLED for (int rank = 0; rank < 8; rank += 2) {
    __m128 low = (__m128)_mm_loadl_epi64((const __m128i*)(table + 16 * rank));
    Records twoRanks = (Records)_mm_loadh_pi(low, (const __m64*)(table + 16 * rank + 16));
    entries |= lookUp(twoRanks, (Records)_mm_adds_epu8((__m128i)(index - (u8)(8 * rank)), _mm_set1_epi8(0x70)));
  }
  return entries;
}
#else
INLINE Records lookUp(Records table, Records indexes) {
  return vqtbl1q_u8(table, indexes);
}

INLINE u32 zeroBytes(Records bytes) {
  Records bits = vceqzq_u8(bytes) & (Records){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
}

/* One look-up covers 64 entries, which are four ranks of a 0x88 table. */
INLINE Records entriesOf(const u8* table, Records squares) {
  return vqtbx4q_u8(vqtbl4q_u8(vld1q_u8_x4(table), squares), vld1q_u8_x4(table + 64), squares - 64);
}
#endif

INLINE u32 siftRecords(u8* memory, u32 candidates, u32 first, u32 squares, u32 pieces, u32 table, u32 offset,
                       u32 masks) {
  Records entries = entriesOf(memory + (table + offset), RECORDS(squares + first));
  return candidates & ~(zeroBytes(entries & lookUp(RECORDS(masks), RECORDS(pieces + first))) << first);
}

INLINE u32 siftSquares(u8* memory, u32 candidates, u32 first, u32 squares, u32 table, u32 offset, u32 mask) {
  Records entries = entriesOf(memory + (table + offset), RECORDS(squares + first));
  return candidates & ~(zeroBytes(entries & (u8)mask) << first);
}
