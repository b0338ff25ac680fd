// The product of blocks with one column. All threads copy a chunk's values and their inputs to shared memory, with
// coalesced loads and no arithmetic on positions. Then each sums a row's part.

constexpr u32 CHUNK = THREADS * PER_THREAD;

struct RowSum {
    Value total = {}, run = {};
    u32 room = RUN;

    // A row's values are `across` apart within a block. SIZE is the block size, or 0 for any.
    template <u32 SIZE>
    DEVICE void add(const Value* factors, const Value* inputs, u32 blocks, u32 any_size, u32 across) {
        u32 size = SIZE ? SIZE : any_size;
        while (blocks > 0) {
            u32 whole = least(blocks, room / size);
            blocks -= whole, room -= whole * size;
            // NVRTC 13.0 loses the remainder of this loop if it is unrolled by 3.
#pragma unroll(SIZE ? 4 : 1)
            for (; whole > 0; whole--, factors += size * size, inputs += size) {
#pragma unroll 4
                for (u32 k = 0; k < size; k++) run = run + factors[k * across] * inputs[k];
            }
            if (blocks == 0) return;
            // The run ends within this block.
#pragma unroll 1
            for (u32 k = 0; k < size; k++, room--) {
                if (room == 0) total = total + run, run = {}, room = RUN;
                run = run + factors[k * across] * inputs[k];
            }
            blocks--, factors += size * size, inputs += size;
        }
    }
};

template <bool MAPPED>
DEVICE void multiply_column(BLOCK_PARAMETERS) {
    u32 size = block_size;
    Value *factors = (Value*)pool, *inputs = factors + CHUNK;
    Place<1> place(tiling);
    Locator locate(a, place.batch, size);
    u32 own = locate.by_size.quotient(threadIdx.x), within = threadIdx.x - own * size;
    Index first = place.tile * per_block, last = least(rows, first + per_block), row = first + own;
    Index begin = a.offsets[first], end = is_zero(alpha.get()) ? begin : a.offsets[last];
    Index own_begin = row < last ? a.offsets[row] : 0, own_end = row < last ? a.offsets[row + 1] : 0;
    RowSum sum;

#pragma unroll 1
    for (Index chunk = begin; chunk < end; chunk += capacity) {
        u32 count = least<Index>(capacity, end - chunk), lines = count * size, len = lines * size;
        // A block has at least twice as many values as inputs. Threads past the end repeat the last.
        Index column[PER_THREAD / 2];
        Stored value[PER_THREAD], input[PER_THREAD / 2];
#pragma unroll
        for (u32 k = 0; k < PER_THREAD / 2; k++) {
            u32 line = least(k * THREADS + threadIdx.x, lines - 1), block = locate.by_size.quotient(line);
            column[k] = (a.columns[chunk + block] - block) * size + line;
        }
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) {
            u32 at = least(k * THREADS + threadIdx.x, len - 1);
            value[k] = MAPPED ? locate.value(chunk, at) : load_streaming(locate.values + (chunk * (size * size) + at));
        }
#pragma unroll
        for (u32 k = 0; k < PER_THREAD / 2; k++) input[k] = b.data[place.batch * b.batch_stride + column[k] * b.row_stride];

        if (chunk != begin) __syncthreads();
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) factors[k * THREADS + threadIdx.x] = conjugate_if(loaded(value[k]), a.conjugate);
#pragma unroll
        for (u32 k = 0; k < PER_THREAD / 2; k++) {
            if (k * THREADS + threadIdx.x < lines) inputs[k * THREADS + threadIdx.x] = b.value_of(input[k]);
        }
        __syncthreads();

        auto local = [&](Index block) { return (u32)(least<Index>(greatest(block, chunk), chunk + count) - chunk); };
        u32 start = local(own_begin), blocks = local(own_end) - start, across = MAPPED ? size : 1;
        const Value *own_factors = factors + start * size * size + within * (MAPPED ? 1 : size), *own_inputs = inputs + start * size;
        switch (size) {
            case 2: sum.add<2>(own_factors, own_inputs, blocks, size, across); break;
            case 3: sum.add<3>(own_factors, own_inputs, blocks, size, across); break;
            default: sum.add<0>(own_factors, own_inputs, blocks, size, across);
        }
    }
    if (row >= last) return;
    c.store<1>(c.position(place.batch, 0) + ((u64)row * size + within) * c.row_stride, {{sum.total + sum.run}}, {alpha, beta});
}

constexpr u32 VECTOR_BLOCKS = sizeof(Value) > 8 ? 2 : sizeof(Index) > 4 ? 3 : 4;

KERNEL BOUNDS(THREADS, VECTOR_BLOCKS) multiply_vector(BLOCK_PARAMETERS) {
    multiply_column<false>(rows, per_block, block_size, capacity, a, tiling, b, alpha, beta, c);
}

KERNEL BOUNDS(THREADS, VECTOR_BLOCKS > 3 ? 3 : VECTOR_BLOCKS) multiply_mapped_vector(BLOCK_PARAMETERS) {
    multiply_column<true>(rows, per_block, block_size, capacity, a, tiling, b, alpha, beta, c);
}
