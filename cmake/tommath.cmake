# Sets TOMMATH_LIBRARY to a copy of libtommath that takes its memory from src/number/tommath.c, and
# so from the context's allocator. The library itself offers that choice only when it is compiled.
find_library(TOMMATH_ARCHIVE libtommath.a REQUIRED)
set(TOMMATH_LIBRARY ${PROJECT_BINARY_DIR}/libtommath.a)
set(renamings malloc calloc realloc free)
list(TRANSFORM renamings REPLACE ".+" "--redefine-sym=\\0=tommath_\\0")
execute_process(COMMAND ${CMAKE_OBJCOPY} ${renamings} ${TOMMATH_ARCHIVE} ${TOMMATH_LIBRARY}
                COMMAND_ERROR_IS_FATAL ANY)
