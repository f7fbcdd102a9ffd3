# The extension pleat._core, and what else the wheel holds. pyproject.toml runs this.
cmake_minimum_required(VERSION 3.24)
project(PleatPython LANGUAGES C)

set(PLEAT_BUILD "" CACHE PATH "A folder with libpleat.so and pleat-opt, to use instead of building them")
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)

find_package(Python 3.10 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Cannot find Python.h. Install the Debian package python3-dev, or your "
                      "system's equivalent.")
endif()

file(GLOB core_sources core/*.c)
file(GLOB_RECURSE generator_inputs CONFIGURE_DEPENDS
     ${root}/include/*.h generator/*.py pleat/*.py core/*.pyi)
add_custom_command(
  OUTPUT api.c _core.pyi
  COMMAND Python::Interpreter -B ${PROJECT_SOURCE_DIR}/generator/generate.py ${root}/include/pleat .
  DEPENDS ${generator_inputs}
  VERBATIM)

Python_add_library(_core MODULE ${core_sources} api.c)
set_target_properties(_core PROPERTIES SUFFIX .abi3.so C_STANDARD 11 C_VISIBILITY_PRESET hidden
                                       EXPORT_COMPILE_COMMANDS ON)
target_compile_definitions(_core PRIVATE Py_LIMITED_API=0x030A0000 PY_SSIZE_T_CLEAN)
target_include_directories(_core PRIVATE core ${root}/include)
target_compile_options(_core PRIVATE -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                                     -Wvla -Wno-missing-field-initializers)

if(PLEAT_BUILD)
  target_link_libraries(_core PRIVATE ${PLEAT_BUILD}/libpleat.so)
  set_target_properties(_core PROPERTIES INSTALL_RPATH ${PLEAT_BUILD})
  install(PROGRAMS ${PLEAT_BUILD}/pleat-opt DESTINATION ${SKBUILD_SCRIPTS_DIR})
else()
  add_subdirectory(${root} library EXCLUDE_FROM_ALL)
  target_link_libraries(_core PRIVATE Pleat::pleat_static)
  # Another libpleat in the process must not take over these calls.
  target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)
  add_dependencies(_core pleat-opt)
  install(TARGETS pleat-opt DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()

install(TARGETS _core DESTINATION pleat)
install(FILES ${PROJECT_BINARY_DIR}/_core.pyi DESTINATION pleat)
