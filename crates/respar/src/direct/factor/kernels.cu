// A warp factors a tile, as cpu.rs does. A lane keeps a row in registers, and the other operand is in shared memory.
//
// Traffic: two tiles from the L2 cache for each earlier panel, and the tile itself once to memory.

constexpr u32 FIRST_FLAW = 0, PERTURBED = 1, FIRST_FRONT = 2;
// The loads that a lane has in flight.
constexpr u32 IN_FLIGHT = sizeof(Value) > 8 ? 4 : 8;

DEVICE u64 update_at(u64 border, u32 side, u64 row, u64 column) {
    return side * (border * (border + 1) / 2) + column * border - column * (column + 1) / 2 + row;
}

struct Task {
    Layout layout;
    Shape shape;
    Square& square;
    // Those of one matrix.
    Value *strips, *updates;
    Pivot* pivots;
    Link* links;
    u64* counters;
    u32 number, side;
    Tile tile;
    Block rows, columns;
    Front front;

    DEVICE bool is_diagonal() const { return tile.row_block == tile.column_block; }
    DEVICE u32 other_side() const { return shape.sides - 1 - side; }
    DEVICE u64* progress(u32 block, u32 side) const { return counters + FIRST_FRONT + shape.fronts + block * shape.sides + side; }

    // The tile of a block whose first column is this one.
    DEVICE Value* stored(Block block, u32 side, u32 column) const {
        return strips + side * shape.side_len + block.strip + (u64)column * block.height;
    }

    DEVICE void assemble(const u16* codes, const Value* scaled) {
        Tile next = layout.tiles[number + 1];
#pragma unroll
        for (u32 column = 0; column < TILE; column++) square[column][lane()] = {};
        warp_barrier();
        for (u32 at = tile.first_entry + lane(); at < next.first_entry; at += WARP) {
            u32 code = codes[at];
            if (code / (TILE * TILE) == side) square[code / TILE % TILE][code % TILE] = scaled[at];
        }
        u32 done = 0;
        for (u32 at = tile.first_piece; at < next.first_piece; at++) {
            Piece piece = layout.pieces[at];
            const unsigned char* places = layout.places + piece.first_border;
            bool has_row = lane() < piece.rows;
            u32 row = piece.first_row + lane(), to_row = has_row ? places[row] : 0;
            u32 to_column = lane() < piece.columns ? places[piece.first_column + lane()] : 0;
            await(counters + FIRST_FRONT + rows.front, front.child_tiles, done);
            warp_barrier();
            for (u32 first = 0; first < piece.columns; first += 2 * IN_FLIGHT) {
                Value terms[2 * IN_FLIGHT];
                auto has = [&](u32 k) {
                    return has_row && first + k < piece.columns && (shape.kind == LU || row >= piece.first_column + first + k);
                };
#pragma unroll
                for (u32 k = 0; k < 2 * IN_FLIGHT; k++) {
                    u32 column = piece.first_column + first + k;
                    u64 from = update_at(piece.border, row < column ? 1 : side, greatest(row, column), least(row, column));
                    terms[k] = has(k) ? updates[piece.update + from] : Value{};
                }
#pragma unroll
                for (u32 k = 0; k < 2 * IN_FLIGHT; k++) {
                    Value* to = &square[warp_read(to_column, first + k)][to_row];
                    if (has(k)) *to = *to + terms[k];
                }
            }
        }
        // The update overwrites what the children read.
        await(counters + FIRST_FRONT + rows.front, front.child_tiles, done);
        warp_barrier();
    }

