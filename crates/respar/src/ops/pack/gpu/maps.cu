// Permutations of positions.

KERNEL invert_map(u64 count, const Index* map, Index* inverse) {
    if (thread_index() < count) inverse[map[thread_index()]] = thread_index();
}

KERNEL compose_maps(u64 count, const Index* outer, const Index* inner, Index* composed) {
    if (thread_index() < count) composed[thread_index()] = outer[inner[thread_index()]];
}
