// The steps of GMRES, which mirror gmres.rs. Most have a thread for each element.

enum GmresVector : u32 { CURRENT = 2, BASIS };

struct Small {
    Value *triangle, *cosines, *sines, *projections, *weights;

    DEVICE Small(const Frame& f) : triangle((Value*)(f.numbers + 1)) {
        cosines = triangle + f.restart * f.restart, sines = cosines + f.restart;
        projections = sines + f.restart, weights = projections + f.restart;
    }
};

// Each projection's partial sums, with room for their upper levels.
DEVICE Value* partials_of(const Frame& f, u64 vector) {
    u64 chunks = chunks_of(f.rows);
    return f.partials + vector * (chunks + (chunks + CHUNK / 2 - 1) / (CHUNK / 2));
}

// There are never more steps than rows.
STEP(gmres_extend) {
    u64 i = thread_index(), step = f.counters->steps;
    if (i >= f.rows || !f.counters->iterating) return;
    if (i <= step) Small(f).triangle[step * f.restart + i] = {};
    Real norm = real_part(step == 0 ? f.numbers->checked : f.numbers->beta);
    f.vector(CURRENT)[i] = f.vector(BASIS + step)[i] = f.vector(RESIDUAL)[i] / norm;
}

// A block takes a chunk, and its warps share the basis.
STEP(gmres_project) {
    if (!f.counters->iterating) return;
    u64 first = (u64)blockIdx.x * CHUNK + lane();
    Value w[CHUNK_ROWS];
#pragma unroll
    for (u32 k = 0; k < CHUNK_ROWS; k++) w[k] = f.vector(RESIDUAL)[least(first + k * WARP, f.rows - 1)];
    for (u64 vector = threadIdx.x / WARP, step = f.counters->steps; vector <= step; vector += CHUNK / WARP) {
        Value v[CHUNK_ROWS], sum = {};
#pragma unroll
        for (u32 k = 0; k < CHUNK_ROWS; k++) v[k] = f.vector(BASIS + vector)[least(first + k * WARP, f.rows - 1)];
#pragma unroll
        for (u32 k = 0; k < CHUNK_ROWS; k++) sum = first + k * WARP < f.rows ? sum + conjugated(v[k]) * w[k] : sum;
        sum = fold_lanes(sum);
        if (lane() == 0) partials_of(f, vector)[blockIdx.x] = sum;
    }
}

// A block for each vector of the basis.
KERNEL BOUNDS(1024, 1) gmres_collect(FRAME_PARAMETERS) {
    if (!counters->iterating || blockIdx.x > counters->steps) return;
    Value projection = sum_partials(partials_of(FRAME, blockIdx.x), chunks_of(rows));
    if (threadIdx.x > 0) return;
    Small small(FRAME);
    Value& entry = small.triangle[counters->steps * restart + blockIdx.x];
    entry = entry + projection, small.projections[blockIdx.x] = projection;
}

STEP(gmres_subtract) {
    u64 i = thread_index(), step = f.counters->steps;
    if (i >= f.rows || !f.counters->iterating) return;
    Value w = f.vector(RESIDUAL)[i], *projections = Small(f).projections;
#pragma unroll 8
    for (u64 vector = 0; vector <= step; vector++) w = w - projections[vector] * f.vector(BASIS + vector)[i];
    f.vector(RESIDUAL)[i] = w;
}

STEP(gmres_measure) {
    if (!f.counters->iterating) return;
    sweep_and_sum(f.rows, {f.vector(RESIDUAL)}, (Squares*)f.partials, [](u64, const Value* in) { return squares_of(in[0]); });
}

DEVICE void rotate(const Frame& f, Small small, Real norm) {
    u64 step = f.counters->steps;
    Value *__restrict__ column = small.triangle + step * f.restart, last = column[0];
#pragma unroll 4
    for (u64 row = 0; row < step; row++) {
        Value cosine = small.cosines[row], below = column[row + 1];
        Real sine = real_part(small.sines[row]);
        column[row] = conjugated(cosine) * last + below * sine;
        last = cosine * below - last * sine;
    }
    Real length = hypotenuse(modulus(last), norm), sine = norm / length;
    if (!accepts_divisor(f, length, BREAKDOWN)) return;
    Value cosine = last / length, weight = step == 0 ? f.numbers->checked : small.weights[step];
    column[step] = from_parts(length), small.cosines[step] = cosine, small.sines[step] = from_parts(sine);
    small.weights[step] = conjugated(cosine) * weight, small.weights[step + 1] = weight * -sine;
    f.numbers->beta = from_parts(norm);
    if (count_iteration(f, modulus(weight * -sine)) && step + 1 == f.restart) pause(f, CYCLE_END);
}

// The first warp shares the solve with the triangle.
KERNEL BOUNDS(1024, 1) gmres_rotate(FRAME_PARAMETERS) {
    Squares squares = FRAME.total<Squares>();
    if (threadIdx.x >= WARP || !counters->iterating) return;
    Small small(FRAME);
    warp_barrier();
    if (lane() == 0) rotate(FRAME, small, norm_of(squares));
    warp_barrier();
    for (u64 step = counters->iterating ? 0 : counters->steps; step-- > 0;) {
        const Value* column = small.triangle + step * restart;
        Value weight = small.weights[step] / column[step];
        warp_barrier();
        if (lane() == 0) small.weights[step] = weight;
        for (u64 row = lane(); row < step; row += WARP) small.weights[row] = small.weights[row] - column[row] * weight;
        warp_barrier();
    }
}

STEP(gmres_combine) {
    u64 i = thread_index(), steps = f.counters->steps;
    if (i >= f.rows || !f.counters->checking) return;
    Value sum = {}, *weights = Small(f).weights;
#pragma unroll 8
    for (u64 vector = 0; vector < steps; vector++) sum = sum + weights[vector] * f.vector(BASIS + vector)[i];
    f.vector(CURRENT)[i] = sum;
}

STEP(gmres_advance) {
    u64 i = thread_index();
    if (i >= f.rows || !f.counters->checking || f.counters->steps == 0) return;
    f.x[i] = f.x[i] + (f.is_preconditioned ? f.vector(SPARE) : f.vector(CURRENT))[i];
}
