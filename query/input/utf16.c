#include "query/input/utf16.h"

enum { HIGH_SURROGATES = 0xD800, LOW_SURROGATES = 0xDC00, SURROGATE_BITS = 10, CTRL_Z = 0x1A };

bool tt_utf16_take_mark(tt_utf16 *decoder, tt_span *text) {
    if (tt_span_size(*text) < 2)
        return false;
    tt_span mark = {text->start, text->start + 2};
    decoder->big_endian = tt_span_is(mark, "\xFE\xFF");
    if (!decoder->big_endian && !tt_span_is(mark, "\xFF\xFE"))
        return false;
    text->start = mark.end;
    return true;
}

static char *put_utf8(char *out, uint32_t code) {
    static const uint32_t lead_with_tail[] = {0, 0xC0, 0xE0, 0xF0};
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(lead_with_tail[tail] | code >> 6 * tail);
    while (tail-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * tail & 0x3F));
    return out;
}

static char *put_unit(tt_utf16 *decoder, uint32_t unit, char *out) {
    uint32_t high = decoder->high_surrogate;
    bool is_high = unit >> SURROGATE_BITS == HIGH_SURROGATES >> SURROGATE_BITS;
    bool is_low = unit >> SURROGATE_BITS == LOW_SURROGATES >> SURROGATE_BITS;
    decoder->high_surrogate = is_high ? unit : 0;
    if (high && is_low)
        return put_utf8(out, 0x10000 + ((high - HIGH_SURROGATES) << SURROGATE_BITS) +
                                 (unit - LOW_SURROGATES));
    if (high || is_low)
        *out++ = '\xFF';
    return is_high || is_low ? out : put_utf8(out, unit);
}

char *tt_utf16_convert(tt_utf16 *decoder, tt_span in, char *out) {
    for (; in.start < in.end; in.start++) {
        uint32_t first = decoder->byte;
        uint32_t second = (uint8_t)*in.start;
        if (decoder->has_byte)
            out = put_unit(decoder, decoder->big_endian ? first << 8 | second : second << 8 | first,
                           out);
        decoder->byte = (uint8_t)second;
        decoder->has_byte = !decoder->has_byte;
    }
    return out;
}

bool tt_utf16_is_complete(const tt_utf16 *decoder) {
    return !decoder->high_surrogate && (!decoder->has_byte || decoder->byte == CTRL_Z);
}
