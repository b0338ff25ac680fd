// With zero for alpha and one for beta, a product reads nothing and changes nothing.
KERNEL gate_coefficients(const u32* has_changed, Scalar<Value> alpha, Scalar<Value> beta, Value* gated) {
    gated[0] = *has_changed ? Value{} : alpha.get();
    gated[1] = *has_changed ? Value{1} : beta.get();
}
