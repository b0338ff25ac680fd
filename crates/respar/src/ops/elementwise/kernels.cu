// out[i] = f(a[i], b[i], c[i]). Traffic: each vector once.

// As in mod.rs.
enum Function : u64 {
    COPY, AXPBY, ADD, SUBTRACT, MULTIPLY, DIVIDE, ROOT, MODULUS, MINIMUM, MAXIMUM, SELECT,
    LESS, LESS_OR_EQUAL, EQUAL, NOT_EQUAL,
};

constexpr u32 ELEMENTS_PER_THREAD = 4;

// Each operand is a vector, or else the output if `in_place`, or else a scalar.
#define OPERAND_PARAMETERS(name) const Value *name##_vector, u64 name##_in_place, Scalar<Value> name##_scalar
#define LOAD_OPERAND(name, is_read) load_operand(name, is_read, name##_in_place ? out : name##_vector, name##_scalar, at)

DEVICE void load_operand(Value* elements, bool is_read, const Value* vector, const Scalar<Value>& scalar, const u64* at) {
#pragma unroll
    for (u32 k = 0; k < ELEMENTS_PER_THREAD; k++) elements[k] = !is_read ? Value{} : vector ? vector[at[k]] : scalar.get();
}

DEVICE Value evaluate(Function function, Value a, Value b, Value c, Value alpha, Value beta) {
    switch (function) {
        case COPY: return a;
        case AXPBY: store_scaled(&b, alpha, a, beta); return b;
        case ADD: return a + b;
        case SUBTRACT: return a - b;
        case MULTIPLY: return a * b;
        case DIVIDE: return a / b;
        case ROOT: return root(a);
        case MODULUS: return from_parts(modulus(a));
        case MINIMUM: return has_nan(b) || precedes(b, a) ? b : a;
        case MAXIMUM: return has_nan(b) || precedes(a, b) ? b : a;
        case SELECT: return is_zero(a) ? c : b;
        case LESS: return from_parts(precedes(a, b));
        case LESS_OR_EQUAL: return from_parts(precedes(a, b) || a == b);
        case EQUAL: return from_parts(a == b);
        default: return from_parts(!(a == b));
    }
}

KERNEL elementwise(Function function, u64 count, OPERAND_PARAMETERS(a), OPERAND_PARAMETERS(b), OPERAND_PARAMETERS(c),
                   Scalar<Value> alpha_scalar, Scalar<Value> beta_scalar, Value* out) {
    u64 first = (u64)blockIdx.x * blockDim.x * ELEMENTS_PER_THREAD + threadIdx.x, at[ELEMENTS_PER_THREAD];
    if (first >= count) return;
    // Past the end, a thread loads its own first element again, since another may be writing the last.
#pragma unroll
    for (u32 k = 0; k < ELEMENTS_PER_THREAD; k++) at[k] = first + k * blockDim.x < count ? first + k * blockDim.x : first;
    Value alpha = alpha_scalar.get(), beta = beta_scalar.get();
    Value a[ELEMENTS_PER_THREAD], b[ELEMENTS_PER_THREAD], c[ELEMENTS_PER_THREAD];
    LOAD_OPERAND(a, !is_zero(alpha));
    LOAD_OPERAND(b, !is_zero(beta));
    LOAD_OPERAND(c, function == SELECT);
#pragma unroll
    for (u32 k = 0; k < ELEMENTS_PER_THREAD; k++) {
        if (k == 0 || at[k] != first) out[at[k]] = evaluate(function, a[k], b[k], c[k], alpha, beta);
    }
}
