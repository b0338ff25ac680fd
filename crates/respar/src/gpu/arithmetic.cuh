// The arithmetic of values, which mirrors value.rs operation for operation. Each sum and product is
// rounded on its own.

template <class Real>
struct alignas(2 * sizeof(Real)) Complex {
    Real re, im;
};

template <class Real>
DEVICE Complex<Real> operator+(Complex<Real> a, Complex<Real> b) {
    return {a.re + b.re, a.im + b.im};
}

template <class Real>
DEVICE Complex<Real> operator*(Complex<Real> a, Complex<Real> b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

template <class Real>
DEVICE bool is_zero(Real a) {
    return a == 0;
}

template <class Real>
DEVICE bool is_zero(Complex<Real> a) {
    return a.re == 0 && a.im == 0;
}

template <class Real>
DEVICE Real conjugate_if(Real a, bool) {
    return a;
}

template <class Real>
DEVICE Complex<Real> conjugate_if(Complex<Real> a, bool conjugate) {
    return {a.re, conjugate ? -a.im : a.im};
}

template <class Real>
DEVICE Complex<Real> warp_read(Complex<Real> a, u32 from_lane) {
    return {warp_read(a.re, from_lane), warp_read(a.im, from_lane)};
}

DEVICE Complex<float> load_streaming(const Complex<float>* from) {
    float2 parts = load_streaming((const float2*)from);
    return {parts.x, parts.y};
}

DEVICE Complex<double> load_streaming(const Complex<double>* from) {
    double2 parts = load_streaming((const double2*)from);
    return {parts.x, parts.y};
}

template <class Real>
DEVICE Real scaled(Real coefficient, Real a) {
    return coefficient * a;
}

template <class Real>
DEVICE Complex<Real> scaled(Complex<Real> coefficient, Complex<Real> a) {
    return coefficient.re == 1 && coefficient.im == 0 ? a : coefficient * a;
}

typedef VALUE Value;

// y = alpha·sum + beta·y, where a zero coefficient ignores its term, even a NaN.
DEVICE void store_scaled(Value* y, Value alpha, Value sum, Value beta) {
    if (is_zero(alpha)) *y = is_zero(beta) ? Value{} : scaled(beta, *y);
    else *y = is_zero(beta) ? scaled(alpha, sum) : scaled(alpha, sum) + scaled(beta, *y);
}
