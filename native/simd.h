/* Vectors as wide as the processor has, and the few operations on them for which C has no operator. */
#pragma once
#include "wasm-rt.h"

#if defined(__aarch64__)
#include <arm_neon.h>
#define VECTOR_BYTES 16
#elif defined(__AVX512BW__)
#define VECTOR_BYTES 64
#define X86(operation) _mm512_##operation
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#define X86(operation) _mm256_##operation
#elif defined(__SSSE3__)
#define VECTOR_BYTES 16
#define X86(operation) _mm_##operation
#else
#error "The native back end needs x86-64 with SSSE3, or 64-bit ARM."
#endif

/* They may lie at any address, and over numbers of another type. */
#define VECTOR(bytes) __attribute__((vector_size(bytes), aligned(1), may_alias))
typedef s16 Shorts VECTOR(VECTOR_BYTES);
typedef u16 WrappingShorts VECTOR(VECTOR_BYTES);
typedef u32 WrappingInts VECTOR(VECTOR_BYTES);
typedef f32 Floats VECTOR(VECTOR_BYTES);

#define LANES(vector) (sizeof(vector) / sizeof((vector)[0]))
#define UNROLLED _Pragma("GCC unroll 16")

INLINE u32 sumOf(WrappingInts values) {
  u32 total = 0;
  for (size_t lane = 0; lane < LANES(values); lane++) total += values[lane];
  return total;
}

#ifdef X86
#include <immintrin.h>

typedef long long Bits VECTOR(VECTOR_BYTES);

INLINE Shorts clampShorts(Shorts values, Shorts low, Shorts high) {
  return (Shorts)X86(min_epi16)(X86(max_epi16)((Bits)values, (Bits)low), (Bits)high);
}

/* The 32-bit products, added in pairs. Which are paired differs between processors. */
INLINE WrappingInts dotPairs(Shorts a, Shorts b) {
  return (WrappingInts)X86(madd_epi16)((Bits)a, (Bits)b);
}

INLINE Floats clampFloats(Floats values, Floats low, Floats high) {
  return X86(min_ps)(X86(max_ps)(values, low), high);
}

INLINE Floats squareRoots(Floats values) {
  return X86(sqrt_ps)(values);
}

/* A bit for each lane of a comparison's result. */
INLINE u32 bitsOf(WrappingInts truths) {
#if VECTOR_BYTES == 64
  return _mm512_test_epi32_mask((Bits)truths, (Bits)truths);
#else
  return X86(movemask_ps)((Floats)truths);
#endif
}
#else
INLINE Shorts clampShorts(Shorts values, Shorts low, Shorts high) {
  return vminq_s16(vmaxq_s16(values, low), high);
}

INLINE WrappingInts dotPairs(Shorts a, Shorts b) {
  return (WrappingInts)vmlal_high_s16(vmull_s16(vget_low_s16(a), vget_low_s16(b)), a, b);
}

INLINE Floats clampFloats(Floats values, Floats low, Floats high) {
  return vminq_f32(vmaxq_f32(values, low), high);
}

INLINE Floats squareRoots(Floats values) {
  return vsqrtq_f32(values);
}

INLINE u32 bitsOf(WrappingInts truths) {
  return sumOf(truths & (WrappingInts){1, 2, 4, 8});
}
#endif
