add_library(turntable_generator OBJECT
  audit.c build.c tuned/recipe.c tuned/proof.c tuned/search.c general/recipe.c
  general/proof.c general/key_moves.c general/key_set.c main.c tuned/census.c general/search.c task.c verify.c)

add_executable(turntable-gen)
target_link_libraries(turntable-gen PRIVATE
  turntable_generator turntable_common turntable_tool turntable_rules turntable_store
  turntable_tables turntable_writer turntable::sqlite ZLIB::ZLIB ${Iconv_LIBRARIES})
add_executable(turntable::turntable-gen ALIAS turntable-gen)
