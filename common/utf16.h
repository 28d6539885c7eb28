/* Turns UTF-16, as Notepad and PowerShell save it, into UTF-8. */
#ifndef TT_COMMON_UTF16_H
#define TT_COMMON_UTF16_H

#include "common/builder.h"

/* If `text` starts with a UTF-16 byte order mark, removes it and returns iconv's name for that
 * encoding. Otherwise returns NULL. */
const char *tt_take_utf16_mark(tt_span *text);

/* Adds `text` to `out` as UTF-8, which needs room for twice its size. An unfinished character at
 * the end stays in `text`. A surrogate without its pair becomes a byte that is not UTF-8, so that
 * whoever reads the text can say where it is. */
bool tt_decode_utf16(const char *encoding, tt_span *text, tt_builder *out, tt_error *error);

/* If a whole file's content, on the heap, has a UTF-16 byte order mark, replaces it with UTF-8. */
bool tt_decode_file(tt_builder *content, tt_error *error);

#endif
