add_executable(turntable-gen audit.c bfs.c build.c census.c main.c proof.c verify.c)
target_link_libraries(turntable-gen PRIVATE
  turntable_rules turntable_store turntable_tool turntable_writer SQLite::SQLite3 ZLIB::ZLIB)
add_executable(turntable::turntable-gen ALIAS turntable-gen)
