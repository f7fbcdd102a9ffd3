# A hook takes a user pointer whether it needs one or not.
add_compile_options(-Wno-unused-parameter)

pleat_add_plugin(fixed-dialect fixed/dialect.c fixed/lower.c)

add_executable(calc calc/calc.c)
target_link_libraries(calc PRIVATE Pleat::pleat)
set_target_properties(calc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB grid_sources CONFIGURE_DEPENDS grid/*.c)
add_executable(grid ${grid_sources})
target_link_libraries(grid PRIVATE Pleat::pleat)
set_target_properties(grid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
