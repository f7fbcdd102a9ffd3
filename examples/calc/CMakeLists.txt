# A project of its own. It takes Pleat from the system, or else builds it from PLEAT_URL.
cmake_minimum_required(VERSION 3.24)
project(Calc LANGUAGES C)

include(FetchContent)
FetchContent_Declare(Pleat GIT_REPOSITORY "${PLEAT_URL}" GIT_TAG main FIND_PACKAGE_ARGS 1.0)
FetchContent_MakeAvailable(Pleat)

add_executable(calc calc.c)
target_link_libraries(calc PRIVATE Pleat::pleat)
