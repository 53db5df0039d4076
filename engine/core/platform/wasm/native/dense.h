/* The twin of `../../dense.ts`, which documents each name. A layer of eight neurons fills no vector wider than 32 bytes. */
#pragma once
#include "vectors.h"

#define PART_BYTES (VECTOR_BYTES < 32 ? VECTOR_BYTES : 32)
#define PART_INTS (PART_BYTES / 4)
typedef s16 PartShorts VECTOR(PART_BYTES);
typedef u16 PartWrapping VECTOR(PART_BYTES);
typedef s32 PartInts VECTOR(PART_BYTES);
typedef u32 InputPair __attribute__((aligned(1), may_alias));

#define SHORTS(array, start) ((s16*)(memory + (array)) + (size_t)(start))
#define PARTS(array, start) ((PartWrapping*)SHORTS(array, start))

#ifdef X86
#if PART_BYTES == 32
#define PART(operation) _mm256_##operation
#else
#define PART(operation) _mm_##operation
#endif
typedef long long PartBits VECTOR(PART_BYTES);
typedef f32 PartFloats VECTOR(PART_BYTES);

INLINE PartWrapping clippedToByte(PartShorts values) {
  return (PartWrapping)PART(min_epi16)(PART(max_epi16)((PartBits)values, (PartBits){0}), PART(set1_epi16)(255));
}

INLINE PartInts weighPair(InputPair pair, PartShorts weights) {
  return (PartInts)PART(madd_epi16)(PART(set1_epi32)(pair), (PartBits)weights);
}

INLINE u64 positiveLanes(PartInts values) {
  return PART(movemask_ps)((PartFloats)(values > 0));
}
#else
INLINE PartWrapping clippedToByte(PartShorts values) {
  return vmovl_u8(vqmovun_s16(values));
}

INLINE PartInts weighPair(InputPair pair, PartShorts weights) {
  int16x8_t pairs = vreinterpretq_s16_u32(vdupq_n_u32(pair));
  return vpaddq_s32(vmull_s16(vget_low_s16(pairs), vget_low_s16(weights)), vmull_high_s16(pairs, weights));
}

INLINE u64 positiveLanes(PartInts values) {
  return vaddvq_s32((values > 0) & (PartInts){1, 2, 4, 8});
}
#endif

#define GROUP_PARTS (32 / PART_BYTES)

/* A group is 32 sums: the first 16 are multiplied by the rest. */
INLINE void multiplyGroup(PartWrapping* products, const PartShorts* sums) {
  UNROLLED for (size_t i = 0; i < GROUP_PARTS; i++) products[i] = clippedToByte(sums[i]) * clippedToByte(sums[i + GROUP_PARTS]) >> 8;
}

INLINE void multiplyPairs(u8* memory, u32 products, u32 to, u32 sums, u32 from, u32 width) {
  for (size_t at = 0; at < width; at += 32) multiplyGroup(PARTS(products, to + at / 2), (PartShorts*)SHORTS(sums, from + at));
}

INLINE void moveAndMultiply(u8* memory, u32 sums, u32 to, u32 from, u32 weights, u32 added, u32 removed, u32 captured,
                            u32 products, u32 first, u32 width) {
  PartWrapping* output = PARTS(products, first);
  for (size_t at = 0; at < width / 32 * STRIDE; at += STRIDE, output += GROUP_PARTS) {
    WrappingShorts moved[STRIDE];
    UNROLLED for (size_t i = 0; i < STRIDE; i++) moved[i] = ROW(sums, from)[at + i] + ROW(weights, added)[at + i] - ROW(weights, removed)[at + i];
    if ((s32)captured >= 0) UNROLLED for (size_t i = 0; i < STRIDE; i++) moved[i] -= ROW(weights, captured)[at + i];
    UNROLLED for (size_t i = 0; i < STRIDE; i++) ROW(sums, to)[at + i] = moved[i];
    multiplyGroup(output, (PartShorts*)moved);
  }
}

#define MOST_PARTS (16 / PART_INTS)

/* As `MAX_WIDTH` in `net.ts` allows. */
#define MOST_PAIRS 1024

typedef u16 EightIndexes VECTOR(16);

/* For each byte, the places of its set bits. */
static EightIndexes setBits[256];

__attribute__((constructor)) static void findSetBits(void) {
  for (unsigned byte = 0; byte < 256; byte++)
    for (unsigned bits = byte, at = 0; bits != 0; bits &= bits - 1) setBits[byte][at++] = __builtin_ctz(bits);
}

