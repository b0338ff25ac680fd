// The arithmetic beyond sums and products, which mirrors value.rs operation for operation.

template <class T>
struct PartOf {
    typedef T Type;
};
template <class R>
struct PartOf<Complex<R>> {
    typedef R Type;
};
typedef PartOf<Value>::Type Real;
constexpr bool HAS_IMAGINARY = sizeof(Value) > sizeof(Real);

DEVICE Real real_part(Real a) { return a; }
DEVICE Real real_part(Complex<Real> a) { return a.re; }
DEVICE Real imaginary_part(Real) { return 0; }
DEVICE Real imaginary_part(Complex<Real> a) { return a.im; }

// A real type ignores `im`.
template <class T = Value>
DEVICE T from_parts(Real re, Real im = 0) {
    if constexpr (sizeof(T) > sizeof(Real)) return {re, im};
    else return re;
}

DEVICE Complex<Real> operator-(Complex<Real> a, Complex<Real> b) { return {a.re - b.re, a.im - b.im}; }
DEVICE Complex<Real> operator*(Complex<Real> a, Real factor) { return {a.re * factor, a.im * factor}; }
DEVICE Complex<Real> operator/(Complex<Real> a, Real divisor) { return {a.re / divisor, a.im / divisor}; }
DEVICE bool operator==(Complex<Real> a, Complex<Real> b) { return a.re == b.re && a.im == b.im; }
DEVICE Value conjugated(Value a) { return conjugate_if(a, true); }

DEVICE float magnitude(float a) { return fabsf(a); }
DEVICE double magnitude(double a) { return fabs(a); }
DEVICE float root(float a) { return sqrtf(a); }
DEVICE double root(double a) { return sqrt(a); }
DEVICE float with_sign(float a, float sign) { return copysignf(a, sign); }
DEVICE double with_sign(double a, double sign) { return copysign(a, sign); }

DEVICE bool has_nan(Real a) { return a != a; }
DEVICE bool has_nan(Complex<Real> a) { return has_nan(a.re) || has_nan(a.im); }
DEVICE bool is_finite(Real a) { return !has_nan(a - a); }
DEVICE bool is_finite(Complex<Real> a) { return is_finite(a.re) && is_finite(a.im); }

DEVICE float power_of_two(float a) { return __uint_as_float(greatest(__float_as_uint(a) & 0x7f800000u, 1u << 23)); }
DEVICE double power_of_two(double a) {
    return __longlong_as_double(greatest(__double_as_longlong(a) & 0x7ffll << 52, 1ll << 52));
}

DEVICE Complex<Real> operator/(Complex<Real> a, Complex<Real> b) {
    if (b.im == 0) return a / b.re;
    if (magnitude(b.re) >= magnitude(b.im)) {
        Real ratio = b.im / b.re;
        return Complex<Real>{a.re + a.im * ratio, a.im - a.re * ratio} / (b.re + b.im * ratio);
    }
    Real ratio = b.re / b.im;
    return Complex<Real>{a.re * ratio + a.im, a.im * ratio - a.re} / (b.re * ratio + b.im);
}

DEVICE Real hypotenuse(Real a, Real b) {
    a = magnitude(a), b = magnitude(b);
    Real large = a < b ? b : a, small = a < b ? a : b;
    if (small == 0 || !is_finite(large)) return large + small;
    Real ratio = small / large;
    return large * root(1 + ratio * ratio);
}

DEVICE Real modulus(Real a) { return magnitude(a); }
DEVICE Real modulus(Complex<Real> a) { return hypotenuse(a.re, a.im); }

DEVICE Complex<Real> root(Complex<Real> a) {
    Real major = root(a.im == 0 ? magnitude(a.re) : magnitude(a.re) / 2 + hypotenuse(a.re / 2, a.im / 2));
    Real minor = a.im == 0 || major == 0 ? 0 : magnitude(a.im) / (2 * major);
    return {a.re < 0 ? minor : major, with_sign(a.re < 0 ? major : minor, a.im)};
}

DEVICE bool precedes(Real a, Real b) { return a < b; }
DEVICE bool precedes(Complex<Real> a, Complex<Real> b) {
    return (a.re < b.re && !has_nan(a.im) && !has_nan(b.im)) || (a.re == b.re && a.im < b.im);
}
