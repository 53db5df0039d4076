/** Written in C, in `rows.h`. */

export declare function dotRows(rows: usize, count: usize, vector: usize, partials: usize): void;

export declare function combineRows(rows: usize, count: usize, scales: usize, sum: usize): void;

export declare function addToRows(rows: usize, count: usize, scales: usize, vector: usize): void;
