// y = alpha·A·x + beta·y from compressed rows, with no analysis. A block takes a fixed number of rows.
//
// Traffic: a value and an index for each entry, the offsets and y once, and x through the caches.

template <class Load>
DEVICE void multiply(u64 per_block, const Index* __restrict__ offsets, Load load, const Value* __restrict__ x, Output output) {
    Index first = blockIdx.x * per_block;
    multiply_rows_between(first, least(output.rows, first + per_block), offsets, load, x, output);
}

KERNEL BOUNDS(THREADS, Entries<false>::BLOCKS)
multiply_rows(u64 per_block, const Index* __restrict__ offsets, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply(per_block, offsets, Entries<false>{ENTRIES}, x, OUTPUT);
}

KERNEL BOUNDS(THREADS, Entries<true>::BLOCKS)
multiply_mapped_rows(u64 per_block, const Index* __restrict__ offsets, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply(per_block, offsets, Entries<true>{ENTRIES}, x, OUTPUT);
}
