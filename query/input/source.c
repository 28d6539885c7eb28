#include "query/input/source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/paths.h"

/* The buffer has room for an unfinished line and one read, which may grow as it is decoded. After
 * that comes room to decode in. Ordinary input touches only the start, which stays in cache. */
enum {
    READ_SIZE = 1 << 16,
    DECODED_SIZE = 3 * READ_SIZE,
    TEXT_ROOM = TT_LONGEST_LINE + DECODED_SIZE,
    CACHE_LINE = 64,
    BYTE_ORDER_MARK = 0xFEFF,
};

tt_source tt_source_of_text(const char *name, tt_span text) {
    return (tt_source){.name = name, .unread = text, .exhausted = true};
}

tt_source tt_source_of_stream(const char *name, tt_read_function *read, void *context) {
    return (tt_source){.name = name, .unread = tt_span_of(""), .read = read, .context = context};
}

static size_t column_of(const tt_source *source, const char *at) {
    size_t column = 1;
    for (tt_span before = {source->line.text.start, at}; before.start < before.end;)
        column += tt_take_character(&before) != BYTE_ORDER_MARK;
    return column;
}

void tt_source_explain(const tt_source *source, uint64_t line, const char *at, tt_error *error,
                       const char *what) {
    tt_phrase place = {""};
    if (at && !source->line.is_decoded)
        place = tt_phrase_of("line %" PRIu64 ", column %zu: ", line, column_of(source, at));
    else if (line)
        place = tt_phrase_of("line %" PRIu64 ": ", line);
    tt_set_error(error, TT_FAULT_INPUT, "%s%s%s%s", source->name ? source->name : "",
                 source->name ? ": " : "", place.text, what);
}

/* Where the text that is still needed starts. */
static const char *first_kept(const tt_source *source) {
    return source->mark ? source->mark : source->unread.start;
}

/* Replaces the undecoded bytes with UTF-8, and adds that to `unread`. Half of a character, or of
 * the byte order mark, stays undecoded. */
static bool decode(tt_source *source, char *undecoded, tt_error *error) {
    tt_span bytes = {undecoded, undecoded + source->undecoded};
    if (!source->utf16 && source->line.number == 1 && undecoded == source->buffer) {
        if (!source->exhausted && (tt_span_is(bytes, "\xFF") || tt_span_is(bytes, "\xFE")))
            return true;
        source->utf16 = tt_take_utf16_mark(&bytes);
    }
    if (!source->utf16) {
        source->unread.end = bytes.end;
        source->undecoded = 0;
        return true;
    }
    tt_builder text = tt_builder_in(source->buffer + TEXT_ROOM, DECODED_SIZE);
    bool ok = tt_decode_utf16(source->utf16, &bytes, &text, error);
    source->unread.end += text.size;
    source->undecoded = tt_span_size(bytes);
    tt_add_span(&text, bytes);
    memcpy(undecoded, text.text, text.size);
    return ok;
}

/* Appends one read to `unread`. */
static bool read_more(tt_source *source, tt_error *error) {
    /* On some processors the kernel copies far more slowly to an address from malloc(). */
    if (!source->buffer)
        source->buffer = aligned_alloc(CACHE_LINE, TEXT_ROOM + DECODED_SIZE);
    if (!source->buffer)
        return tt_fail_memory(error);
    size_t kept = (size_t)(source->unread.end - first_kept(source));
    char *end = source->buffer + kept;
    memmove(source->buffer, first_kept(source), kept + source->undecoded);
    source->unread = (tt_span){end - tt_span_size(source->unread), end};
    source->mark = source->mark ? source->buffer : NULL;

    size_t size = READ_SIZE;
    if (!source->read(source->context, end + source->undecoded, &size, error))
        return false;
    source->exhausted = size == 0;
    source->undecoded += size;
    return decode(source, end, error);
}

/* The first control character that is not a kind of space: a line's end, or binary junk. */
static const char *find_stop(const char *at, const char *end) {
    const uint32_t spaces = 1U << '\t' | 1U << '\v' | 1U << '\f' | 1U << ('Z' - '@');
    while (at < end && ((uint8_t)*at >= ' ' || (spaces >> *at & 1)))
        at++;
    return at;
}

static void skip_lf_after_cr(tt_source *source) {
    if (source->after_cr && source->unread.start < source->unread.end) {
        source->unread.start += *source->unread.start == '\n';
        source->after_cr = false;
    }
}

/* Reads until line.text reaches a stop, or the end of the input. */
static bool gather_line(tt_source *source, tt_error *error) {
    for (size_t length = 0;;) {
        skip_lf_after_cr(source);
        const char *stop = find_stop(source->unread.start + length, source->unread.end);
        source->line.text = (tt_span){source->unread.start, stop};
        length = tt_span_size(source->line.text);
        if (stop - first_kept(source) > TT_LONGEST_LINE)
            return tt_source_fail(source, first_kept(source) + TT_LONGEST_LINE, error,
                                  "this line is longer than 1 MiB; put each state on its own line");
        if (stop < source->unread.end)
            return true;
        if (source->exhausted)
            break;
        if (!read_more(source, error))
            return false;
    }
    /* DOS tools append Ctrl-Z as a single byte, even to UTF-16. */
    tt_span left = {source->unread.end, source->unread.end + source->undecoded};
    return source->undecoded == 0 || tt_span_is(left, "\x1A") ||
           tt_fail_at_line(source, source->line.number, error,
                           "the file ends in the middle of a UTF-16 character");
}

bool tt_source_next_line(tt_source *source, bool *found, tt_error *error) {
    tt_line *line = &source->line;
    *line = (tt_line){.number = line->number + 1};
    if (!gather_line(source, error))
        return false;
    const char *stop = line->text.end;
    bool has_stop = stop < source->unread.end;
    if (has_stop && *stop != '\n' && *stop != '\r')
        return tt_source_fail(source, stop, error,
                              "found the control character %s, expected text in UTF-8, or in "
                              "UTF-16 with a byte order mark",
                              tt_quote((tt_span){stop, stop + 1}).text);
    *found = source->unread.start < source->unread.end;
    source->unread.start = stop + has_stop;
    source->after_cr = line->ends_in_cr = has_stop && *stop == '\r';
    skip_lf_after_cr(source);
    return true;
}

void tt_source_mark(tt_source *source) {
    source->mark = source->line.text.start;
    source->marked_number = source->line.number;
}

void tt_source_go_back(tt_source *source) {
    source->unread.start = source->mark;
    source->line.number = source->marked_number - 1;
    source->mark = NULL;
    source->after_cr = false;
}