    // Copies a stored tile to the square, each column times its lane's factor.
    template <bool SCALES>
    DEVICE void stage(const Value* from, u32 height, u32 width, Value factor) {
        warp_barrier();
        for (u32 first = 0; first < width; first += 2 * IN_FLIGHT) {
            Value entries[2 * IN_FLIGHT];
#pragma unroll
            for (u32 k = 0; k < 2 * IN_FLIGHT; k++) {
                entries[k] = first + k < width && lane() < height ? from[(first + k) * height + lane()] : Value{};
            }
#pragma unroll
            for (u32 k = 0; k < 2 * IN_FLIGHT; k++) {
                Value entry = conjugate_if(entries[k], shape.is_hermitian);
                square[first + k][lane()] = SCALES ? warp_read(factor, first + k) * entry : entry;
            }
        }
    }

    DEVICE void subtract_panel(Value (&sums)[TILE], Block panel) {
        const Value *left = stored(rows, side, panel.first) + lane(), *right = stored(columns, other_side(), panel.first);
        auto load = [&](Value(&terms)[IN_FLIGHT], u32 first) {
#pragma unroll
            for (u32 k = 0; k < IN_FLIGHT; k++) {
                terms[k] = first + k < panel.height && lane() < rows.height ? left[(first + k) * rows.height] : Value{};
            }
        };
        Value terms[IN_FLIGHT], later[IN_FLIGHT];
        load(later, 0);
        u32 own = front.first_pivot + panel.first + least(lane(), panel.height - 1), partner = links[own].partner;
        stage<true>(right, columns.height, panel.height, pivots[own].diagonal);
        for (u32 paired = warp_ballot(lane() < panel.height && partner != lane()); paired; paired &= paired - 1) {
            u32 k = __ffs(paired) - 1, from = warp_read(partner, k) * columns.height + least(lane(), columns.height - 1);
            Value coupling = pivots[front.first_pivot + panel.first + k].coupling;
            square[k][lane()] = square[k][lane()] + coupling * conjugate_if(right[from], shape.is_hermitian);
        }
        warp_barrier();

#pragma unroll 1
        for (u32 first = 0; first < panel.height; first += IN_FLIGHT) {
#pragma unroll
            for (u32 k = 0; k < IN_FLIGHT; k++) terms[k] = later[k];
            load(later, first + IN_FLIGHT);
#pragma unroll
            for (u32 k = 0; k < IN_FLIGHT; k++) {
                if (first + k >= panel.height) break;
#pragma unroll
                for (u32 column = 0; column < TILE; column++) {
                    sums[column] = minus_product(sums[column], terms[k], square[first + k][column]);
                }
            }
        }
    }

    DEVICE void put(const Value (&sums)[TILE]) {
        warp_barrier();
#pragma unroll
        for (u32 column = 0; column < TILE; column++) square[column][lane()] = sums[column];
    }

    DEVICE void store_update() {
        u32 row = rows.first - front.pivots + lane();
        for (u32 at = 0; at < columns.height && lane() < rows.height; at++) {
            u32 column = columns.first - front.pivots + at;
            if (row < column && shape.kind != LU) break;
            u64 to = update_at(front.border, row < column ? 1 : side, greatest(row, column), least(row, column));
            updates[front.update + to] = square[at][lane()];
        }
        advance(counters + FIRST_FRONT + front.parent);
    }

    DEVICE void factor_diagonal() {
        u32 first = front.first_pivot + rows.first, len = rows.height;
        Diagonal diagonal = {square, shape.kind, len, shape.is_hermitian != 0, stored(rows, other_side(), rows.first)};
        diagonal.factor();
        Link link = diagonal.link;
        if (lane() < len) {
            Value* lower = stored(rows, 0, rows.first) + lane();
            for (u32 column = 0; column < lane(); column++) lower[column * len] = square[column][lane()];
            pivots[first + lane()] = diagonal.pivot, links[first + lane()] = link;
        }
        if (lane() < len && link.flaw) {
            u64 row = layout.labels[first + link.origins[0]];
            atomicMax(counters + FIRST_FLAW, (u64)(shape.rows - first - lane()) << 34 | row << 2 | link.flaw);
            if (link.flaw == SINGULAR) atomicAdd(counters + PERTURBED, 1ull);
        }
        advance(progress(tile.row_block, 0));
        if (shape.kind == LU && lane() == 0) atomicAdd(progress(tile.row_block, 1), 1ull);
    }

