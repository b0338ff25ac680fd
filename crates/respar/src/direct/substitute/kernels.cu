// A warp substitutes in a block, as cpu.rs does, and a lane has a row. It loads each tile before it waits for the
// unknowns that the tile multiplies.
//
// Traffic: the factors once in each direction.

constexpr u32 TICKETS = 2, CHILD_BLOCKS = 0, FORWARD_PANELS = 1, BACKWARD_PANELS = 2, COUNTERS_PER_FRONT = 3;

KERNEL clear_counters(u64 count, u64* counters) {
    if (thread_index() < count) counters[thread_index()] = 0;
}

#define SWEEP_PARAMETERS                                                                                     \
    u64 systems, u64 columns, u64 side, u64 conjugates, Layout layout, const Value *__restrict__ strips,     \
        const Pivot *__restrict__ pivots, const Link *__restrict__ links, const double *__restrict__ scales, \
        Value *vectors, u64 *counters
#define SWEEP systems, columns, side, conjugates, layout, strips, pivots, links, scales, vectors, counters
#define SWEEP_KERNEL KERNEL BOUNDS(WARP, sizeof(Value) > 8 ? 8 : 16)

// A block of one system, on one side.
struct Task {
    u64 system;
    u32 number, first;
    Block block;
    Front front;
    const Value* strips;
    Value *unknowns, *sums;
    u64* counters;
    // Those of the lane's pivot, if the block is a panel.
    const Pivot* pivot;
    Link link;
    u32 label;
    double scale;

    DEVICE Task(const Shape& shape, const u32* tasks, u64 turn, SWEEP_PARAMETERS) {
        system = turn % systems, number = tasks[turn / systems];
        u64 matrix = system / columns;
        block = layout.blocks[number], front = layout.fronts[block.front];
        first = front.first_pivot + block.first;
        this->strips = strips + (matrix * shape.sides + side) * shape.side_len;
        unknowns = vectors + system * ((u64)shape.rows + shape.border_len), sums = unknowns + shape.rows;
        this->counters = counters + TICKETS + system * COUNTERS_PER_FRONT * shape.fronts;
        if (!is_panel()) return;
        u32 own = first + least(lane(), block.height - 1);
        pivot = pivots + matrix * shape.rows + own, link = links[matrix * shape.rows + own];
        label = layout.labels[side * shape.rows + own];
        scale = scales[(matrix * shape.sides + side) * shape.rows + label];
    }

    DEVICE bool is_panel() const { return block.first < front.pivots; }
    DEVICE bool has_row() const { return lane() < block.height; }
    DEVICE u64* counter(u32 front, u32 which) const { return counters + (u64)front * COUNTERS_PER_FRONT + which; }
    DEVICE const Value* stored(Block rows, u32 column) const { return strips + rows.strip + (u64)column * rows.height; }

    DEVICE void load(Value (&entries)[TILE], const Value* from, u32 count, u32 stride) const {
#pragma unroll
        for (u32 k = 0; k < TILE; k++) entries[k] = k < count && has_row() ? from[k * stride] : Value{};
    }

    DEVICE void stage_diagonal(Square& square) const {
        Value entries[TILE];
        load(entries, stored(block, block.first) + lane(), block.height, block.height);
#pragma unroll
        for (u32 k = 0; k < TILE; k++) square[k][lane()] = entries[k];
        warp_barrier();
    }
};

