/* The twin of `../descent.ts`, which documents it. */
#pragma once
#include "simd.h"

#define FLOATS(address) (*(Floats*)(memory + (address)))

INLINE Floats blend(Floats average, Floats value, f32 kept) {
  return average * kept + value * (1 - kept);
}

INLINE void descend(u8* memory, u32 from, u32 to, u32 stride, u32 threads, f32 perSample, f32 leastGradient,
                    f32 momentumKept, f32 varianceKept, f32 stepSize, f32 epsilon, f32 decay, f32 limit) {
  const Floats zero = {0};
  for (size_t at = from; at < to; at += VECTOR_BYTES) {
    Floats sum = zero;
    for (size_t thread = 0, own = at + 3 * stride; thread < threads; thread++, own += stride) {
      sum += FLOATS(own);
      FLOATS(own) = zero;
    }
    Floats gradient = sum * perSample + leastGradient;
    Floats momentum = FLOATS(at + stride) = blend(FLOATS(at + stride), gradient, momentumKept);
    Floats variance = FLOATS(at + 2 * stride) = blend(FLOATS(at + 2 * stride), gradient * gradient, varianceKept);
    Floats change = momentum * stepSize / (squareRoots(variance) + epsilon);
    FLOATS(at) = clampFloats(FLOATS(at) * decay - change, zero - limit, zero + limit);
  }
}
