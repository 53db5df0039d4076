/** Written in C, in `halves.h`. */

export declare function liveIn(neurons: usize): u32;

export declare function addScaled(sums: usize, added: usize, scale: f32): void;

export declare function dotHalves(a: usize, b: usize): f32;

export declare function addToColumn(column: usize, rows: usize, fours: usize, two: usize): void;
