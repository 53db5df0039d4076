/**
 * The fixed part of the shared memory. The module's static data comes first; after the control block
 * come the net, one heap for each thread, and then the hash table.
 */
export const MEGABYTE: i32 = 1 << 20;

export const CONTROL_ADDRESS: i32 = MEGABYTE;
/** A tuning build reads its numbers here as it starts. */
export const TUNABLES_ADDRESS: i32 = CONTROL_ADDRESS + (MEGABYTE >> 1);
export const NET_ADDRESS: i32 = 2 * MEGABYTE;
export const FIRST_HEAP_ADDRESS: i32 = 16 * MEGABYTE;

/** Generous, since a page that is never touched takes no real memory. */
export const HEAP_BYTES: i32 = 12 * MEGABYTE;
