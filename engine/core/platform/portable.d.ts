/** AssemblyScript's number types, as `tsc` sees them. */
declare type i32 = number;
declare type f64 = number;
