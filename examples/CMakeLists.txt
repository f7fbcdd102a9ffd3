# A hook takes a user pointer whether it needs one or not.
add_compile_options(-Wno-unused-parameter)

file(GLOB fixed_sources CONFIGURE_DEPENDS fixed/*.c)
pleat_add_plugin(fixed-dialect ${fixed_sources})
