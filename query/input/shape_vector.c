/* The gather_portably() of shape.c, in vector instructions. */
#include "query/input/fast_path.h"

#if defined(__x86_64__) || defined(__i386__)

#include <cpuid.h>
#include <tmmintrin.h>

#define SSSE3 __attribute__((target("ssse3")))
#define INLINE static inline __attribute__((always_inline))

SSSE3 INLINE __m128i load(const void *bytes) {
    return _mm_loadu_si128((const __m128i *)bytes);
}

/* Turns bytes into values. Where a byte is none, *wrong gets bits. */
SSSE3 INLINE __m128i values_of(const tt_shape *shape, __m128i bytes, __m128i *wrong) {
    const __m128i low_bits = _mm_set1_epi8(TT_BLOCK - 1);
    __m128i high = _mm_and_si128(_mm_srli_epi16(bytes, 4), low_bits);
    __m128i amount = _mm_shuffle_epi8(load(&shape->amount_of_high), high);
    __m128i place = _mm_and_si128(_mm_add_epi8(bytes, amount), low_bits);
    *wrong =
        _mm_or_si128(*wrong, _mm_xor_si128(_mm_shuffle_epi8(load(&shape->byte_at), place), bytes));
    return _mm_shuffle_epi8(load(&shape->value_at), place);
}

SSSE3 INLINE size_t gather_sized(const tt_shape *restrict shape, tt_span text, size_t most,
                                 tt_state *restrict states, size_t blocks, size_t state_blocks,
                                 size_t shuffles) {
    const size_t size = shape->size;
    if (tt_span_size(text) < blocks * TT_BLOCK)
        return 0;
    size_t fitting = (tt_span_size(text) - blocks * TT_BLOCK) / size + 1;
    most = fitting < most ? fitting : most;
    const char *at = text.start;
    for (size_t count = 0; count < most; count++, at += size) {
        __m128i wrong = _mm_setzero_si128();
        for (size_t i = 0; i < blocks * TT_BLOCK; i += TT_BLOCK) {
            __m128i fixed = _mm_and_si128(load(at + i), load(shape->fixed_mask + i));
            wrong = _mm_or_si128(wrong, _mm_xor_si128(fixed, load(shape->fixed_bytes + i)));
        }
        for (size_t block = 0; block < state_blocks; block++) {
            __m128i bytes = load(&shape->fillers[block]);
            for (size_t i = 0; i < shuffles; i++) {
                const tt_shuffle *shuffle = &shape->shuffles[block][i];
                bytes = _mm_or_si128(
                    bytes, _mm_shuffle_epi8(load(at + shuffle->offset), load(&shuffle->picks)));
            }
            _mm_storeu_si128((__m128i *)(states[count].cells + block * TT_BLOCK),
                             values_of(shape, bytes, &wrong));
        }
        if (_mm_movemask_epi8(_mm_cmpeq_epi8(wrong, _mm_setzero_si128())) != 0xFFFF)
            return count;
    }
    return most;
}

/* The commonest sizes each get a copy of the loop with constant bounds, which unrolls. */
SSSE3 static size_t gather(const tt_shape *shape, tt_span text, size_t most, tt_state *states) {
    size_t blocks = shape->blocks;
    size_t state_blocks = ((size_t)shape->cell_count + TT_BLOCK - 1) / TT_BLOCK;
    size_t shuffles = shape->shuffle_count;
#define TRY_SIZE(BLOCKS, STATE_BLOCKS, SHUFFLES)                                                   \
    if (blocks == (BLOCKS) && state_blocks == (STATE_BLOCKS) && shuffles == (SHUFFLES))            \
    return gather_sized(shape, text, most, states, BLOCKS, STATE_BLOCKS, SHUFFLES)
    TRY_SIZE(1, 1, 1);
    TRY_SIZE(2, 1, 2);
    TRY_SIZE(2, 2, 1);
    TRY_SIZE(3, 2, 2);
    TRY_SIZE(4, 2, 2);
    TRY_SIZE(5, 2, 3);
    return gather_sized(shape, text, most, states, blocks, state_blocks, shuffles);
}

tt_gather_function *tt_find_vector_gather(void) {
    unsigned unused = 0;
    unsigned features = 0;
    __get_cpuid(1, &unused, &unused, &features, &unused);
    return features & bit_SSSE3 ? gather : NULL;
}

#else

tt_gather_function *tt_find_vector_gather(void) {
    return NULL;
}

#endif
