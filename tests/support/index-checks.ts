import { guardArrays } from "../../engine/core/platform";

/**
 * WebAssembly runs without bounds checks, so a bad index there corrupts memory in silence. This
 * makes one throw on the JavaScript back end. It is slow, so only arrays made inside `build` get it,
 * unless SNAIL_CHECK_INDEXES is set.
 */
export function withIndexChecks<T>(build: () => T): T {
  guardArrays(trapBadIndexes);
  try {
    return build();
  } finally {
    if (!process.env.SNAIL_CHECK_INDEXES) guardArrays((array) => array);
  }
}

function trapBadIndexes(array) {
  const check = (key) => {
    if (!(key in array)) throw new RangeError(`Index ${String(key)} is outside 0 to ${array.length - 1}`);
  };
  return new Proxy(array, {
    get(target, key) {
      const value = target[key];
      if (value === undefined && typeof key === "string") check(key);
      return typeof value === "function" ? value.bind(target) : value;
    },
    set(target, key, value) {
      check(key);
      target[key] = value;
      return true;
    },
  });
}

if (process.env.SNAIL_CHECK_INDEXES) guardArrays(trapBadIndexes);
