/* Reads states as people have them, by the rules in docs/input.md, and refuses what it could
 * misread. Every command, the library and the extension read through it.
 *
 *     tt_reader reader;
 *     tt_reader_start(&reader, &options, tt_source_of_text(NULL, tt_span_of("330 222 212")));
 *     for (bool found; (ok = tt_reader_next(&reader, &found, &error)) && found;)
 *         use(&reader.state);
 *     tt_reader_close(&reader);
 */
#ifndef TT_INPUT_READER_H
#define TT_INPUT_READER_H

#include "query/input/reading.h"

void tt_reader_start(tt_reader *reader, const tt_reader_options *options, tt_source source);
void tt_reader_close(tt_reader *reader);

/* Reads reader->state, or clears *found at the end. After either that or a failure, stop. */
bool tt_reader_next(tt_reader *reader, bool *found, tt_error *error);

#endif
