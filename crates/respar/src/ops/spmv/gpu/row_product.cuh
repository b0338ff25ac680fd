// A block's share of a product, which is up to THREADS whole rows, in as many chunks as they need. `output` has the methods
// of an `Output`.
template <class Load, class Sink>
DEVICE void multiply_rows_between(Index first, Index last, const Index* __restrict__ offsets, Load load, const Value* x,
                                  const Sink& output) {
    __shared__ Products<Value> products;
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
