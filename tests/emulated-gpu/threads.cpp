// Runs each thread of a kernel as a fiber.
//
// A thread runs until it must wait, and a warp until it comes to a barrier of its block or polls. Threads are thus as
// far out of step as they may be, which shows a missing barrier. Blocks run in turn, unless the launch is cooperative.
#include <algorithm>
#include <cstring>
#include <mutex>
#include <vector>

#include "host.h"

dim3 threadIdx, blockIdx, blockDim, gridDim;
char* dynamic_shared;

// Saves the registers that a call must keep, and goes on where the other stack left off.
extern "C" __attribute__((visibility("hidden"))) void switch_stack(void** from, void* to);
asm(R"(.text
switch_stack:
    push %rbx; push %rbp; push %r12; push %r13; push %r14; push %r15
    mov %rsp, (%rdi)
    mov %rsi, %rsp
    pop %r15; pop %r14; pop %r13; pop %r12; pop %rbp; pop %rbx
    ret)");

namespace emulator {
namespace {

constexpr size_t STACK_BYTES = 64 << 10, SAVED_REGISTERS = 6, CACHE_LINE = 64;
// After so many rounds in which threads only poll, none ever will do more.
constexpr unsigned MOST_IDLE_ROUNDS = 100'000;

enum class State { READY, WAITING, EXITED };

struct Thread {
    void* stack;
    State state;
    Meeting meeting;
    // What it has brought to the meeting, and from where.
    Word word;
    unsigned line;
    const void* instruction;
};

struct Warp {
    Thread threads[LANES];
    Word words[LANES + 1];
};

// A place for a block to run in.
struct Block {
    std::vector<Warp> warps;
    std::vector<char*> stacks;
    char* shared_end = allocate_guarded(most_shared_bytes()) + most_shared_bytes();
    // Its static shared memory, while another block runs.
    std::vector<char> saved;
    unsigned index, votes;
};

const bool is_backward = setting("EMULATED_GPU_BACKWARD", 0);
void (*call_kernel)(void* const*);
void* const* kernel_parameters;
void* scheduler;
Block* block;
Warp* warp;
Thread* thread;
unsigned idle_rounds;

unsigned in_order(unsigned turn, unsigned count) { return is_backward ? count - 1 - turn : turn; }

void suspend(State state, const void* instruction) {
    thread->state = state;
    thread->instruction = instruction;
    switch_stack(&thread->stack, scheduler);
}

void thread_main() {
    call_kernel(kernel_parameters);
    note_progress();
    suspend(State::EXITED, nullptr);
}

void select(unsigned index) {
    threadIdx.x = index;
    warp = &block->warps[index / LANES];
    thread = &warp->threads[index % LANES];
}

char* dynamic_start(Grid grid) { return block->shared_end - (grid.shared_bytes + 15) / 16 * 16; }

void start_block(const Kernel& kernel, Grid grid, unsigned index) {
    block->index = index;
    block->warps.resize((grid.threads + LANES - 1) / LANES);
    block->saved.assign(kernel.shared_end - kernel.shared, GARBAGE);
    std::fill(dynamic_start(grid), block->shared_end, GARBAGE);
    while (block->stacks.size() < grid.threads) block->stacks.push_back(allocate_guarded(STACK_BYTES) + STACK_BYTES);
    for (unsigned at = 0; at < block->warps.size() * LANES; at++) {
        select(at);
        thread->state = at < grid.threads ? State::READY : State::EXITED;
        if (at >= grid.threads) continue;
        // Staggered, or all the stacks would share a few sets of the cache.
        void** top = (void**)(block->stacks[at] - at % 16 * 4 * CACHE_LINE);
        top[-1] = nullptr;
        top[-2] = (void*)thread_main;
        thread->stack = top - 2 - SAVED_REGISTERS;
    }
}

// Returns whether it stopped to poll. If not, each of its threads has exited or is at the block's barrier.
bool run_warp(unsigned first) {
    while (true) {
        bool has_polled = false;
        for (unsigned turn = 0; turn < LANES; turn++) {
            select(first + in_order(turn, LANES));
            if (thread->state == State::READY) switch_stack(&scheduler, thread->stack);
            has_polled |= thread->state == State::READY;
        }
        if (has_polled) return true;
        auto is_in_meeting = [](Thread& it) { return it.state == State::WAITING && it.meeting != Meeting::BLOCK_BARRIER; };
        const Thread* leader = std::find_if(warp->threads, std::end(warp->threads), is_in_meeting);
        if (leader == std::end(warp->threads)) return false;
        memset(warp->words, GARBAGE, sizeof warp->words);
        warp->words[LANES] = 0;
        for (unsigned lane = 0; lane < LANES; lane++) {
            select(first + lane);
            if (thread->state == State::EXITED) continue;
            if (thread->meeting != leader->meeting) fail("its warp waits for it elsewhere", thread->instruction);
            warp->words[lane] = thread->word;
            warp->words[LANES] |= Word(thread->word != 0) << lane;
            thread->state = State::READY;
        }
    }
}

// Returns whether any thread was waiting there.
bool open_barrier() {
    const Thread* leader = nullptr;
    block->votes = 0;
    for (unsigned at = 0; at < blockDim.x; at++) {
        select(at);
        if (thread->state == State::EXITED) continue;
        if (!leader) leader = thread;
        if (thread->line != leader->line) fail("its block waits for it at another barrier", thread->instruction);
        block->votes += thread->word;
        thread->state = State::READY;
    }
    return leader;
}

// Runs the block until it polls or ends, and returns whether it polled.
bool run_block(const Kernel& kernel, Grid grid) {
    blockIdx.x = block->index;
    dynamic_shared = dynamic_start(grid);
    std::copy(block->saved.begin(), block->saved.end(), kernel.shared);
    bool has_polled = false;
    do {
        for (unsigned turn = 0, count = block->warps.size(); turn < count; turn++) {
            if (!run_warp(in_order(turn, count) * LANES)) continue;
            has_polled = true;
            if (idle_rounds < MOST_IDLE_ROUNDS) continue;
            while (thread->state != State::READY) select(threadIdx.x / LANES * LANES + (threadIdx.x + 1) % LANES);
            fail("deadlock: it polls for what no running thread will write", thread->instruction);
        }
    } while (!has_polled && open_barrier());
    if (has_polled) block->saved.assign(kernel.shared, kernel.shared_end);
    return has_polled;
}

}  // namespace

void note_progress() { idle_rounds = 0; }
void poll() { suspend(State::READY, __builtin_return_address(0)); }

const Word* meet_warp(Meeting meeting, unsigned mask, Word word) {
    if (mask != ~0u) fail("only whole warps can meet", __builtin_return_address(0));
    thread->meeting = meeting;
    thread->word = word;
    suspend(State::WAITING, __builtin_return_address(0));
    return warp->words;
}

unsigned meet_block(unsigned line, bool vote) {
    thread->meeting = Meeting::BLOCK_BARRIER;
    thread->word = vote;
    thread->line = line;
    suspend(State::WAITING, __builtin_return_address(0));
    return block->votes;
}

void run(const Kernel& kernel, Grid grid, void* const* parameters) {
    static std::mutex lock;
    static auto& places = *new std::vector<Block>(processors());
    std::lock_guard guard(lock);
    running_kernel = &kernel;
    call_kernel = kernel.call;
    kernel_parameters = parameters;
    gridDim = {grid.blocks, 1, 1};
    blockDim = {grid.threads, 1, 1};
    unsigned together = grid.is_cooperative ? grid.blocks : 1;
    for (unsigned first = 0; first < grid.blocks; first += together) {
        for (unsigned at = 0; at < together; at++) {
            block = &places[at];
            start_block(kernel, grid, in_order(first + at, grid.blocks));
        }
        for (bool has_polled = true; has_polled; idle_rounds++) {
            has_polled = false;
            for (block = &places[0]; block < &places[0] + together; block++) has_polled |= run_block(kernel, grid);
        }
    }
    running_kernel = nullptr;
}

}  // namespace emulator