/* Lists the pairs that are not zero, with no branch on a pair for the processor to guess wrongly. `count` is a multiple
   of 64. Eight indexes are stored each time, and fit, since the list is never longer than the pairs already seen. */
INLINE size_t listLivePairs(u16* list, const InputPair* pairs, size_t count) {
  size_t live = 0;
  EightIndexes first = {0};
  for (const InputPair* end = pairs + count; pairs < end;) {
    UNROLLED for (size_t step = 0; step < 8; step++, pairs += 8, first += 8) {
      size_t bits = 0;
      UNROLLED for (size_t i = 0; i < 8; i += PART_INTS) bits |= positiveLanes(*(PartInts*)(pairs + i)) << i;
      *(EightIndexes*)(list + live) = setBits[bits] + first;
      live += __builtin_popcountll(bits);
    }
  }
  return live;
}

/* The loops over parts have a fixed length. Otherwise clang may keep the totals in memory. */
INLINE void addPair(PartInts* sums, InputPair pair, const PartShorts* row, size_t parts) {
  UNROLLED for (size_t i = 0; i < MOST_PARTS; i++) if (i < parts) sums[i] += weighPair(pair, row[i]);
}

/* Two sets of sums take turns, since VNNI multiplies and adds in one slow step that waits for the last. */
INLINE void weighLivePairs(PartInts* totals, const InputPair* pairs, size_t count, const PartShorts* rows, size_t parts) {
  u16 list[MOST_PAIRS];
  PartInts sums[2][MOST_PARTS] = {0};
  const size_t live = listLivePairs(list, pairs, count);
  for (size_t at = 0; at + 1 < live; at += 2)
    UNROLLED for (size_t turn = 0; turn < 2; turn++) addPair(sums[turn], pairs[list[at + turn]], rows + list[at + turn] * parts, parts);
  if (live > 0) addPair(sums[0], live % 2 * pairs[list[live - 1]], rows + list[live - 1] * parts, parts);
  UNROLLED for (size_t i = 0; i < MOST_PARTS; i++) totals[i] = sums[0][i] + sums[1][i];
}

INLINE void weighSparse(u8* memory, u32 totals, u32 inputs, u32 count, u32 weights, u32 first, u32 neurons) {
  PartInts* output = (PartInts*)(memory + totals);
  const InputPair* pairs = (InputPair*)(memory + inputs);
  const PartShorts* rows = (PartShorts*)SHORTS(weights, first);
  if (neurons == 8) weighLivePairs(output, pairs, count / 2, rows, 8 / PART_INTS);
  else weighLivePairs(output, pairs, count / 2, rows, MOST_PARTS);
}

INLINE s32 within(s32 value, s32 least, s32 most) {
  return value < least ? least : value > most ? most : value;
}

/* Eight at a time, between arrays of its own, which the compiler turns into vectors. */
INLINE u32 activateLayer(u8* memory, u32 neurons, u32 totals, u32 count, u32 weights, u32 first) {
  s32 straight = 0;
  for (size_t at = 0; at < count; at += 8) {
    s32 sums[8];
    s16 own[24], values[8], squares[8];
    memcpy(sums, memory + totals + 4 * at, sizeof sums);
    memcpy(own, SHORTS(weights, first + at), sizeof own);
    for (size_t i = 0; i < 8; i++) {
      s32 sum = within(within(sums[i] >> 6, INT16_MIN, INT16_MAX) + own[i], INT16_MIN, INT16_MAX);
      s32 value = values[i] = within(sum, 0, 1024);
      squares[i] = (value * value + 512) >> 10;
      straight += sum * own[16 + i];
    }
    memcpy(SHORTS(neurons, at), values, sizeof values);
    memcpy(SHORTS(neurons, count + at), squares, sizeof squares);
  }
  return straight;
}

INLINE u32 weighLastLayer(u8* memory, u32 inputs, u32 count, u32 weights, u32 first) {
  const InputPair* pairs = (InputPair*)(memory + inputs);
  const PartShorts* row = (PartShorts*)SHORTS(weights, first);
  PartInts sums[32 / PART_INTS] = {0};
  for (size_t pair = 0; pair < count / 2; pair++)
    UNROLLED for (size_t i = 0; i < 32 / PART_INTS; i++) sums[i] += weighPair(pairs[pair], *row++);
  s32 totals[32];
  s16 last[64];
  memcpy(totals, sums, sizeof totals);
  memcpy(last, row, sizeof last);
  s32 output = 0;
  for (size_t i = 0; i < 32; i++) output += within((totals[i] >> 9) + last[i], 0, 1024) * last[32 + i];
  return output;
}
