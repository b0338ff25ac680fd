// The steps of BiCGSTAB, which mirror bicgstab.rs.

enum BiCgStabVector : u32 { P = 2, V, SHADOW, Y, Z };

STEP(bicgstab_turn) {
    if (!f.counters->iterating) return;
    Value *r = f.vector(RESIDUAL), *p = f.vector(P), *shadow = f.vector(SHADOW);
    if (f.counters->steps == 0) {
        Real per_unit = 1 / f.unit();
        sweep(f.rows, {r}, [&](u64 i, const Value* in) { r[i] = p[i] = shadow[i] = in[0] * per_unit; });
    } else {
        Value beta = f.numbers->beta, omega = f.numbers->omega;
        sweep(f.rows, {r, p, f.vector(V)}, [&](u64 i, const Value* in) { p[i] = in[0] + beta * (in[1] - omega * in[2]); });
    }
}

STEP(bicgstab_project) {
    if (!f.counters->iterating) return;
    sweep_and_sum(f.rows, {f.vector(SHADOW), f.vector(V)}, f.partials,
                  [](u64, const Value* in) { return conjugated(in[0]) * in[1]; });
}

DECISION(bicgstab_choose_alpha, Value, counters->iterating) {
    Real norm = real_part(f.numbers->checked) / f.unit();
    if (f.counters->steps == 0) f.numbers->rho = from_parts(norm * norm);
    u64 reason = f.counters->steps > 0 ? RETRY : BREAKDOWN;
    Value alpha = f.numbers->rho / total;
    if (accepts_divisor(f, total, reason) && accepts_divisor(f, alpha, reason)) f.numbers->alpha = alpha;
}

STEP(bicgstab_halve) {
    if (!f.counters->iterating) return;
    Value *r = f.vector(RESIDUAL), alpha = f.numbers->alpha;
    sweep(f.rows, {r, f.vector(V)}, [&](u64 i, const Value* in) { r[i] = in[0] - alpha * in[1]; });
}

STEP(bicgstab_weigh) {
    if (!f.counters->iterating) return;
    sweep_and_sum(f.rows, {f.vector(RESIDUAL), f.vector(SPARE)}, (Sums<4>*)f.partials, [](u64, const Value* in) {
        Squares squares = squares_of(in[1]);
        return Sums<4>{{conjugated(in[1]) * in[0], squares.at[0], squares.at[1], squares.at[2]}};
    });
}

DECISION(bicgstab_choose_omega, Sums<4>, counters->iterating) {
    Real norm = norm_of({{total.at[1], total.at[2], total.at[3]}});
    Value omega = f.numbers->omega = norm == 0 ? Value{} : total.at[0] / norm / norm;
    if (!(is_finite(omega) && is_finite(norm))) pause(f, NOT_FINITE);
}

STEP(bicgstab_advance) {
    if (!f.counters->iterating) return;
    Value *r = f.vector(RESIDUAL), alpha = f.numbers->alpha, omega = f.numbers->omega;
    Value *y = f.vector(f.is_preconditioned ? Y : P), *z = f.is_preconditioned ? f.vector(Z) : r;
    Real unit = f.unit();
    sweep_and_sum(f.rows, {f.x, y, z, r, f.vector(SPARE), f.vector(SHADOW)}, (Sums<2>*)f.partials, [&](u64 i, const Value* in) {
        f.x[i] = in[0] + (alpha * in[1] + omega * in[2]) * unit;
        Value moved = r[i] = in[3] - omega * in[4];
        return Sums<2>{{conjugated(moved) * moved, conjugated(in[5]) * moved}};
    });
}

DECISION(bicgstab_choose_beta, Sums<2>, counters->iterating) {
    Numbers last = *f.numbers;
    Value rho = total.at[1];
    bool goes_on = count_iteration(f, root(real_part(total.at[0])) * f.unit());
    if (goes_on && accepts_divisor(f, last.omega, RETRY) && accepts_divisor(f, rho, RETRY)) {
        f.numbers->beta = (rho / last.rho) * (last.alpha / last.omega), f.numbers->rho = rho;
    }
}
