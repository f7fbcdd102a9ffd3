pleat_add_plugin(probe-dialect dialect.c fold_pass.c plugin.c)
target_compile_definitions(probe-dialect PRIVATE _GNU_SOURCE)
target_compile_options(probe-dialect PRIVATE -Wno-unused-parameter)
