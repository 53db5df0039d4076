/** Written in C, in `ranks.h`. */
import { Ints } from "./index";

export declare function greatestBelow(numbers: Ints, count: i32, limit: i32): i32;
