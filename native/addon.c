/*
 * Makes a Node addon of a translated module. It keeps nothing between calls: `engine/host/node/native.ts` owns an
 * instance's state, its memory and its imports, and hands them over with each call.
 */
#define NAPI_VERSION 8
#include <node_api.h>
#include <setjmp.h>
#include <sys/mman.h>

#include "wasm-rt.h"

#define MOST_ARGUMENTS 16

/* A call from JavaScript. An import may call back in, so they nest. */
typedef struct {
  napi_env env;
  napi_value imports;
  jmp_buf escape;
} Call;

static _Thread_local Call* current;

static _Noreturn void trap(const char* reason) {
  napi_throw_error(current->env, "TRAP", reason);
  _longjmp(current->escape, 1);
}

/* As WebAssembly takes it: `true` is 1, and nothing is NaN. */
static f64 numberOf(napi_env env, napi_value value) {
  f64 number = NAN;
  if (napi_coerce_to_number(env, value, &value) == napi_ok) napi_get_value_double(env, value, &number);
  return number;
}

static u32 wordOf(f64 number) {
  return fabs(number) < 0x1p63 ? (u32)(s64)number : 0;
}

/* If the import throws, or the worker is being ended, this leaves the module at once. */
static f64 callImport(u32 index, size_t count, const f64* numbers) {
  napi_env env = current->env;
  napi_handle_scope scope;
  napi_value function, arguments[MOST_ARGUMENTS], result;
  napi_open_handle_scope(env, &scope);
  for (size_t i = 0; i < count; i++) napi_create_double(env, numbers[i], &arguments[i]);
  bool returned = napi_get_element(env, current->imports, index, &function) == napi_ok &&
                  napi_call_function(env, function, function, count, arguments, &result) == napi_ok;
  f64 number = returned ? numberOf(env, result) : 0;
  napi_close_handle_scope(env, scope);
  if (!returned) _longjmp(current->escape, 1);
  return number;
}

/* Made by `scripts/build/translate-wasm.ts`. It defines `State`, `INTERFACE`, `instantiate` and `callExport`. */
#include "module.c"

static void* bytesOf(napi_env env, napi_value array, size_t* length) {
  void* bytes = NULL;
  napi_get_typedarray_info(env, array, NULL, length, &bytes, NULL, NULL);
  return bytes;
}

#ifndef MADV_COLLAPSE
#define MADV_COLLAPSE 25
#endif

/* The search's `FIRST_HEAP_ADDRESS`, below which its net lies. */
#define BELOW_HEAPS (16 << 20)

/* The hash table is read at random, and with small pages most reads would first miss the page tables. */
static void askForHugePages(u8* memory, size_t length) {
#ifdef MADV_HUGEPAGE
  madvise(memory, length, MADV_HUGEPAGE);
  /* That leaves alone what was written before, as the net was. Linux before 6.1 cannot move it, which only costs speed. */
  madvise(memory, length < BELOW_HEAPS ? length : BELOW_HEAPS, MADV_COLLAPSE);
#endif
}

/* (state, imports, memory) starts an instance, and (state, imports, index, ...numbers) calls an export. */
static f64 run(napi_env env, const napi_value* arguments, size_t count) {
  State* state = bytesOf(env, arguments[0], NULL);
  u32 index;
  if (napi_get_value_uint32(env, arguments[2], &index) != napi_ok) {
    size_t length;
    u8* memory = bytesOf(env, arguments[2], &length);
    askForHugePages(memory, length);
    instantiate(state, memory);
    return 0;
  }
  f64 numbers[MOST_ARGUMENTS] = {0};
  for (size_t i = 3; i < count && i < 3 + MOST_ARGUMENTS; i++) numbers[i - 3] = numberOf(env, arguments[i]);
  return callExport(state, index, numbers);
}

static napi_value enter(napi_env env, napi_callback_info info) {
  size_t count = 3 + MOST_ARGUMENTS;
  napi_value arguments[3 + MOST_ARGUMENTS], result = NULL;
  napi_get_cb_info(env, info, &count, arguments, NULL, NULL);
  Call call = {.env = env, .imports = arguments[1]}, *outer = current;
  current = &call;
  if (_setjmp(call.escape) == 0) napi_create_double(env, run(env, arguments, count), &result);
  current = outer;
  return result;
}

NAPI_MODULE_INIT() {
  napi_value value;
  napi_create_function(env, "enter", NAPI_AUTO_LENGTH, enter, NULL, &value);
  napi_set_named_property(env, exports, "enter", value);
  napi_create_uint32(env, sizeof(State), &value);
  napi_set_named_property(env, exports, "stateBytes", value);
  napi_create_string_utf8(env, INTERFACE, NAPI_AUTO_LENGTH, &value);
  napi_set_named_property(env, exports, "interface", value);
  return exports;
}
