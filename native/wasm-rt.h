/*
 * All that the functions from wasm2c need around them. It stands in for wasm2c's own runtime, whose checked and
 * forced reads would keep the compiler from optimising. The memory is still WebAssembly's, with its guard pages.
 */
#pragma once
#include <math.h>
#include <stdint.h>
#include <string.h>

#define WASM_RT_CORE_TYPES_DEFINED
typedef uint8_t u8;
typedef int8_t s8;
typedef uint16_t u16;
typedef int16_t s16;
typedef uint32_t u32;
typedef int32_t s32;
typedef uint64_t u64;
typedef int64_t s64;
typedef float f32;
typedef double f64;

#define INLINE static inline __attribute__((always_inline))

/* The module's memory is known by the address of its first byte alone. */
typedef u8 wasm_rt_memory_t;

/* Declared, and never used. */
typedef u8 wasm_rt_func_type_t, wasm_rt_funcref_table_t;

/* Any write might change the instance, for all that the compiler knows, so each function keeps its own copy. */
#define FUNC_PROLOGUE u8* const memory = instance->w2c_env_memory
#define FUNC_EPILOGUE

#define LOAD_DATA(first_byte, address, bytes, length) memcpy(&(first_byte) + (address), bytes, length)
#define memory_fill(_, address, byte, length) memset(memory + (address), byte, length)
#define memory_copy(_, __, to, from, length) memmove(memory + (to), memory + (from), length)

#define ACCESS(load, store, Value, Stored)               \
  INLINE Value load(const u8* memory, u64 address) {     \
    Stored stored;                                       \
    memcpy(&stored, memory + address, sizeof stored);    \
    return stored;                                       \
  }                                                      \
  INLINE void store(u8* memory, u64 address, Value value) { \
    Stored stored = value;                               \
    memcpy(memory + address, &stored, sizeof stored);    \
  }

ACCESS(i32_load, i32_store, u32, u32)
ACCESS(i32_load8_u, i32_store8, u32, u8)
ACCESS(i32_load8_s, i32_store8_s, u32, s8)
ACCESS(i32_load16_u, i32_store16, u32, u16)
ACCESS(i32_load16_s, i32_store16_s, u32, s16)
ACCESS(i64_load, i64_store, u64, u64)
ACCESS(i64_load8_u, i64_store8, u64, u8)
ACCESS(i64_load8_s, i64_store8_s, u64, s8)
ACCESS(i64_load16_u, i64_store16, u64, u16)
ACCESS(i64_load16_s, i64_store16_s, u64, s16)
ACCESS(i64_load32_u, i64_store32, u64, u32)
ACCESS(i64_load32_s, i64_store32_s, u64, s32)
ACCESS(f32_load, f32_store, f32, f32)
ACCESS(f64_load, f64_store, f64, f64)

/* Leaves the module, and throws in the JavaScript that called it. */
static _Noreturn __attribute__((cold)) void trap(const char* reason);

#define UNREACHABLE trap("unreachable")

#define DIVISOR(value) ((value) != 0 ? (value) : (trap("divide by zero"), 1))
#define DIV_U(a, b) ((a) / DIVISOR(b))
#define REM_U(a, b) ((a) % DIVISOR(b))
/* Dividing the lowest number by -1 would kill the process on x86. */
#define I32_DIV_S(a, b) ((s32)(b) == -1 ? -(a) : (u32)((s32)(a) / DIVISOR((s32)(b))))
#define I32_REM_S(a, b) ((s32)(b) == -1 ? 0 : (u32)((s32)(a) % DIVISOR((s32)(b))))
#define I64_DIV_S(a, b) ((s64)(b) == -1 ? -(a) : (u64)((s64)(a) / DIVISOR((s64)(b))))
#define I64_REM_S(a, b) ((s64)(b) == -1 ? 0 : (u64)((s64)(a) % DIVISOR((s64)(b))))

#define I32_POPCNT __builtin_popcount
#define I64_POPCNT __builtin_popcountll
#define I32_CTZ(bits) ((bits) ? __builtin_ctz(bits) : 32)
#define I64_CTZ(bits) ((bits) ? __builtin_ctzll(bits) : 64)
#define I32_CLZ(bits) ((bits) ? __builtin_clz(bits) : 32)
#define I64_CLZ(bits) ((bits) ? __builtin_clzll(bits) : 64)
#define I32_ROTL(bits, by) ((bits) << ((by) & 31) | (bits) >> (-(by) & 31))
#define I64_ROTL(bits, by) ((bits) << ((by) & 63) | (bits) >> (-(by) & 63))
#define I32_ROTR(bits, by) I32_ROTL(bits, -(by))
#define I64_ROTR(bits, by) I64_ROTL(bits, -(by))

#define I32_TRUNC_SAT_S_F64(value) (isnan(value) ? 0 : (u32)(s32)fmax(INT32_MIN, fmin(value, INT32_MAX)))
#define I32_TRUNC_SAT_S_F32 I32_TRUNC_SAT_S_F64

#define BITS_AS(To, From, value) (((union { From from; To to; }){value}).to)
#define i32_reinterpret_f32(value) BITS_AS(u32, f32, value)
#define f32_reinterpret_i32(value) BITS_AS(f32, u32, value)
#define i64_reinterpret_f64(value) BITS_AS(u64, f64, value)
#define f64_reinterpret_i64(value) BITS_AS(f64, u64, value)

/* These differ from C's own only in the bits of a NaN, which nothing here looks at. */
#define wasm_quiet(value) (value)
#define wasm_quietf(value) (value)
#define wasm_sqrt sqrt
#define wasm_sqrtf sqrtf
#define wasm_fabs fabs
#define wasm_fabsf fabsf
#define wasm_trunc trunc
#define wasm_floor floor
