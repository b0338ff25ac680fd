// A task is consecutive positions: up to 32 short rows with up to TASK_ENTRIES entries, or one long row.

constexpr u32 SHORT_ROW = 64, TASK_ENTRIES = 256;
// A position's place holds where its entries end within its task, and above these bits its level there.
constexpr u32 DEPTH_SHIFT = 9;

struct alignas(16) Task {
    Index first_position, first_entry;
    // A position that is done shortly before what the task needs. Thousands of warps wait at once, and each watches
    // only that until then, so that they leave the L2 cache to those who can work.
    Index herald;
    Index depth;  // its levels, less one
};
