add_executable(jit-bench jit.c)
target_link_libraries(jit-bench PRIVATE Pleat::pleat)
set_target_properties(jit-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
