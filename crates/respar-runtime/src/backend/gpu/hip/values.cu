// Stream values as one-thread kernels, where HIP's own commands will not do.

KERNEL write_value(void* address, u64 is_wide, u64 value) {
    __threadfence_system();
    if (is_wide) *(volatile u64*)address = value;
    else *(volatile u32*)address = (u32)value;
}

// `condition` numbers the variants of `Until`.
KERNEL wait_value(const void* address, u64 is_wide, u64 wanted, u64 condition) {
    for (bool is_met = false; !is_met;) {
        u64 value = is_wide ? *(const volatile u64*)address : *(const volatile u32*)address;
        i64 lead = is_wide ? (i64)(value - wanted) : (int)(u32)(value - wanted);
        is_met = condition == 0 ? value == wanted : condition == 1 ? lead >= 0 : (value & wanted) != 0;
    }
    __threadfence_system();
}
