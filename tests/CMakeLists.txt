find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_package(Python3 REQUIRED)
find_program(LIT lit HINTS /usr/lib/llvm-22/bin REQUIRED)

# A hook takes a user pointer whether it needs one or not.
add_compile_options(-Wno-unused-parameter)

file(GLOB plugins CONFIGURE_DEPENDS plugins/*.c)
foreach(source ${plugins})
  get_filename_component(name ${source} NAME_WE)
  pleat_add_plugin(${name}-plugin ${source})
endforeach()

# Makes a cmocka program of each NAME_test.c in the folder, with its other sources and these libraries.
function(add_unit_tests folder)
  file(GLOB tests CONFIGURE_DEPENDS ${folder}/*_test.c)
  file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source} ${helpers})
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    target_link_libraries(${name} PRIVATE ${CMOCKA_LIBRARY} ${ARGN})
    add_test(NAME ${folder}/${name} COMMAND ${name})
  endforeach()
endfunction()

find_library(GMP_LIBRARY gmp REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)
add_library(pleat_numbers INTERFACE)
target_include_directories(pleat_numbers INTERFACE ../include ../src)
target_sources(pleat_numbers INTERFACE ${arena_source})
target_link_libraries(pleat_numbers INTERFACE
                      "$<FILTER:$<TARGET_OBJECTS:pleat_objects>,INCLUDE,/src/(support|number)/>"
                      ${TOMMATH_LIBRARY} ${system_libraries})
add_dependencies(pleat_numbers pleat_objects)
add_unit_tests(number pleat_numbers ${MPFR_LIBRARY} ${GMP_LIBRARY})
add_unit_tests(api pleat Threads::Threads m)
add_library(pleat_tool_parts STATIC ../tools/pleat-opt/common.c ../tools/pleat-opt/processors.c)
target_compile_definitions(pleat_tool_parts PRIVATE _GNU_SOURCE)
target_include_directories(pleat_tool_parts PUBLIC ../include ../tools/pleat-opt)
add_unit_tests(tool pleat_tool_parts)

# One test for each folder of IR tests.
file(GLOB ir_entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ir/*)
foreach(entry ${ir_entries})
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${entry} AND NOT entry MATCHES "/(inputs|__pycache__)$")
    add_test(NAME ${entry}
             COMMAND ${LIT} -sv -Dbuild=${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${entry})
  endif()
endforeach()

# Runs a Python script with the build folder as its argument.
function(add_script_test name script)
  add_test(NAME ${name}
           COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR})
endfunction()

add_subdirectory(fuzz)

file(GLOB evaluator_sources CONFIGURE_DEPENDS evaluator/*.c)
add_library(evaluator STATIC ${evaluator_sources})
target_include_directories(evaluator PUBLIC .)
target_compile_definitions(evaluator PUBLIC _GNU_SOURCE)
target_link_libraries(evaluator PUBLIC pleat m)

file(GLOB variation_sources CONFIGURE_DEPENDS variation/*.c)
add_executable(variation-check ${variation_sources})
target_link_libraries(variation-check PRIVATE evaluator)
# LLVM's JIT loads it, and has no sanitizer's runtime.
add_library(variation-runtime MODULE variation/runtime/runtime.c)
target_compile_options(variation-runtime PRIVATE -fno-sanitize=all)
target_link_options(variation-runtime PRIVATE -fno-sanitize=all)
add_script_test(variation variation/check.py)
set_tests_properties(variation PROPERTIES COST 200)

file(GLOB refinement_sources CONFIGURE_DEPENDS refinement/*.c)
file(GLOB refinement_cases CONFIGURE_DEPENDS refinement/*.cases)
add_executable(refinement-check ${refinement_sources})
target_link_libraries(refinement-check PRIVATE evaluator)
add_test(NAME refinement COMMAND refinement-check ${refinement_cases})

add_script_test(random-programs random/compare.py)
add_script_test(random-buffers random/buffers.py)
add_script_test(random-grids random/grids.py)
add_script_test(threads random/threads.py)
add_script_test(limits/stated limits/stated.py)
add_script_test(limits/chains limits/chains.py)
add_script_test(limits/long-blocks limits/long_blocks.py)
add_script_test(limits/writes limits/writes.py)
add_script_test(limits/large-shapes limits/large_shapes.py)
add_script_test(limits/files limits/files.py)
add_script_test(limits/bytecode limits/bytecode.py)
add_script_test(limits/weights limits/weights.py)

add_script_test(project/bytecode project/bytecode.py)
add_script_test(project/calc project/calc.py)
add_script_test(project/grid project/grid.py)
add_script_test(project/imported project/imported.py)
# These tie the build to programs that have no sanitizer's runtime, or need its frames and address
# space to be of the usual size.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_script_test(limits/stacks limits/stacks.py)
  foreach(name layers interface manual python_hook install release_1)
    add_script_test(project/${name} project/${name}.py)
  endforeach()
  set_tests_properties(project/install PROPERTIES COST 100)
endif()

add_executable(list-ops coverage/list_ops.c)
target_link_libraries(list-ops PRIVATE pleat)
add_script_test(coverage/ops coverage/ops.py)
add_script_test(coverage/rules coverage/rules.py)
add_script_test(coverage/slots coverage/slots.py)
