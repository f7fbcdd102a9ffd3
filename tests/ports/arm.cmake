# The toolchain of `make test-arm`: Debian's cross compiler for 64-bit Arm, and qemu.
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
include(${CMAKE_CURRENT_LIST_DIR}/sysroot.cmake)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu)
# Every other build tests the static libtommath.
set(TOMMATH_LIBRARY ${CMAKE_FIND_ROOT_PATH}/usr/lib/aarch64-linux-gnu/libtommath.so)
