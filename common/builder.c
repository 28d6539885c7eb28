#include "common/builder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

tt_builder tt_builder_in(char *buffer, size_t capacity) {
    *buffer = '\0';
    return (tt_builder){.text = buffer, .capacity = capacity};
}

/* Nothing is allocated until the first addition. With a capacity of 0, the "" is never written. */
tt_builder tt_builder_on_heap(void) {
    return (tt_builder){.text = (char *)"", .can_grow = true};
}

void tt_builder_free(tt_builder *builder) {
    if (builder->can_grow && builder->capacity > 0)
        free(builder->text);
    *builder = tt_builder_on_heap();
}

void tt_builder_rewind(tt_builder *builder, size_t size) {
    builder->size = size;
    builder->is_cut = false;
    if (builder->capacity > 0)
        builder->text[size] = '\0';
}

bool tt_builder_check(const tt_builder *builder, tt_error *error) {
    return !builder->is_cut || tt_fail_memory(error);
}

static bool grow(tt_builder *builder, size_t room) {
    if (!builder->can_grow || room > SIZE_MAX / 4 || builder->capacity > SIZE_MAX / 4)
        return false;
    size_t capacity = 2 * builder->capacity + room + 1;
    char *grown = realloc(builder->capacity > 0 ? builder->text : NULL, capacity);
    if (!grown)
        return false;
    grown[builder->size] = '\0';
    builder->text = grown;
    builder->capacity = capacity;
    return true;
}

static bool make_room(tt_builder *builder, size_t size) {
    if (!builder->is_cut && size >= builder->capacity - builder->size)
        builder->is_cut = !grow(builder, size);
    return !builder->is_cut;
}

char *tt_builder_room(tt_builder *builder, size_t size) {
    return make_room(builder, size) ? builder->text + builder->size : NULL;
}

void tt_builder_advance(tt_builder *builder, size_t size) {
    builder->size += size;
    builder->text[builder->size] = '\0';
}

void tt_add_span(tt_builder *builder, tt_span text) {
    size_t size = tt_span_size(text);
    if (builder->is_cut || size == 0)
        return;
    if (!make_room(builder, size)) {
        if (builder->capacity == 0)
            return;
        size = builder->capacity - builder->size - 1;
    }
    memcpy(builder->text + builder->size, text.start, size);
    tt_builder_advance(builder, size);
}

void tt_add(tt_builder *builder, const char *text) {
    tt_add_span(builder, tt_span_of(text));
}

void tt_add_number(tt_builder *builder, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    char *end = digits + sizeof digits;
    char *start = end;
    do {
        *--start = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    tt_add_span(builder, (tt_span){start, end});
}

void tt_add_format(tt_builder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (builder->is_cut || size <= 0)
        return;
    bool fits = make_room(builder, (size_t)size);
    size_t room = builder->capacity - builder->size;
    if (room == 0)
        return;
    va_start(arguments, format);
    vsnprintf(builder->text + builder->size, room, format, arguments);
    va_end(arguments);
    tt_builder_advance(builder, fits ? (size_t)size : room - 1);
}

void tt_add_list_separator(tt_builder *builder, size_t index, size_t count, const char *last) {
    if (index > 0)
        tt_add(builder, index + 1 < count ? ", " : last);
}

tt_sentence tt_list_of(const char *const *items, int count, const char *last) {
    tt_sentence list;
    tt_builder text = tt_builder_in(list.text, sizeof list.text);
    for (int i = 0; i < count; i++) {
        tt_add_list_separator(&text, (size_t)i, (size_t)count, last);
        tt_add(&text, items[i]);
    }
    return list;
}

void tt_add_shell_word(tt_builder *builder, const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789+,-./:=@_";
    const char *quote = *word && !word[strspn(word, plain)] ? "" : "'";
    if (builder->size > 0)
        tt_add_char(builder, ' ');
    tt_add(builder, quote);
    for (; *word; word++) {
        if (*word == '\'')
            tt_add(builder, "'\\''");
        else
            tt_add_char(builder, *word);
    }
    tt_add(builder, quote);
}

void tt_add_as_utf8(tt_builder *builder, tt_span text) {
    while (text.start < text.end) {
        const char *start = text.start;
        if (tt_take_character(&text) == TT_NOT_UTF8)
            tt_add(builder, u8"\uFFFD");
        else
            tt_add_span(builder, (tt_span){start, text.start});
    }
}

void tt_add_json_string(tt_builder *builder, tt_span text) {
    tt_add_char(builder, '"');
    while (text.start < text.end) {
        const char *start = text.start;
        uint32_t code = tt_take_character(&text);
        if (code == '"' || code == '\\')
            tt_add_format(builder, "\\%c", (char)code);
        else if (code == '\n')
            tt_add(builder, "\\n");
        else if (code < ' ' || code == TT_NOT_UTF8)
            tt_add_format(builder, "\\u%04" PRIx32, code < ' ' ? code : REPLACEMENT_CHARACTER);
        else
            tt_add_span(builder, (tt_span){start, text.start});
    }
    tt_add_char(builder, '"');
}

void tt_add_xml_text(tt_builder *builder, tt_span text) {
    while (text.start < text.end) {
        uint32_t code = tt_take_character(&text);
        if ((code < ' ' && code != '\n') || code == 0xFFFE || code == 0xFFFF || code == TT_NOT_UTF8)
            code = REPLACEMENT_CHARACTER; /* XML has no way to write these */
        if (code > '~' || code == '<' || code == '>' || code == '&')
            tt_add_format(builder, "&#%" PRIu32 ";", code);
        else
            tt_add_char(builder, (char)code);
    }
}
