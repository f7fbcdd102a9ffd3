# Gives Pleat::pleat, Pleat::pleat_static and Pleat::pleat-opt.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/PleatTargets.cmake)
