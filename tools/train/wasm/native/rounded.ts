/** Written in C, in `rounded.h`. */

export declare function roundRows(weights: usize, count: usize, rounded: usize): void;

export declare function sumRounded(rounded: usize, list: usize, end: usize, neurons: usize): void;
