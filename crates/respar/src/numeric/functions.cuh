// The arithmetic beyond sums and products, which mirrors value.rs operation for operation.

template <class T>
struct PartOf {
    typedef T Type;
};
template <class R>
struct PartOf<Complex<R>> {
    typedef R Type;
};
// As a parameter's type it is never deduced, and so converts its argument.
template <class T>
using Part = typename PartOf<T>::Type;

typedef Part<Value> Real;
[[maybe_unused]] constexpr bool HAS_IMAGINARY = sizeof(Value) > sizeof(Real);

template <class R> DEVICE R real_part(R a) { return a; }
template <class R> DEVICE R real_part(Complex<R> a) { return a.re; }
template <class R> DEVICE R imaginary_part(R) { return 0; }
template <class R> DEVICE R imaginary_part(Complex<R> a) { return a.im; }

// A real type ignores `im`.
template <class T = Value>
DEVICE T from_parts(Part<T> re, Part<T> im = 0) {
    if constexpr (sizeof(T) > sizeof(re)) return {re, im};
    else return re;
}

template <class R> DEVICE Complex<R> operator-(Complex<R> a) { return {-a.re, -a.im}; }
template <class R> DEVICE Complex<R> operator-(Complex<R> a, Complex<R> b) { return {a.re - b.re, a.im - b.im}; }
template <class R> DEVICE Complex<R> operator*(Complex<R> a, Part<R> factor) { return {a.re * factor, a.im * factor}; }
template <class R> DEVICE Complex<R> operator/(Complex<R> a, Part<R> by) { return {a.re / by, a.im / by}; }
template <class R> DEVICE bool operator==(Complex<R> a, Complex<R> b) { return a.re == b.re && a.im == b.im; }
template <class T> DEVICE T conjugated(T a) { return conjugate_if(a, true); }

DEVICE float magnitude(float a) { return fabsf(a); }
DEVICE double magnitude(double a) { return fabs(a); }
DEVICE float root(float a) { return sqrtf(a); }
DEVICE double root(double a) { return sqrt(a); }
DEVICE float with_sign(float a, float sign) { return copysignf(a, sign); }
DEVICE double with_sign(double a, double sign) { return copysign(a, sign); }

DEVICE float minus_product(float sum, float x, float y) { return fmaf(-x, y, sum); }
DEVICE double minus_product(double sum, double x, double y) { return fma(-x, y, sum); }
template <class R>
DEVICE Complex<R> minus_product(Complex<R> sum, Complex<R> x, Complex<R> y) {
    return {minus_product(minus_product(sum.re, x.re, y.re), -x.im, y.im),
            minus_product(minus_product(sum.im, x.im, y.re), x.re, y.im)};
}

template <class R> DEVICE bool has_nan(R a) { return a != a; }
template <class R> DEVICE bool has_nan(Complex<R> a) { return has_nan(a.re) || has_nan(a.im); }
template <class R> DEVICE bool is_finite(R a) { return !has_nan(a - a); }
template <class R> DEVICE bool is_finite(Complex<R> a) { return is_finite(a.re) && is_finite(a.im); }

template <class R>
DEVICE Complex<R> operator/(Complex<R> a, Complex<R> b) {
    if (b.im == 0) return a / b.re;
    if (magnitude(b.re) >= magnitude(b.im)) {
        R ratio = b.im / b.re;
        return Complex<R>{a.re + a.im * ratio, a.im - a.re * ratio} / (b.re + b.im * ratio);
    }
    R ratio = b.re / b.im;
    return Complex<R>{a.re * ratio + a.im, a.im * ratio - a.re} / (b.re * ratio + b.im);
}

template <class R>
DEVICE R hypotenuse(R a, R b) {
    a = magnitude(a), b = magnitude(b);
    R large = a < b ? b : a, small = a < b ? a : b;
    if (small == 0 || !is_finite(large)) return large + small;
    R ratio = small / large;
    return large * root(1 + ratio * ratio);
}

template <class R> DEVICE R modulus(R a) { return magnitude(a); }
template <class R> DEVICE R modulus(Complex<R> a) { return hypotenuse(a.re, a.im); }

template <class R>
DEVICE Complex<R> root(Complex<R> a) {
    R major = root(a.im == 0 ? magnitude(a.re) : magnitude(a.re) / 2 + hypotenuse(a.re / 2, a.im / 2));
    R minor = a.im == 0 || major == 0 ? 0 : magnitude(a.im) / (2 * major);
    return {a.re < 0 ? minor : major, with_sign(a.re < 0 ? major : minor, a.im)};
}

template <class R> DEVICE bool precedes(R a, R b) { return a < b; }
template <class R>
DEVICE bool precedes(Complex<R> a, Complex<R> b) {
    return (a.re < b.re && !has_nan(a.im) && !has_nan(b.im)) || (a.re == b.re && a.im < b.im);
}

template <class T> DEVICE T lesser(T a, T b) { return has_nan(b) || precedes(b, a) ? b : a; }
template <class T> DEVICE T greater(T a, T b) { return has_nan(b) || precedes(a, b) ? b : a; }
