add_library(turntable_generator OBJECT
  audit.c build.c main.c
  algebra/elimination.c algebra/proof.c algebra/recipe.c
  general/key_set.c general/proof.c general/recipe.c general/search.c
  pdb/advice.c pdb/cycles.c pdb/recipe.c pdb/slides.c
  tuned/census.c tuned/proof.c tuned/recipe.c tuned/search.c)

add_executable(turntable-gen)
target_link_libraries(turntable-gen PRIVATE
  turntable_generator turntable_common turntable_tool turntable_rules turntable_store
  turntable_tables turntable_writer turntable::sqlite ZLIB::ZLIB ${Iconv_LIBRARIES})
add_executable(turntable::turntable-gen ALIAS turntable-gen)
