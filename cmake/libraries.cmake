# libpleat, shared and static. Both are made from one object in which only the pl_ names are global,
# so that neither Pleat's internal names nor libtommath's can clash with a user's. pleat-opt
# links that object too, so the link-time optimization runs once.

add_executable(pleat_joined $<TARGET_OBJECTS:pleat_objects>)
target_link_libraries(pleat_joined PRIVATE ${tommath_archive})
target_link_options(pleat_joined PRIVATE -r -nostdlib)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # Optimizing as for a shared library tells GCC that nothing else will call the hidden functions.
  target_link_options(pleat_joined PRIVATE -fPIC -flinker-output=dyn)
else()
  # A sanitizer's runtime belongs in the program, and clang would put it here.
  target_link_options(pleat_joined PRIVATE -fno-sanitize=all)
endif()
set_target_properties(pleat_joined PROPERTIES RUNTIME_OUTPUT_DIRECTORY objects SUFFIX .o)

set(sealed_object ${PROJECT_BINARY_DIR}/objects/pleat.o)
add_custom_command(
  OUTPUT ${sealed_object}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=pl_* --keep-global-symbol=!*.*
          $<TARGET_FILE:pleat_joined>
          ${sealed_object}
  DEPENDS pleat_joined
  VERBATIM)
add_custom_target(pleat_sealed DEPENDS ${sealed_object})

function(add_pleat_library name kind)
  add_library(${name} ${kind} ${sealed_object})
  add_library(Pleat::${name} ALIAS ${name})
  add_dependencies(${name} pleat_sealed)
  target_include_directories(${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                               $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_compile_features(${name} INTERFACE c_std_11)
  target_link_libraries(${name} PRIVATE ${system_libraries})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME pleat LINKER_LANGUAGE C)
endfunction()

add_pleat_library(pleat SHARED)
add_pleat_library(pleat_static STATIC)
set_target_properties(pleat PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
