// levels.rs's `LevelSets`, as kernels take them.
struct LevelSets {
    const Index *order, *levels, *bounds;

    DEVICE Index size(Index level) const { return bounds[level + 1] - bounds[level]; }
};
