/** The SIMD twin of `../ranks.ts`. Only AssemblyScript compiles it. */
import { Ints } from "./index";

/** Less the limit and read without a sign, the numbers below it are the largest, in their order. */
export function greatestBelow(numbers: Ints, count: i32, limit: i32): i32 {
  let at = changetype<usize>(numbers);
  if (count < 4) {
    const ends = max<u32>(numbers[0] - limit, numbers[count - 1] - limit);
    return max<u32>(ends, numbers[count >> 1] - limit) + limit;
  }
  const limits = i32x4.splat(limit);
  const last = at + ((<usize>count) << 2) - 16;
  let four = i32x4.sub(v128.load(last), limits);
  do four = i32x4.max_u(four, i32x4.sub(v128.load(at), limits));
  while ((at += 16) < last);
  const two = i32x4.max_u(four, i32x4.shuffle(four, four, 2, 3, 0, 1));
  return max<u32>(i32x4.extract_lane(two, 0), i32x4.extract_lane(two, 1)) + limit;
}
