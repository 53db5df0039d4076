/**
 * The allocator behind `new`. Every instance shares one memory, so each gets its own stretch of it
 * from the host and only ever moves a pointer forward: nothing is freed, and nothing is allocated
 * during a search. The build marks each export `@global`, a decorator that TypeScript tools reject.
 */

declare const heapStart: usize;
declare const heapEnd: usize;

/** AssemblyScript reads an object's class and size from the two words before it. */
const HEADER: usize = 16;
const ALIGNMENT: usize = 16;

/** A large table starts on a cache line, so that its rows span as few as they can. */
const LARGE: usize = 4096;
const CACHE_LINE: usize = 64;

let next: usize = 0;

export function __new(size: usize, classId: u32): usize {
  if (next === 0) next = heapStart;
  const alignment = size < LARGE ? ALIGNMENT : CACHE_LINE;
  const object = (next + HEADER + alignment - 1) & ~(alignment - 1);
  next = object + size;
  if (next > heapEnd) unreachable();
  store<u32>(object - 8, classId);
  store<u32>(object - 4, <u32>size);
  return object;
}

export function __link(_parent: usize, _child: usize, _expectMultiple: bool): void {}

export function __visit(_object: usize, _cookie: u32): void {}
