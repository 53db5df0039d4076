/** Snail as a library. Bad input fails with an `Error` named `InputError` that gives the cause. */
export * from "./library";
export type * from "./library/types";
