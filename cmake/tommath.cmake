# Finds libtommath. A static one is preferred, and becomes part of libpleat as `tommath_archive`. A
# shared one joins `system_libraries`.
pleat_require(path TOMMATH_INCLUDE_DIR libtommath-dev NAMES tommath.h)
pleat_require(library TOMMATH_LIBRARY libtommath-dev NAMES libtommath.a tommath)

if(TOMMATH_LIBRARY MATCHES "\\.a$")
  # This copy takes its memory from src/number/tommath.c, and so from the context's allocator. The
  # library itself offers that choice only when it is compiled.
  set(tommath_archive ${PROJECT_BINARY_DIR}/libtommath.a)
  set(renamings malloc calloc realloc free)
  list(TRANSFORM renamings REPLACE ".+" "--redefine-sym=\\0=tommath_\\0")
  execute_process(COMMAND ${CMAKE_OBJCOPY} ${renamings} ${TOMMATH_LIBRARY} ${tommath_archive}.new
                  COMMAND_ERROR_IS_FATAL ANY)
  # A newer file would make each run of CMake repeat the link-time optimization.
  file(COPY_FILE ${tommath_archive}.new ${tommath_archive} ONLY_IF_DIFFERENT)
else()
  list(APPEND system_libraries ${TOMMATH_LIBRARY})
  set(tommath_link_flag -ltommath)
endif()
