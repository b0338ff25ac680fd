// The steps that every method shares, which mirror verdict.rs.

STEP(measure_b) {
    sweep_and_sum(f.rows, {f.b}, (Squares*)f.partials, [](u64, const Value* in) { return squares_of(in[0]); });
}

DECISION(begin, Squares, true) {
    Real b_norm = norm_of(total), threshold = greatest(greatest<Real>(0, f.relative.get() * b_norm), f.absolute.get());
    *f.counters = {}, *f.numbers = {};
    f.counters->solving = 1, f.numbers->b_norm = from_parts(b_norm), f.numbers->threshold = from_parts(threshold);
    pause(f, START);
}

STEP(clear_guess) {
    if (thread_index() < f.rows && (!f.has_guess || is_zero(f.numbers->b_norm))) f.x[thread_index()] = {};
}

STEP(find_residual) {
    if (!f.counters->checking) return;
    Value* r = f.vector(RESIDUAL);
    sweep_and_sum(f.rows, {f.b, f.vector(SPARE)}, (Squares*)f.partials,
                  [&](u64 i, const Value* in) { return squares_of(r[i] = in[0] - in[1]); });
}

DECISION(judge, Squares, counters->checking) { judge_residual(f, total); }
