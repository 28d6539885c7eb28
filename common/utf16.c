/* Turns UTF-16 into UTF-8, with iconv. */
#include "common/paths.h"

#include <errno.h>
#include <iconv.h>

enum { UNIT_SIZE = 2 };

const char *tt_take_utf16_mark(tt_span *text) {
    const char *encoding = tt_starts_with(*text, "\xFF\xFE")   ? "UTF-16LE"
                           : tt_starts_with(*text, "\xFE\xFF") ? "UTF-16BE"
                                                               : NULL;
    if (encoding)
        text->start += UNIT_SIZE;
    return encoding;
}

bool tt_decode_utf16(const char *encoding, tt_span *text, tt_builder *out, tt_error *error) {
    size_t room = 2 * tt_span_size(*text);
    char *start = tt_builder_room(out, room);
    if (!start)
        return tt_fail_memory(error);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return tt_fail_errno(error, TT_FAULT_SYSTEM, "decode", encoding);

    char *end = start;
    char *in = (char *)text->start; /* iconv() only reads it */
    size_t left = tt_span_size(*text);
    while (iconv(converter, &in, &left, &end, &room) == (size_t)-1 && errno == EILSEQ) {
        *end++ = '\xFF';
        room--;
        in += UNIT_SIZE;
        left -= UNIT_SIZE;
    }
    iconv_close(converter);
    text->start = in;
    tt_builder_advance(out, (size_t)(end - start));
    return true;
}

bool tt_decode_file(tt_builder *content, tt_error *error) {
    tt_span text = tt_built(content);
    const char *encoding = tt_take_utf16_mark(&text);
    if (!encoding)
        return true;
    tt_builder decoded = tt_builder_on_heap();
    bool ok = tt_decode_utf16(encoding, &text, &decoded, error);
    tt_builder_free(content);
    *content = decoded;
    return ok;
}
