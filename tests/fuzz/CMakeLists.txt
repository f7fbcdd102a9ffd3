# Only a build with -fsanitize=fuzzer-no-link, as `make fuzz` sets up, links libFuzzer. Any other
# still compiles the sources, so that they keep up with the API.
function(add_fuzzer name)
  set(sources ${name}_fuzzer.c harness.c ${ARGN})
  if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    add_executable(${name}_fuzzer ${sources})
    target_link_libraries(${name}_fuzzer PRIVATE pleat_objects)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name}_fuzzer OBJECT ${sources})
  endif()
  target_include_directories(${name}_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_compile_definitions(${name}_fuzzer PRIVATE _GNU_SOURCE)
endfunction()

if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  set_source_files_properties(harness.c mutate.c rewire.c
                              PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()

# These take MLIR text, and have a mutator that knows it.
foreach(name parse canonicalize passes)
  add_fuzzer(${name} mutate.c rewire.c)
endforeach()
add_fuzzer(bytecode)
add_fuzzer(calls calls_change.c calls_choose.c calls_compose.c)
