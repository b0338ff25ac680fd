// The steps of conjugate gradients, which mirror cg.rs. Traffic in an iteration with no preconditioner:
// the matrix, and ten vectors.

STEP(cg_move_residual) {
    if (!f.counters->iterating) return;
    bool is_pending = f.counters->pending;
    Real alpha = real_part(f.numbers->alpha), per_unit = 1 / f.unit();
    Value *r = f.vector(RESIDUAL), *q = f.vector(PRODUCT);
    auto move = [&](u64 i, const Value* in) { return r[i] = is_pending ? in[0] - in[1] * alpha : in[0] * per_unit; };
    if (f.inverse_diagonal) {
        sweep_and_sum(f.rows, {r, q, f.inverse_diagonal}, (Sums<2>*)f.partials, [&](u64 i, const Value* in) {
            Value moved = move(i, in);
            return weigh(moved, in[2] * moved);
        });
    } else {
        sweep_and_sum(f.rows, {r, q}, (Sums<2>*)f.partials, [&](u64 i, const Value* in) {
            Value moved = move(i, in);
            return weigh(moved, moved);
        });
    }
}

STEP(cg_weigh_residual) {
    if (!f.counters->iterating) return;
    sweep_and_sum(f.rows, {f.vector(RESIDUAL), f.vector(SPARE)}, (Sums<2>*)f.partials,
                  [](u64, const Value* in) { return weigh(in[0], in[1]); });
}

DECISION(cg_choose_direction, Sums<2>, counters->iterating) { choose_direction(f, total); }

STEP(cg_advance) {
    bool is_pending = f.counters->pending;
    if (!is_pending && !f.counters->iterating) return;
    Real length = real_part(f.numbers->alpha) * f.unit(), beta = real_part(f.numbers->beta);
    Value *p = f.vector(DIRECTION), *z = f.vector(f.is_preconditioned ? SPARE : RESIDUAL);
    auto advance = [&](u64 i, const Value* in, Value own_z) {
        if (is_pending) f.x[i] = in[0] + in[1] * length;
        p[i] = is_pending ? own_z + in[1] * beta : own_z;
    };
    if (f.inverse_diagonal) {
        sweep(f.rows, {f.x, p, z, f.inverse_diagonal}, [&](u64 i, const Value* in) { advance(i, in, in[3] * in[2]); });
    } else {
        sweep(f.rows, {f.x, p, z}, [&](u64 i, const Value* in) { advance(i, in, in[2]); });
    }
}

STEP(cg_measure_curvature) {
    if (!f.counters->iterating) return;
    sweep_and_sum(f.rows, {f.vector(DIRECTION), f.vector(PRODUCT)}, f.partials,
                  [](u64, const Value* in) { return conjugated(in[0]) * in[1]; });
}

DECISION(cg_choose_step, Value, true) {
    if (f.counters->iterating) choose_step(f, total);
    else f.counters->pending = 0;
}
