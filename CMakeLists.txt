cmake_minimum_required(VERSION 3.22)
project(turntable
  VERSION 1.1.0
  DESCRIPTION "Optimal answers to small puzzles from SQLite tables"
  LANGUAGES C)

option(TURNTABLE_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TURNTABLE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(TURNTABLE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

set(oldest_sqlite 3.34)
find_package(SQLite3 ${oldest_sqlite} REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED) # part of the C library, except on macOS
include(GNUInstallDirs)
include(cmake/embed.cmake)
include(cmake/turntable-sqlite.cmake)

# These settings hold in this folder and below, so a parent project sees none of them.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include_directories(${PROJECT_SOURCE_DIR})
include_directories(SYSTEM ${SQLite3_INCLUDE_DIRS} ${ZLIB_INCLUDE_DIRS})
add_compile_definitions(
  _FILE_OFFSET_BITS=64
  TT_VERSION="${PROJECT_VERSION}"
  TT_VERSION_MAJOR=${PROJECT_VERSION_MAJOR}
  TT_VERSION_MINOR=${PROJECT_VERSION_MINOR}
  TT_VERSION_PATCH=${PROJECT_VERSION_PATCH})
# macOS and the BSDs declare everything unasked, and take _XOPEN_SOURCE as an order to hide things.
if(NOT APPLE AND NOT CMAKE_SYSTEM_NAME MATCHES "BSD|DragonFly")
  add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE)
endif()
add_compile_options(
  -Wall -Wextra -Wpedantic -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef
  -Wformat-security -Wno-missing-field-initializers $<$<BOOL:${TURNTABLE_WERROR}>:-Werror>)

add_subdirectory(common)
add_subdirectory(db)
add_subdirectory(gen)
add_subdirectory(query)

# Compiles every source of the product and links nothing, so it needs only a system's headers.
add_custom_target(turntable_objects)
add_dependencies(turntable_objects
  turntable_common turntable_tool turntable_rules turntable_tables turntable_store turntable_hosted_store
  turntable_writer turntable_generator turntable_solver turntable_api turntable_commands
  turntable_sql)

if(TURNTABLE_INSTALL)
  include(cmake/install.cmake)
endif()
if(TURNTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
