cmake_minimum_required(VERSION 3.20)
project(Pleat VERSION 1.0.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_library(TOMMATH_LIBRARY NAMES libtommath.a tommath REQUIRED)

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers -ffp-contract=off)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(pleat_objects OBJECT ${library_sources})
target_include_directories(pleat_objects PUBLIC include src)
target_compile_definitions(pleat_objects PUBLIC _GNU_SOURCE)
target_link_libraries(pleat_objects PUBLIC ${TOMMATH_LIBRARY} Threads::Threads m ${CMAKE_DL_LIBS})

file(GLOB tool_sources CONFIGURE_DEPENDS tools/pleat-opt/*.c)
if(tool_sources)
  add_executable(pleat-opt ${tool_sources})
  target_link_libraries(pleat-opt PRIVATE pleat_objects)
endif()

enable_testing()
add_subdirectory(tests/number)
