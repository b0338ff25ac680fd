// The entries of compressed rows.

#define ENTRY_PARAMETERS                                                                                    \
    const Index *__restrict__ columns, const Index *__restrict__ sources, const Value *__restrict__ values, \
        u64 conjugate, const Value *__restrict__ x
#define ENTRIES columns, sources, values, conjugate

// If MAPPED, entry k's value is values[sources[k]], as in a transpose.
template <bool MAPPED>
struct Entries {
    // The sources take registers too.
    static constexpr u32 BLOCKS = MAPPED && CHUNK_BLOCKS<Value> > 4 ? 4 : CHUNK_BLOCKS<Value>;

    const Index *__restrict__ columns, *__restrict__ sources;
    const Value* __restrict__ values;
    u64 conjugate;

    DEVICE void operator()(Chunk chunk, Value (&entry)[PER_THREAD], Index (&column)[PER_THREAD]) const {
        Index source[PER_THREAD];
        if (MAPPED) chunk.load(sources, source);
        chunk.load(columns, column);
        if (!MAPPED) chunk.load(values, entry);
#pragma unroll
        for (u32 k = 0; k < PER_THREAD; k++) entry[k] = conjugate_if(MAPPED ? values[source[k]] : entry[k], conjugate);
    }
};
