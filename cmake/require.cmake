# Calls find_KIND(VARIABLE NAMES ...), and names the package to install if that finds nothing.
function(pleat_require kind variable package)
  cmake_language(CALL find_${kind} ${variable} ${ARGN})
  if(NOT ${variable})
    list(GET ARGN 1 name)
    message(FATAL_ERROR "Cannot find ${name}. Install the Debian package ${package}, or your "
                        "system's equivalent, or set ${variable}.")
  endif()
endfunction()
