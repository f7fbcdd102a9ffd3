foreach(name jit evaluation)
  add_executable(${name}-bench ${name}.c)
  target_link_libraries(${name}-bench PRIVATE Pleat::pleat)
endforeach()
add_executable(bare-loop-bench bare_loop.c)
set_target_properties(jit-bench evaluation-bench bare-loop-bench
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
