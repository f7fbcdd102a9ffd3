add_executable(write-reference main.c)
target_link_libraries(write-reference PRIVATE Pleat::pleat)
set_target_properties(write-reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
