// What compiled kernels and the emulator share. It includes no header, so that kernels compile quickly.
#pragma once
#pragma GCC visibility push(default)

struct dim3 {
    unsigned x, y, z;
};

// These describe the thread that is running. Only one is at a time, in the whole process.
extern "C" {
extern dim3 threadIdx, blockIdx, blockDim, gridDim;
extern char* dynamic_shared;
}

namespace emulator {

typedef unsigned long long Word;

constexpr unsigned LANES = 32, MOST_PARAMETERS = 64;
// Fresh memory is full of this byte. That makes a huge number of any type, and a wild index.
constexpr int GARBAGE = 0x7b;

struct Kernel {
    const char* name;
    void (*call)(void* const* parameters);
    // The static shared memory of its whole module.
    char *shared, *shared_end;
    // The parameters' sizes, and then zeros.
    unsigned sizes[MOST_PARAMETERS];
};

enum class Meeting { BALLOT, SHUFFLE, WARP_BARRIER, BLOCK_BARRIER };

// Waits for the warp's other threads. It gives the word that each has brought, or garbage for one that has exited, and
// after those a mask of the words that are not zero.
const Word* meet_warp(Meeting meeting, unsigned mask, Word word);
// Waits for the block's other threads, which must come to the same line, and counts their votes.
unsigned meet_block(unsigned line, bool vote);
// Lets other threads run, since this one may be waiting for them.
void poll();
// Says that a thread has written what another may be waiting for.
void note_progress();

}  // namespace emulator

#pragma GCC visibility pop
