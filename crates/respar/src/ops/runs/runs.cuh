// A row is summed in runs of this many entries: each from zero and in order, and then the runs'
// sums likewise. No sum is ever −0, so adding the product of two zeros changes nothing.
constexpr u32 RUN = 256;
