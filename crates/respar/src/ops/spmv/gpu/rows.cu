// y = alpha·A·x + beta·y from compressed rows, with no analysis. A block takes a fixed number of rows,
// in as many chunks as they need.
//
// Traffic: a value and an index for each entry, the offsets and y once, and x through the caches.

template <class Load>
DEVICE void multiply(u64 per_block, const Index* __restrict__ offsets, Load load, const Value* __restrict__ x, Output output) {
    __shared__ Products<Value> products;
    Index first = blockIdx.x * per_block, last = least(output.rows, first + per_block);
    Index begin = offsets[first], end = output.uses_sums() ? offsets[last] : begin;

    Index row = first + threadIdx.x;
    Index next = row < last ? offsets[row] : 0, stop = row < last ? offsets[row + 1] : 0;
    Value total = {}, run = {};
    u32 room = RUN;

    for (Index chunk = begin; chunk < end; chunk += CHUNK) {
        u32 count = least<Index>(CHUNK, end - chunk);
        products.multiply({chunk, count}, load, x, chunk != begin);
        for (Index here = least<Index>(stop, chunk + count); next < here;) {
            u32 place = next - chunk, length = least<Index>(room, here - next);
            run = products.add_to(run, place, place + length);
            next += length;
            room -= length;
            if (room == 0) total = total + run, run = {}, room = RUN;
        }
    }
    if (row < last) output.store_row(row, total + run);
}

KERNEL BOUNDS(THREADS, Entries<false>::BLOCKS)
multiply_rows(u64 per_block, const Index* __restrict__ offsets, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply(per_block, offsets, Entries<false>{ENTRIES}, x, OUTPUT);
}

KERNEL BOUNDS(THREADS, Entries<true>::BLOCKS)
multiply_mapped_rows(u64 per_block, const Index* __restrict__ offsets, ENTRY_PARAMETERS, OUTPUT_PARAMETERS) {
    multiply(per_block, offsets, Entries<true>{ENTRIES}, x, OUTPUT);
}
