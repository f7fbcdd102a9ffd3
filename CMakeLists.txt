cmake_minimum_required(VERSION 3.24)
project(Pleat VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "MLIR's folding, canonicalization and dialect conversion, in C")

option(PLEAT_TESTS "Build the tests and the examples" ${PROJECT_IS_TOP_LEVEL})
option(PLEAT_INSTALL "Add the rules that install and package Pleat" ${PROJECT_IS_TOP_LEVEL})
option(PLEAT_PIE "Let the system load pleat-opt at a random address, which slows its start" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

include(CheckCCompilerFlag)
include(CheckIPOSupported)
include(GNUInstallDirs)
check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE)

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
set(system_libraries Threads::Threads m ${CMAKE_DL_LIBS})
include(cmake/require.cmake)
include(cmake/tommath.cmake)
pleat_require(path XXHASH_INCLUDE_DIR libxxhash-dev NAMES xxhash.h)

# A fused multiply-add would change the last bit of folded floats.
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers -ffp-contract=off)

# The shared library then reaches its thread-local variable without a call of __tls_get_addr.
check_c_compiler_flag(-mtls-dialect=gnu2 HAS_TLS_DESCRIPTORS)
if(HAS_TLS_DESCRIPTORS)
  add_compile_options($<$<CONFIG:Release>:-mtls-dialect=gnu2>)
  add_link_options($<$<CONFIG:Release>:-mtls-dialect=gnu2>)
endif()

# The library with its internal names, for the tests and tools that need them.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
add_library(pleat_objects OBJECT ${library_sources})
target_include_directories(pleat_objects PUBLIC include src)
target_include_directories(pleat_objects SYSTEM PRIVATE ${TOMMATH_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
target_compile_definitions(pleat_objects PUBLIC _GNU_SOURCE
                                         PRIVATE PLEAT_RELEASE="${PROJECT_VERSION}")
target_compile_options(pleat_objects PRIVATE -fno-semantic-interposition)
target_link_libraries(pleat_objects PUBLIC ${tommath_archive} ${system_libraries})
# After a longjmp, an entry point reads nothing but its Entry, which is in memory.
target_compile_options(pleat_objects PRIVATE $<$<C_COMPILER_ID:GNU>:-Wno-clobbered>)

include(cmake/libraries.cmake)

file(GLOB tool_sources CONFIGURE_DEPENDS tools/pleat-opt/*.c)
add_executable(pleat-opt ${tool_sources})
add_executable(Pleat::pleat-opt ALIAS pleat-opt)
target_compile_definitions(pleat-opt PRIVATE _GNU_SOURCE)
target_link_libraries(pleat-opt PRIVATE pleat_static)
if(NOT PLEAT_PIE)
  # The loader then need not copy each page of the tables of ops to relocate its pointers.
  target_link_options(pleat-opt PRIVATE -no-pie)
endif()
set_target_properties(pleat-opt PROPERTIES ENABLE_EXPORTS ON)

# Builds NAME.so beside pleat-opt. A plug-in takes the pl_ functions from the program that loads it.
function(pleat_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set_property(GLOBAL APPEND PROPERTY PLEAT_PLUGINS ${name})
endfunction()

if(PROJECT_IS_TOP_LEVEL OR PLEAT_TESTS)
  add_subdirectory(tests/probe)
endif()

if(PLEAT_INSTALL)
  include(cmake/install.cmake)
endif()

if(PLEAT_TESTS)
  enable_testing()
  add_subdirectory(tools/reference)
  add_subdirectory(bench)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
