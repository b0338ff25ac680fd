// Each kernel has one fault, on one line. Its comment is what the emulator must report. `items` has 63 elements.
#define KERNEL extern "C" __global__ void
extern __shared__ int pool[];

KERNEL reads_past_the_end(int* items) { items[0] = items[threadIdx.x + 1]; }  // outside every allocation
KERNEL writes_just_past_the_end(int* items) { items[threadIdx.x] = 0; }  // byte 252 of an allocation of 252
KERNEL writes_before_the_start(int* items) { items[-1] = 0; }  // byte -4 of an allocation
KERNEL follows_a_fresh_index(int* items) { items[items[0]] = 0; }  // outside every allocation
KERNEL follows_a_fresh_shared_index(int* items) { __shared__ int at; items[at] = 0; at = 0; }  // outside every allocation
KERNEL overruns_dynamic_shared_memory(int*) { pool[threadIdx.x + 1] = 0; }  // outside every allocation
KERNEL overruns_an_array(int* items) { __shared__ int few[8]; few[threadIdx.x] = 0; *items = few[0]; }  // outside its array
KERNEL loads_misaligned(int* items) { *items = ((int4*)(items + 1))->x; }  // misaligned
KERNEL splits_a_warp(int*) { if (threadIdx.x % 2) __syncwarp(); __syncthreads(); }  // its warp waits for it elsewhere
KERNEL waits_forever(int* items) { while (*items) __nanosleep(1); }  // deadlock