SWEEP_KERNEL substitute_forward(u64 count, const u32* tasks, SWEEP_PARAMETERS, const Value* b, Value* shared, u64 first) {
    b = b ? b : shared + first;
    __shared__ __align__(16) Square square;
    __shared__ __align__(16) Value gathered[TILE];
    Shape shape = *layout.shape;
    for (u64 turn; (turn = next_turn(counters)) < count * systems;) {
        Task task(shape, tasks, turn, SWEEP);
        const Front& front = task.front;
        u32 first_piece = layout.tiles[task.block.diagonal_tile].first_piece;
        u32 end_piece = layout.tiles[task.block.diagonal_tile + 1].first_piece, done = 0;
        gathered[lane()] = {};
        if (task.is_panel()) {
            gathered[lane()] = scaled_by(conjugate_if(b[task.system * shape.rows + task.label], conjugates), task.scale, 1);
            task.stage_diagonal(square);
        }
        for (u32 at = first_piece; at < end_piece; at++) {
            Piece piece = layout.pieces[at];
            u32 from = piece.first_border + piece.first_row + lane(), to = lane() < piece.rows ? layout.places[from] : 0;
            await(task.counter(task.block.front, CHILD_BLOCKS), front.child_blocks, done);
            warp_barrier();
            if (lane() < piece.rows) gathered[to] = gathered[to] + task.sums[from];
        }
        warp_barrier();

        Value sum = gathered[lane()];
        done = 0;
        for (u32 at = 0; at < least(task.number - front.first_block, front.panels); at++) {
            Block panel = layout.blocks[front.first_block + at];
            Value entries[TILE];
            task.load(entries, task.stored(task.block, panel.first) + lane(), panel.height, task.block.height);
            await(task.counter(task.block.front, FORWARD_PANELS), at + 1, done);
            Value known = task.unknowns[front.first_pivot + panel.first + least(lane(), panel.height - 1)];
#pragma unroll
            for (u32 k = 0; k < TILE; k++) {
                Value next = minus_product(sum, entries[k], warp_read(known, k));
                if (k < panel.height) sum = next;
            }
        }
        if (!task.is_panel()) {
            if (task.has_row()) task.sums[front.first_border + task.block.first - front.pivots + lane()] = sum;
            advance(task.counter(front.parent, CHILD_BLOCKS));
            continue;
        }
        sum = warp_read(sum, side ? task.link.origins[1] : task.link.origins[0]);
#pragma unroll 4
        for (u32 k = 0; k + 1 < task.block.height; k++) {
            Value next = minus_product(sum, square[k][lane()], warp_read(sum, k));
            if (lane() > k) sum = next;
        }
        if (task.has_row()) task.unknowns[task.first + lane()] = sum;
        advance(task.counter(task.block.front, FORWARD_PANELS));
    }
}

SWEEP_KERNEL substitute_backward(u64 count, const u32* tasks, SWEEP_PARAMETERS, Value* x, Value* shared, u64 first) {
    x = x ? x : shared + first;
    __shared__ __align__(16) Square square;
    __shared__ __align__(16) Value scattered[TILE];
    Shape shape = *layout.shape;
    side = shape.sides - 1 - side;
    for (u64 turn; (turn = next_turn(counters + 1)) < count * systems;) {
        Task task(shape, tasks, turn, SWEEP);
        const Front& front = task.front;
        task.stage_diagonal(square);
        Value own = task.unknowns[task.first + least(lane(), task.block.height - 1)];
        Value sum = task.pivot->inverse * own, other = warp_read(own, task.link.partner);
        if (task.link.partner != lane()) sum = sum + task.pivot->inverse_coupling * other;

        u32 parent_panels = front.parent == NO_PARENT ? 0 : layout.fronts[front.parent].panels, parent_done = 0, done = 0;
        for (u32 at = front.blocks - 1; front.first_block + at > task.number; at--) {
            Block rows = layout.blocks[front.first_block + at];
            Value entries[TILE];
            task.load(entries, task.stored(rows, task.block.first + lane()), rows.height, 1);
            u32 row = rows.first + least(lane(), rows.height - 1);
            if (at >= front.panels) {
                row = layout.borders[front.first_border + row - front.pivots];
                await(task.counter(front.parent, BACKWARD_PANELS), parent_panels, parent_done);
            } else {
                row += front.first_pivot;
                await(task.counter(task.block.front, BACKWARD_PANELS), front.panels - at, done);
            }
            Value known = task.unknowns[row];
#pragma unroll
            for (u32 k = TILE; k-- > 0;) {
                Value next = minus_product(sum, conjugate_if(entries[k], shape.is_hermitian), warp_read(known, k));
                if (k < rows.height) sum = next;
            }
        }
#pragma unroll 4
        for (u32 k = task.block.height - 1; k > 0; k--) {
            Value next = minus_product(sum, conjugate_if(square[lane()][k], shape.is_hermitian), warp_read(sum, k));
            if (lane() < k) sum = next;
        }
        if (task.has_row()) scattered[side ? task.link.origins[1] : task.link.origins[0]] = sum;
        warp_barrier();
        if (task.has_row()) task.unknowns[task.first + lane()] = scattered[lane()];
        advance(task.counter(task.block.front, BACKWARD_PANELS));
        if (!task.has_row()) continue;
        x[task.system * shape.rows + task.label] = conjugate_if(scaled_by(scattered[lane()], task.scale, 1), conjugates);
    }
}
