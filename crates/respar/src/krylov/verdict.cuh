// When to stop, which mirrors verdict.rs. One thread calls these.

enum Reason : u64 { START, CONVERGED, ITERATION_LIMIT, BREAKDOWN, INDEFINITE, NOT_FINITE, STAGNATION, CYCLE_END, RETRY };
constexpr u64 MOST_RETRIES = 5, GO_ON = 0;

DEVICE void pause(const Frame& f, u64 reason) {
    f.counters->iterating = 0, f.numbers->iterate_gate = {};
    f.counters->checking = 1, f.numbers->check_gate = from_parts(1), f.counters->reason = reason;
}

DEVICE void note(const Frame& f, u64 iterations, Real residual) {
    if (f.counts && iterations < f.history_len) f.history[iterations] = residual;
}

DEVICE bool count_iteration(const Frame& f, Real estimate) {
    u64 iterations = f.counters->iterations + 1, steps = f.counters->steps + 1;
    u64 reason = !is_finite(estimate)                          ? NOT_FINITE
                 : estimate <= real_part(f.numbers->threshold) ? CONVERGED
                 : iterations >= f.max_iterations              ? ITERATION_LIMIT
                                                               : GO_ON;
    f.counters->iterations = iterations, f.counters->steps = steps;
    note(f, iterations, estimate);
    if (reason != GO_ON) pause(f, reason);
    return reason == GO_ON;
}

template <class T>
DEVICE bool accepts_divisor(const Frame& f, T divisor, u64 reason) {
    if (is_finite(divisor) && !is_zero(divisor)) return true;
    pause(f, is_zero(divisor) ? reason : NOT_FINITE);
    return false;
}

DEVICE u64 verdict(const Frame& f, Real residual) {
    u64 reason = f.counters->reason;
    bool is_spent = (f.counters->retries += reason == RETRY || reason == CONVERGED) > MOST_RETRIES;
    if (!is_finite(residual) || !is_finite(f.numbers->b_norm)) return NOT_FINITE;
    if (residual <= real_part(f.numbers->threshold)) return CONVERGED;
    if (BREAKDOWN <= reason && reason <= NOT_FINITE) return reason;
    if (f.counters->iterations >= f.max_iterations) return ITERATION_LIMIT;
    if (reason == RETRY) return is_spent ? BREAKDOWN : GO_ON;
    return is_spent || (reason != START && residual >= real_part(f.numbers->checked)) ? STAGNATION : GO_ON;
}

DEVICE void judge_residual(const Frame& f, Squares squares) {
    Real residual = norm_of(squares);
    note(f, f.counters->iterations, residual);
    u64 stop = verdict(f, residual);
    f.counters->checking = 0, f.numbers->check_gate = {}, f.counters->steps = 0;
    if (stop == GO_ON) {
        f.counters->iterating = 1, f.numbers->iterate_gate = from_parts(1);
        f.numbers->checked = from_parts(residual), f.numbers->unit = from_parts(power_of_two(residual));
        return;
    }
    f.counters->solving = 0;
    if (!f.counts) return;
    f.counts[0] = stop, f.counts[1] = f.counters->iterations;
    f.residuals[0] = residual, f.residuals[1] = residual == 0 ? residual : residual / real_part(f.numbers->b_norm);
}
