add_library(turntable_generator OBJECT
  audit.c build.c clocks_rotation.c clocks_rotation_proof.c clocks_rotation_search.c general.c
  general_proof.c key_moves.c key_set.c main.c rotation_census.c search.c task.c verify.c)

add_executable(turntable-gen)
target_link_libraries(turntable-gen PRIVATE
  turntable_generator turntable_common turntable_tool turntable_rules turntable_store
  turntable_tables turntable_writer turntable::sqlite ZLIB::ZLIB ${Iconv_LIBRARIES})
add_executable(turntable::turntable-gen ALIAS turntable-gen)
