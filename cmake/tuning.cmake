# Options that make an optimized build faster, each used if the compiler has it. Together they take
# about a tenth off the times of `make bench`.
include(CheckCCompilerFlag)

function(tune_with option)
  string(MAKE_C_IDENTIFIER "HAS${option}" is_known)
  set(CMAKE_REQUIRED_QUIET ON)
  check_c_compiler_flag(${option} ${is_known})
  if(${is_known})
    add_compile_options($<$<CONFIG:Release>:${option}>)
    add_link_options($<$<CONFIG:Release>:${option}>)
  endif()
endfunction()

tune_with(-fno-plt)
# The shared library then reaches its thread-local variable without a call of __tls_get_addr.
tune_with(-mtls-dialect=gnu2)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # The code is many short functions, which -O2 would mostly leave as calls.
  tune_with(--param=max-inline-insns-auto=60)
  tune_with(--param=max-inline-insns-single=200)
  tune_with(--param=early-inlining-insns=14)
  tune_with(--param=inline-unit-growth=100)
  # Most loops over operands run once or twice, which is quicker than a call of memset.
  tune_with(-fno-tree-loop-distribute-patterns)
  # Intel's Skylake family does not cache the decoding of a jump that crosses such a boundary.
  tune_with(-Wa,-mbranches-within-32B-boundaries)
endif()
