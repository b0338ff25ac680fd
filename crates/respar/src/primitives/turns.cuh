// Warps that wait for each other within one launch. Blocks take their tasks from a ticket, and a task waits only for
// earlier ones, which have therefore started.

constexpr u32 TASKS_PER_BLOCK = 4;

// The block's turn among the launch's blocks. Its tasks go to the first warp of each wave.
DEVICE u64 take_turn(u64* ticket) {
    __shared__ u64 turn;
    if (threadIdx.x == 0) turn = atomicAdd(ticket, 1ull);
    __syncthreads();
    return turn;
}

DEVICE u32 task_in_block() { return threadIdx.x / WAVE; }
DEVICE bool has_task() { return threadIdx.x % WAVE < WARP; }

// Counts a warp's polls. Minutes of them mean that the device does not keep started blocks running.
struct Patience {
    u32 polls = 0;

    DEVICE bool goes_on(bool is_waiting) {
        if (++polls == 1u << 30) give_up();
        return warp_ballot(is_waiting);
    }
};
