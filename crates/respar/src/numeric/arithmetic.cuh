// The arithmetic of values, which mirrors value.rs operation for operation. Each sum and product is
// rounded on its own.

template <class R>
struct alignas(2 * sizeof(R)) Complex {
    R re, im;
};

template <class R>
DEVICE Complex<R> operator+(Complex<R> a, Complex<R> b) {
    return {a.re + b.re, a.im + b.im};
}

template <class R>
DEVICE Complex<R> operator*(Complex<R> a, Complex<R> b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

template <class R>
DEVICE bool is_zero(R a) {
    return a == 0;
}

template <class R>
DEVICE bool is_zero(Complex<R> a) {
    return a.re == 0 && a.im == 0;
}

template <class R>
DEVICE R conjugate_if(R a, bool) {
    return a;
}

template <class R>
DEVICE Complex<R> conjugate_if(Complex<R> a, bool conjugate) {
    return {a.re, conjugate ? -a.im : a.im};
}

template <class R>
DEVICE Complex<R> warp_read(Complex<R> a, u32 from_lane) {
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

template <class R>
DEVICE R scaled(R coefficient, R a) {
    return coefficient * a;
}

template <class R>
DEVICE Complex<R> scaled(Complex<R> coefficient, Complex<R> a) {
    return coefficient.re == 1 && coefficient.im == 0 ? a : coefficient * a;
}

// The two types that are only stored, as in storage.rs.
struct Half { u16 bits; };
struct Brain { u16 bits; };

template <class T>
DEVICE T loaded(T value) { return value; }
DEVICE float loaded(Half value) { return half_to_float(value.bits); }
DEVICE float loaded(Brain value) { return __uint_as_float((u32)value.bits << 16); }

template <class T>
DEVICE void round_into(T& to, T sum) { to = sum; }
DEVICE void round_into(Half& to, float sum) { to.bits = float_to_half(sum); }
DEVICE void round_into(Brain& to, float sum) {
    u32 bits = __float_as_uint(sum);
    to.bits = sum != sum ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

DEVICE Half load_streaming(const Half* from) { return {load_streaming(&from->bits)}; }
DEVICE Brain load_streaming(const Brain* from) { return {load_streaming(&from->bits)}; }

typedef VALUE Stored;
typedef decltype(loaded(Stored{})) Value;

// y = alpha·sum + beta·y, where a zero coefficient ignores its term, even a NaN.
DEVICE void store_scaled(Value* y, Value alpha, Value sum, Value beta) {
    if (is_zero(alpha)) *y = is_zero(beta) ? Value{} : scaled(beta, *y);
    else *y = is_zero(beta) ? scaled(alpha, sum) : scaled(alpha, sum) + scaled(beta, *y);
}
