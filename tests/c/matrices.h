// Random operands in every type and format, each with a dense twin on the host. Their numbers are small integers,
// so every sum is exact.
#include <complex.h>

typedef double complex Number;

typedef struct {
    resparDataType value;
    resparIndexType_t index;
    resparIndexBase_t base;
} Types;

static inline int below(int bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 33) % (uint64_t)bound);
}

static inline int is_complex(resparDataType type) { return type == RESPAR_C_32F || type == RESPAR_C_64F; }
static inline int is_half(resparDataType type) { return type == RESPAR_R_16F || type == RESPAR_R_16BF; }
static inline resparDataType sum_type(resparDataType type) { return is_half(type) ? RESPAR_R_32F : type; }
static inline size_t part_size(resparDataType type) { return is_half(type) ? 2 : type % 2 ? 8 : 4; }
static inline size_t size_of(resparDataType type) { return part_size(type) << is_complex(type); }
static inline Number any(resparDataType type) { return below(7) - 3 + (is_complex(type) ? (below(5) - 2) * I : 0); }

static inline void encode(resparDataType type, Number number, char *to) {
    for (int part = 0; part <= is_complex(type); part++, to += part_size(type)) {
        double wide = part ? cimag(number) : creal(number);
        float single = (float)wide;
        uint32_t bits;
        memcpy(&bits, &single, 4);
        uint32_t ieee = (bits >> 16 & 0x8000) | (wide == 0 ? 0 : ((bits & 0x7fffffff) >> 13) - (112 << 10));
        uint16_t half = (uint16_t)(type == RESPAR_R_16F ? ieee : bits >> 16);
        memcpy(to, is_half(type) ? (void *)&half : part_size(type) == 8 ? (void *)&wide : (void *)&single, part_size(type));
    }
}

static inline char *encoded(resparDataType type, const Number *numbers, int count) {
    char *bytes = malloc(size_of(type) * count + 1);
    for (int at = 0; at < count; at++) encode(type, numbers[at], bytes + at * size_of(type));
    return bytes;
}

static inline void upload_numbers(void *to, resparDataType type, const Number *numbers, int count) {
    char *bytes = encoded(type, numbers, count);
    upload(to, bytes, size_of(type) * count);
    free(bytes);
}

static inline void *numbers_on_device(resparDataType type, const Number *numbers, int count) {
    void *to = on_device(NULL, size_of(type) * count);
    upload_numbers(to, type, numbers, count);
    return to;
}

// The type is no half.
static inline void expect_numbers(const void *array, resparDataType type, const Number *expected, int count) {
    void *actual = malloc(size_of(type) * count + 1);
    download(actual, array, size_of(type) * count);
    for (int at = 0; at < count << is_complex(type); at++) {
        Number number = expected[at >> is_complex(type)];
        double part = part_size(type) == 8 ? ((double *)actual)[at] : ((float *)actual)[at];
        EXPECT(part == (is_complex(type) && at % 2 ? cimag(number) : creal(number)));
    }
    free(actual);
}

static inline void upload_indices(void *to, Types types, const int *indices, int count) {
    int64_t *bytes = malloc(8 * count + 1);
    for (int at = 0; at < count; at++) {
        int64_t wide = indices[at] + (int)types.base;
        int32_t narrow = (int32_t)wide;
        types.index == RESPAR_INDEX_64I ? memcpy(bytes + at, &wide, 8) : memcpy((char *)bytes + 4 * at, &narrow, 4);
    }
    upload(to, bytes, (types.index == RESPAR_INDEX_64I ? 8 : 4) * (size_t)count);
    free(bytes);
}

enum { MOST_ENTRIES = 3000, MOST_ELEMENTS = 4000 };

// Its entries are unsorted, with duplicates.
typedef struct {
    Types types;
    resparFormat_t format;
    // As the descriptor has them, these count blocks.
    int rows, cols, nnz, block;
    int entry_rows[MOST_ENTRIES], entry_columns[MOST_ENTRIES];
    Number values[9 * MOST_ENTRIES];
    void *arrays[3];
    resparSpMatDescr_t descr;
} Sparse;

static inline int value_count(const Sparse *a) { return a->nnz * a->block * a->block; }
static inline int row_of(const Sparse *a, int at) { return a->entry_rows[at / a->block / a->block] * a->block + at / a->block % a->block; }
static inline int column_of(const Sparse *a, int at) { return a->entry_columns[at / a->block / a->block] * a->block + at % a->block; }

static inline void draw_values(Sparse *a) {
    for (int at = 0; at < value_count(a); at++) a->values[at] = any(a->types.value);
    upload_numbers(a->arrays[2], a->types.value, a->values, value_count(a));
}

