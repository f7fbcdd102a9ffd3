# The toolchain of `make test-musl`: Debian's musl-gcc, whose programs run on this machine.
set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_HOST_SYSTEM_PROCESSOR})
set(CMAKE_C_COMPILER musl-gcc)
include(${CMAKE_CURRENT_LIST_DIR}/sysroot.cmake)
set(HAS_LIBRARIES_FOR_GLIBC ON)
