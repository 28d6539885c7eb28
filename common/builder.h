/* Builds text within a bound. What does not fit is left off, and the builder remembers that.
 *
 *     tt_builder text = tt_builder_on_stack(64);
 *     tt_add(&text, "cat");
 *     tt_add_shell_word(&text, "my file");    text.text is: cat 'my file'
 */
#ifndef TT_COMMON_BUILDER_H
#define TT_COMMON_BUILDER_H

#include "common/error.h"

typedef struct {
    char *text; /* always ends in a zero byte */
    size_t size, capacity;
    bool can_grow;
    bool is_cut; /* something was left off; nothing is added after that */
} tt_builder;

tt_builder tt_builder_in(char *buffer, size_t capacity);

/* Its text lasts until the end of the enclosing block. */
#define tt_builder_on_stack(capacity) tt_builder_in((char[capacity]){""}, sizeof(char[capacity]))

/* A builder that grows as needed. Pass it to tt_builder_free(). */
tt_builder tt_builder_on_heap(void);
void tt_builder_free(tt_builder *builder);

/* Keeps the first `size` bytes. */
void tt_builder_rewind(tt_builder *builder, size_t size);

/* Fails as out of memory if something was left off. */
bool tt_builder_check(const tt_builder *builder, tt_error *error);

static inline tt_span tt_built(const tt_builder *builder) {
    return (tt_span){builder->text, builder->text + builder->size};
}

/* For a caller that writes up to `size` bytes itself, and then calls tt_builder_advance(). Returns
 * NULL if there is no such room. */
char *tt_builder_room(tt_builder *builder, size_t size);
void tt_builder_advance(tt_builder *builder, size_t size);

void tt_add(tt_builder *builder, const char *text);
void tt_add_span(tt_builder *builder, tt_span text);
void tt_add_number(tt_builder *builder, uint64_t number);
void tt_add_format(tt_builder *builder, const char *format, ...) TT_PRINTF(2, 3);

static inline void tt_add_char(tt_builder *builder, char character) {
    if (builder->is_cut || (builder->size + 1 >= builder->capacity && !tt_builder_room(builder, 1)))
        return;
    char *end = builder->text + builder->size++;
    end[0] = character;
    end[1] = '\0';
}

/* Adds what goes before item `index` of `count`, as in "a, b or c" when `last` is " or ". */
void tt_add_list_separator(tt_builder *builder, size_t index, size_t count, const char *last);

/* A whole list of that form. */
tt_sentence tt_list_of(const char *const *items, int count, const char *last);

/* Adds a word to a command line: after a space unless it is the first, and quoted if need be. */
void tt_add_shell_word(tt_builder *builder, const char *word);

/* Adds text, with U+FFFD in place of each byte that is not UTF-8. */
void tt_add_as_utf8(tt_builder *builder, tt_span text);

/* Adds text as a JSON string, with its quotes. A byte that is not UTF-8 becomes U+FFFD. */
void tt_add_json_string(tt_builder *builder, tt_span text);

/* Adds text as the content of an XML element, escaped so that it is all ASCII. */
void tt_add_xml_text(tt_builder *builder, tt_span text);

#endif
