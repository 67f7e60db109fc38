# Read by cpack. dpkg-shlibdeps finds the libraries, but not the programs and headers used at run time.

function(package_of file variable)
  execute_process(COMMAND dpkg-query --search ${file} OUTPUT_VARIABLE answer RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${file} is in no Debian package, so no package can depend on it. Use cmake --install.")
  endif()
  string(REGEX MATCH "^[^:,]+" package "${answer}")
  set(${variable} ${package} PARENT_SCOPE)
endfunction()

foreach(file IN LISTS CPACK_RIDGELINE_TOOLS)
  package_of(${file} package)
  list(APPEND packages ${package})
endforeach()
# Only the very clang that wrote the warm header can read it.
if(CPACK_RIDGELINE_CLANG)
  package_of(${CPACK_RIDGELINE_CLANG} clang)
  execute_process(COMMAND dpkg-query --show --showformat=\${Version} ${clang} OUTPUT_VARIABLE version)
  list(APPEND packages "${clang} (= ${version})")
endif()
list(REMOVE_DUPLICATES packages)
list(JOIN packages ", " CPACK_DEBIAN_RIDGELINE_PACKAGE_DEPENDS)
