# Each NAME_test.c checks a part of src/number against GMP and MPFR.
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)

file(GLOB number_tests CONFIGURE_DEPENDS *_test.c)
foreach(source ${number_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source} samples.c)
  target_link_libraries(${name} PRIVATE pleat_objects ${CMOCKA_LIBRARY} ${MPFR_LIBRARY} ${GMP_LIBRARY})
  add_test(NAME ${name} COMMAND ${name})
endforeach()
