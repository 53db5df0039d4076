/**
 * The shape of Stockfish 15's net, and where its numbers lie in the labeller's memory. Both compilers read this file.
 *
 * Each side sums a row of 1,024 weights for every man, chosen by the man, his square and the side's own king. The
 * number of men picks one of eight stacks of three small layers, and one of eight plain sums of piece-square values.
 */
export const WIDTH: i32 = 1024;
export const STACKS: i32 = 8;

/** Five kinds of man in two colours, and either king. */
export const ROWS_A_KING: i32 = 11 * 64;
export const ROWS: i32 = 32 * ROWS_A_KING;

/** The last output of the first layer skips the other two. */
export const FIRST_OUTPUTS: i32 = 16;
export const SECOND_OUTPUTS: i32 = 32;

/** A stack's weights, each layer's rows as long as its inputs, and its biases. */
export const SECOND_WEIGHTS_AT: i32 = FIRST_OUTPUTS * WIDTH;
export const THIRD_WEIGHTS_AT: i32 = SECOND_WEIGHTS_AT + SECOND_OUTPUTS * SECOND_OUTPUTS;
export const STACK_WEIGHTS: i32 = THIRD_WEIGHTS_AT + SECOND_OUTPUTS;
export const STACK_BIASES: i32 = FIRST_OUTPUTS + SECOND_OUTPUTS + 1;

/** In bytes. The rows and the stacks' weights are int16, and the biases' row comes first. The rest are int32. */
export const SQUARE_VALUES_AT: i32 = 2 * (1 + ROWS) * WIDTH;
export const STACK_WEIGHTS_AT: i32 = SQUARE_VALUES_AT + 4 * ROWS * STACKS;
export const STACK_BIASES_AT: i32 = STACK_WEIGHTS_AT + 2 * STACKS * STACK_WEIGHTS;
export const TEACHER_BYTES: i32 = STACK_BIASES_AT + 4 * STACKS * STACK_BIASES;
