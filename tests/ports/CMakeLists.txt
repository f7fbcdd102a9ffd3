# What the tests need in a build for another machine or C library.

# Debian's libraries ask for glibc's loader by this name, and get the functions that musl lacks.
add_library(glibc_stand_ins SHARED EXCLUDE_FROM_ALL glibc_stand_ins.c)
set_target_properties(glibc_stand_ins PROPERTIES PREFIX "" OUTPUT_NAME ld-linux-x86-64 SUFFIX .so.2)
target_compile_definitions(glibc_stand_ins PRIVATE _GNU_SOURCE)
if(HAS_LIBRARIES_FOR_GLIBC)
  target_link_libraries(cmocka INTERFACE glibc_stand_ins)
  # The linker would check them against glibc, for which musl's loader substitutes itself.
  target_link_options(cmocka INTERFACE LINKER:--allow-shlib-undefined)
endif()

# The tests in Python and lit get a folder that looks like a build, in which a script stands for each
# program and runs it in the emulator.
if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  foreach(program pleat-opt calc grid write-reference tests/list-ops tests/variation-check)
    file(GENERATE OUTPUT ${tested_build}/${program}
         CONTENT "#!/bin/sh\nexec ${emulator} '${PROJECT_BINARY_DIR}/${program}' \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
  get_property(plugin_names GLOBAL PROPERTY PLEAT_PLUGINS)
  file(MAKE_DIRECTORY ${tested_build})
  foreach(name ${plugin_names})
    file(CREATE_LINK ../${name}.so ${tested_build}/${name}.so SYMBOLIC)
  endforeach()
endif()

# pleat-opt without the calls that only Linux has. It would repeat a link-time optimization.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CROSSCOMPILING)
  set(posix_build ${PROJECT_BINARY_DIR}/posix)
  add_executable(pleat-opt-posix ${tool_sources} ${PROJECT_SOURCE_DIR}/src/support/system.c
                 "$<FILTER:$<TARGET_OBJECTS:pleat_objects>,EXCLUDE,/support/system\\.c>")
  target_include_directories(pleat-opt-posix PRIVATE ../../include ../../src)
  target_compile_definitions(pleat-opt-posix PRIVATE _GNU_SOURCE)
  target_compile_options(pleat-opt-posix PRIVATE -U__linux__)
  target_link_libraries(pleat-opt-posix PRIVATE ${tommath_archive} ${system_libraries})
  set_target_properties(pleat-opt-posix PROPERTIES OUTPUT_NAME pleat-opt EXPORT_COMPILE_COMMANDS OFF
                                                   RUNTIME_OUTPUT_DIRECTORY ${posix_build})
  add_test(NAME posix/files COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tests/limits/files.py ${posix_build})
endif()
