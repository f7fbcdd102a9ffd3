pleat_require(library CMOCKA_LIBRARY libcmocka-dev NAMES cmocka)
pleat_require(path CMOCKA_INCLUDE_DIR libcmocka-dev NAMES cmocka.h)
pleat_require(path GMP_INCLUDE_DIR libgmp-dev NAMES gmp.h)
pleat_require(library GMP_LIBRARY libgmp-dev NAMES gmp)
pleat_require(library MPFR_LIBRARY libmpfr-dev NAMES mpfr)
pleat_require(program PYTHON python3 NAMES python3)
pleat_require(program LIT llvm-22-tools NAMES lit HINTS /usr/lib/llvm-22/bin)

add_library(cmocka INTERFACE)
target_include_directories(cmocka SYSTEM INTERFACE ${CMOCKA_INCLUDE_DIR})
target_link_libraries(cmocka INTERFACE ${CMOCKA_LIBRARY})

# The folder in which the tests in Python and lit find the programs: see ports/CMakeLists.txt.
set(tested_build ${PROJECT_BINARY_DIR})
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(tested_build ${PROJECT_BINARY_DIR}/emulated)
  add_compile_definitions(IS_EMULATED)
endif()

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
  set(libraries cmocka ${ARGN})
  if(helpers)
    add_library(${folder}_helpers OBJECT ${helpers})
    target_compile_definitions(${folder}_helpers PRIVATE _GNU_SOURCE)
    target_link_libraries(${folder}_helpers PRIVATE ${libraries})
    list(PREPEND libraries ${folder}_helpers)
  endif()
  foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
    target_link_libraries(${name} PRIVATE ${libraries})
    add_test(NAME ${folder}/${name} COMMAND ${name})
  endforeach()
endfunction()

add_library(pleat_numbers INTERFACE)
target_include_directories(pleat_numbers INTERFACE ../include ../src)
target_include_directories(pleat_numbers SYSTEM INTERFACE ${GMP_INCLUDE_DIR})
target_link_libraries(pleat_numbers INTERFACE
                      "$<FILTER:$<TARGET_OBJECTS:pleat_objects>,INCLUDE,/src/(support|number)/>"
                      ${tommath_archive} ${system_libraries})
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
             COMMAND ${LIT} -sv -Dbuild=${tested_build} ${CMAKE_CURRENT_SOURCE_DIR}/${entry})
  endif()
endforeach()

# Runs a Python script with the build folder as its first argument.
function(add_script_test name script)
  add_test(NAME ${name}
           COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${tested_build} ${ARGN})
endfunction()

add_subdirectory(fuzz)
add_subdirectory(ports)

file(GLOB evaluator_sources CONFIGURE_DEPENDS evaluator/*.c)
add_library(evaluator STATIC ${evaluator_sources})
target_include_directories(evaluator PUBLIC .)
target_compile_definitions(evaluator PUBLIC _GNU_SOURCE)
target_link_libraries(evaluator PUBLIC pleat m)

file(GLOB variation_sources CONFIGURE_DEPENDS variation/*.c)
add_executable(variation-check ${variation_sources})
target_link_libraries(variation-check PRIVATE evaluator)
# LLVM's JIT loads it, so it is for this machine, and has no sanitizer's runtime.
if(CMAKE_CROSSCOMPILING)
  set(runtime ${tested_build}/tests/libvariation-runtime.so)
  set(runtime_source ${CMAKE_CURRENT_SOURCE_DIR}/variation/runtime/runtime.c)
  add_custom_command(OUTPUT ${runtime} DEPENDS ${runtime_source}
                     COMMAND clang-22 -shared -fPIC ${runtime_source} -o ${runtime})
  add_custom_target(variation-runtime ALL DEPENDS ${runtime})
else()
  add_library(variation-runtime MODULE variation/runtime/runtime.c)
  target_compile_options(variation-runtime PRIVATE -fno-sanitize=all)
  target_link_options(variation-runtime PRIVATE -fno-sanitize=all)
endif()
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
endif()
# These tie it to this machine's compilers and Python, too.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize" AND NOT CMAKE_CROSSCOMPILING)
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

# What `make quick-arm` and `make quick-musl` build and run.
if(PLEAT_NATIVE_TOOL)
  add_script_test(same-output ports/same_output.py ${PLEAT_NATIVE_TOOL})
  set(quick_programs number/kernel_test number/text_test api/stack_test api/fold_test api/pass_test)
  set_tests_properties(${quick_programs} same-output ir/tool ir/fixed limits/files limits/writes
                       PROPERTIES LABELS quick)
  list(TRANSFORM quick_programs REPLACE ".*/" "")
  get_property(plugin_names GLOBAL PROPERTY PLEAT_PLUGINS)
  add_custom_target(quick-tests)
  add_dependencies(quick-tests pleat-opt ${plugin_names} ${quick_programs})
endif()
