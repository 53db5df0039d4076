/* What `hints.ts` asks of the processor. */
#pragma once
#include "wasm-rt.h"

INLINE void prefetch(u8* memory, u32 address) {
  __builtin_prefetch(memory + address);
}
