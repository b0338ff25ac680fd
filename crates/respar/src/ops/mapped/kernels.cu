// `sources` may be null.
KERNEL gather(u64 count, const Index* sources, u64 available, const Value* from, u64 conjugate, Value* to) {
    u64 slot = thread_index();
    if (slot >= count) return;
    u64 source = sources ? load_streaming(sources + slot) : slot;
    to[slot] = source < available ? conjugate_if(from[source], conjugate) : Value{};
}
