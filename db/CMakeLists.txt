add_library(turntable_rules OBJECT
  base/error.c base/text.c
  rules/clocks.c rules/format.c rules/pattern.c rules/rotation.c rules/rules.c
  store/entry.c store/index.c store/location.c)

# What calls SQLite is built twice: directly, and for the extension through its host.
set(store_sources store/sqlite.c store/store.c)
add_library(turntable_store OBJECT ${store_sources})
add_library(turntable_hosted_store OBJECT ${store_sources})
target_compile_definitions(turntable_hosted_store PUBLIC TT_EXTENSION)
# One command to a file: clang-tidy 14 misreads va_list on a second.
set_target_properties(turntable_hosted_store PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_library(turntable_tool OBJECT tool/arguments.c tool/help.c tool/interrupt.c tool/tool.c)

# schema.sql, as the bytes of a C array.
set(schema ${PROJECT_SOURCE_DIR}/schema.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema})
file(READ ${schema} schema_text)
string(REPLACE "\r" "" schema_text "${schema_text}")
string(HEX "${schema_text}" schema_hex)
string(REGEX REPLACE "(..)" "0x\\1," schema_bytes "${schema_hex}")
file(CONFIGURE OUTPUT schema.c CONTENT
  "#include \"db/store/rows.h\"\nconst char tt_schema[] = {@schema_bytes@ 0};\n")

add_library(turntable_writer OBJECT
  store/draft.c store/rows.c store/write.c ${CMAKE_CURRENT_BINARY_DIR}/schema.c)