// Rewrites the indices in place. One row or column gets about half of the entries. Some triplets are sorted by row.
static inline void draw_indices(Sparse *a) {
    int is_csc = a->format == RESPAR_FORMAT_CSC, lines = is_csc ? a->cols : a->rows, offsets[MOST_ENTRIES] = {0};
    int *major = is_csc ? a->entry_columns : a->entry_rows, *minor = is_csc ? a->entry_rows : a->entry_columns;
    for (int at = 0; at < a->nnz; at++) {
        major[at] = below(2) ? lines / 2 : below(lines), minor[at] = below(is_csc ? a->rows : a->cols);
        offsets[major[at] + 1]++;
    }
    int is_sorted = a->format != RESPAR_FORMAT_COO || below(2);
    for (int line = 0; line < lines && is_sorted; line++) {
        offsets[line + 1] += offsets[line];
        for (int at = offsets[line]; at < offsets[line + 1]; at++) major[at] = line;
    }
    if (a->format == RESPAR_FORMAT_COO) upload_indices(a->arrays[0], a->types, major, a->nnz);
    else upload_indices(a->arrays[0], a->types, offsets, lines + 1);
    upload_indices(a->arrays[1], a->types, minor, a->nnz);
}

static inline resparSpMatDescr_t describe(resparFormat_t format, Types t, int rows, int cols, int nnz, int block, void **at) {
    resparSpMatDescr_t descr;
    switch (format) {
        case RESPAR_FORMAT_CSR: OK(resparCreateCsr(&descr, rows, cols, nnz, at[0], at[1], at[2], t.index, t.index, t.base, t.value)); break;
        case RESPAR_FORMAT_CSC: OK(resparCreateCsc(&descr, rows, cols, nnz, at[0], at[1], at[2], t.index, t.index, t.base, t.value)); break;
        case RESPAR_FORMAT_COO: OK(resparCreateCoo(&descr, rows, cols, nnz, at[0], at[1], at[2], t.index, t.base, t.value)); break;
        default: OK(resparCreateBsr(&descr, rows, cols, nnz, block, block, at[0], at[1], at[2], t.index, t.index, t.base, t.value, RESPAR_ORDER_ROW));
    }
    return descr;
}

static inline Sparse *sparse(resparFormat_t format, Types types, int rows, int cols, int nnz) {
    Sparse *a = malloc(sizeof *a);
    a->types = types, a->format = format, a->rows = rows, a->cols = cols, a->nnz = rows && cols ? nnz : 0;
    a->block = format == RESPAR_FORMAT_BSR ? 2 + below(2) : 1;
    a->arrays[0] = on_device(NULL, 8 * (size_t)(format == RESPAR_FORMAT_COO ? a->nnz : 1 + (format == RESPAR_FORMAT_CSC ? cols : rows)));
    a->arrays[1] = on_device(NULL, 8 * (size_t)a->nnz), a->arrays[2] = on_device(NULL, size_of(types.value) * value_count(a));
    draw_indices(a), draw_values(a);
    a->descr = describe(format, types, rows, cols, a->nnz, a->block, a->arrays);
    return a;
}

static inline void drop_sparse(Sparse *a) {
    OK(resparDestroySpMat(a->descr));
    free(a);
}

// It has padding, which must stay as it is.
typedef struct {
    resparDataType type;
    int row_step, column_step, len;
    Number elements[MOST_ELEMENTS];
    void *array;
    resparDnMatDescr_t descr;
} Dense;

// op(X) is rows × cols.
static inline Dense *dense(resparDataType type, resparOperation_t op, int rows, int cols) {
    Dense *x = malloc(sizeof *x);
    int stored_rows = op ? cols : rows, stored_cols = op ? rows : cols, by_rows = below(2);
    int leading = (by_rows ? stored_cols : stored_rows) + below(3);
    x->type = type, x->len = leading * (by_rows ? stored_rows : stored_cols);
    x->row_step = by_rows == !op ? leading : 1, x->column_step = by_rows == !op ? 1 : leading;
    EXPECT(x->len <= MOST_ELEMENTS);
    for (int at = 0; at < x->len; at++) x->elements[at] = any(type);
    x->array = numbers_on_device(type, x->elements, x->len);
    OK(resparCreateDnMat(&x->descr, stored_rows, stored_cols, leading, x->array, type, by_rows ? RESPAR_ORDER_ROW : RESPAR_ORDER_COL));
    return x;
}

// Of op(X), but for any conjugation.
static inline Number *element(Dense *x, int row, int column) { return x->elements + row * x->row_step + column * x->column_step; }
static inline Number under(resparOperation_t op, Number number) { return op == RESPAR_OPERATION_CONJUGATE_TRANSPOSE ? conj(number) : number; }

static inline void drop_dense(Dense *x) {
    OK(resparDestroyDnMat(x->descr));
    free(x);
}
