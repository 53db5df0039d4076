/**
 * The model is a small net that scores each move alone, with a softmax over the moves. Its first layer adds up
 * the rows of the position's features, the rating's row, and the rows of the move's features. The output sees both
 * layers, each after a ReLU. This file also compiles to WebAssembly, for the trainer.
 */
export const FIRST_WIDTH: i32 = 64;
export const SECOND_WIDTH: i32 = 32;

// Where each kind of weight starts.
export const RATING_AT: i32 = 0;
export const FIRST_OUTPUT_AT: i32 = RATING_AT + FIRST_WIDTH;
export const SECOND_OUTPUT_AT: i32 = FIRST_OUTPUT_AT + FIRST_WIDTH;
export const SECOND_BIASES_AT: i32 = SECOND_OUTPUT_AT + SECOND_WIDTH;
export const SECOND_ROWS_AT: i32 = SECOND_BIASES_AT + SECOND_WIDTH;
export const FEATURE_ROWS_AT: i32 = SECOND_ROWS_AT + FIRST_WIDTH * SECOND_WIDTH;
