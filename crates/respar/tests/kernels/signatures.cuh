// Compares a kernel's parameters with what Rust declares, as `signatures.rs` writes that.

namespace declared {

// As `ParameterKind`.
struct Word;
template <u64 BYTES> struct Reads;
template <u64 BYTES> struct Writes;
template <u64 BYTES> struct Coefficient;
template <class... Member> struct Struct;

template <class T> constexpr u64 BYTES_OF = sizeof(T);
template <> constexpr u64 BYTES_OF<void> = 1;

// A member may be the lower half of its word, since a struct's size is checked as a whole.
template <class Kind, class T> constexpr bool FITS = false;
template <class T> constexpr bool FITS<Word, T> = IS_SAME<T, u64> || IS_SAME<T, u32> || __is_enum(T);
template <u64 BYTES, class T> constexpr bool FITS<Reads<BYTES>, const T*> = BYTES_OF<T> == BYTES;
template <u64 BYTES, class T> constexpr bool FITS<Writes<BYTES>, const T*> = false;
template <u64 BYTES, class T> constexpr bool FITS<Writes<BYTES>, T*> = BYTES_OF<T> == BYTES;
template <u64 BYTES, class T> constexpr bool FITS<Coefficient<BYTES>, Scalar<T>> = BYTES_OF<T> == BYTES;

template <bool> struct Require;
template <> struct Require<true> { typedef void Met; };

// C++ cannot list a struct's members. It can say whether values that convert only to the right types initialize it.
template <class Kind>
struct AnyOf {
    template <class T, class = typename Require<FITS<Kind, T>>::Met>
    __device__ operator T() const;
};

template <class T, class... Value> __device__ auto initialize(int, Value... values) -> decltype(T{values...});
template <class T, class... Value> __device__ void initialize(long, Value...);

template <class... Member, class T>
constexpr bool FITS<Struct<Member...>, T> = IS_SAME<decltype(initialize<T>(0, AnyOf<Member>()...)), T>;

// The bytes that a launch passes.
template <class Kind> constexpr u64 PASSED = 8;
template <u64 BYTES> constexpr u64 PASSED<Coefficient<BYTES>> = 32;
template <class... Member> constexpr u64 PASSED<Struct<Member...>> = 8 * sizeof...(Member);

template <class Kernel> constexpr u64 COUNT = 0;
template <class... Parameter> constexpr u64 COUNT<void(Parameter...)> = sizeof...(Parameter);

// Whether the kernel's parameter at a position is of that kind.
template <class Kernel, u64 AT, class Kind> constexpr bool HAS = false;
template <class First, class... Rest, u64 AT, class Kind>
constexpr bool HAS<void(First, Rest...), AT, Kind> =
    AT == 0 ? FITS<Kind, First> && sizeof(First) == PASSED<Kind> : HAS<void(Rest...), AT - 1, Kind>;

}  // namespace declared
