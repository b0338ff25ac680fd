// The decisions of conjugate gradients, which mirror cg.rs. One thread calls these, while iterating.

enum CgVector : u32 { DIRECTION = 2, PRODUCT };

DEVICE bool accepts_form(const Frame& f, Real form, Value last) {
    if (!accepts_divisor(f, form, BREAKDOWN)) return false;
    bool has_turned = f.counters->steps > 0 && (form < 0) != (real_part(last) < 0);
    if (has_turned) pause(f, INDEFINITE);
    return !has_turned;
}

DEVICE void choose_direction(const Frame& f, Sums<2> sums) {
    Value last = f.numbers->rho;
    Real rho = real_part(sums.at[1]), beta = rho / real_part(last);
    bool goes_on = !f.counters->pending || count_iteration(f, root(real_part(sums.at[0])) * f.unit());
    if (goes_on && accepts_form(f, rho, last)) f.numbers->beta = from_parts(beta), f.numbers->rho = from_parts(rho);
}

DEVICE void choose_step(const Frame& f, Value sum) {
    Real curvature = real_part(sum), alpha = real_part(f.numbers->rho) / curvature;
    f.counters->pending = accepts_form(f, curvature, f.numbers->omega) && accepts_divisor(f, alpha, BREAKDOWN);
    f.numbers->alpha = from_parts(alpha), f.numbers->omega = from_parts(curvature);
}

DEVICE Sums<2> weigh(Value r, Value z) { return {{conjugated(r) * r, conjugated(r) * z}}; }
