// With `fresh`, what the target held does not count.
KERNEL mix(u64 microseconds, const u64* from, u64* to, u64 fresh) {
    for (i64 start = clock64(); clock64() - start < (i64)microseconds * 2000;) {
    }
    *to = fresh ? *from : ((*to << 23 | *to >> 41) ^ *from) * 0x9e3779b97f4a7c15 + 1;
}