    // The diagonal tile above has been factored.
    DEVICE void divide(Value (&sums)[TILE]) {
        u32 width = columns.height, own = front.first_pivot + columns.first + least(lane(), width - 1);
        Link link = links[own];
        Value inverse = pivots[own].inverse, coupling = pivots[own].inverse_coupling;
        u32 origin = other_side() ? link.origins[1] : link.origins[0], partner = link.partner;
        if (warp_ballot(lane() < width && origin != lane())) {
#pragma unroll
            for (u32 column = 0; column < TILE; column++) sums[column] = square[warp_read(origin, column)][lane()];
        }
        stage<false>(stored(columns, other_side(), columns.first), width, width, {});
        warp_barrier();
#pragma unroll
        for (u32 k = 0; k < TILE - 1; k++) {
            if (k + 1 >= width) break;
#pragma unroll
            for (u32 column = k + 1; column < TILE; column++) {
                sums[column] = minus_product(sums[column], sums[k], square[k][column]);
            }
        }

        Value* to = stored(rows, side, columns.first) + lane();
        if (warp_ballot(lane() < width && partner != lane())) {
            put(sums);
            for (u32 column = 0; column < width; column++) {
                u32 other = warp_read(partner, column);
                Value entry = square[column][lane()] * warp_read(inverse, column), across = warp_read(coupling, other);
                if (other != column) entry = entry + square[other][lane()] * across;
                if (lane() < rows.height) to[column * rows.height] = entry;
            }
        } else {
#pragma unroll
            for (u32 column = 0; column < TILE; column++) {
                Value entry = sums[column] * warp_read(inverse, column);
                if (column < width && lane() < rows.height) to[column * rows.height] = entry;
            }
        }
        advance(progress(tile.row_block, side));
    }

    DEVICE void run() {
        Value sums[TILE];
#pragma unroll
        for (u32 column = 0; column < TILE; column++) sums[column] = square[column][lane()];
        u32 column = tile.column_block - front.first_block, own_done = 0, other_done = 0;
        for (u32 panel = 0; panel < least(column, front.panels); panel++) {
            Block block = layout.blocks[front.first_block + panel];
            await(progress(tile.row_block, side), panel + 1, own_done);
            if (is_diagonal() && shape.kind != LU) other_done = own_done;
            await(progress(tile.column_block, other_side()), panel + 1, other_done);
            subtract_panel(sums, block);
        }
        put(sums);
        if (column >= front.panels) return store_update();
        if (is_diagonal()) return factor_diagonal();
        await(progress(tile.column_block, other_side()), column + 1, other_done);
        divide(sums);
    }
};

KERNEL BOUNDS(WARP, sizeof(Value) > 8 ? 8 : 12)
factor_tiles(u64 count, const u32* tasks, u64 copies, Layout layout, const u16* codes, const Value* scaled, Value* strips,
             Pivot* pivots, Link* links, Value* updates, u64* counters) {
    __shared__ __align__(16) Square square;
    Shape shape = *layout.shape;
    for (u64 turn; (turn = next_turn(counters)) < count * copies;) {
        u64 copy = turn % copies;
        u32 number = tasks[turn / copies];
        Tile tile = layout.tiles[number / 2];
        Block rows = layout.blocks[tile.row_block];
        Task task = {layout,
                     shape,
                     square,
                     strips + copy * shape.sides * shape.side_len,
                     updates + copy * shape.update_len,
                     pivots + copy * shape.rows,
                     links + copy * shape.rows,
                     counters + 1 + copy * (FIRST_FRONT + shape.fronts + (u64)shape.sides * shape.blocks),
                     number / 2,
                     number % 2,
                     tile,
                     rows,
                     layout.blocks[tile.column_block],
                     layout.fronts[rows.front]};
        task.assemble(codes, scaled + copy * shape.nnz);
        task.run();
    }
}
