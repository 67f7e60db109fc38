# Finds the tools that build students' code, and writes them with their flags to toolchain.yaml.

find_program(RIDGELINE_GCC g++ REQUIRED)
find_program(RIDGELINE_LINKER NAMES ld.bfd ld REQUIRED)
find_program(RIDGELINE_READELF readelf REQUIRED)
find_program(RIDGELINE_ADDR2LINE addr2line REQUIRED)
find_program(RIDGELINE_DEMANGLER c++filt REQUIRED)

# The newest clang loads least of a precompiled header. -DRIDGELINE_CLANG=OFF builds without the fast path.
foreach(version RANGE 14 22)
  list(PREPEND clang_names clang++-${version})
endforeach()
find_program(RIDGELINE_CLANG NAMES ${clang_names} clang++)

get_target_property(eigen_folder Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
set(student_flags -std=gnu++20 -fPIC -w -ffp-contract=off -isystem ${eigen_folder})
set(RIDGELINE_CLANG_FLAGS ${student_flags} -O0 -ftrivial-auto-var-init=pattern -fno-semantic-interposition)
set(clang_flags ${RIDGELINE_CLANG_FLAGS} -ferror-limit=1 -fno-crash-diagnostics -fno-spell-checking)
# At -O0 and with no warm library, Eigen would run fifty times slower than on the fast path.
set(gcc_flags ${student_flags} -O1 -g1 -gdwarf-4 -fsanitize=return -fsanitize-undefined-trap-on-error
              -fmax-errors=1 -ftemplate-backtrace-limit=0 -fno-diagnostics-show-caret)
execute_process(COMMAND ${RIDGELINE_GCC} -dumpversion OUTPUT_VARIABLE gcc_version OUTPUT_STRIP_TRAILING_WHITESPACE)
if(gcc_version VERSION_GREATER_EQUAL 12)
  list(APPEND gcc_flags -ftrivial-auto-var-init=pattern)
endif()

function(ask_gcc variable)
  foreach(question IN LISTS ARGN)
    execute_process(COMMAND ${RIDGELINE_GCC} ${question} OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(IS_ABSOLUTE "${path}")
      file(REAL_PATH "${path}" path)
      list(APPEND paths "${path}")
    endif()
  endforeach()
  set(${variable} ${paths} PARENT_SCOPE)
endfunction()

ask_gcc(link_before -print-file-name=crtbeginS.o)
ask_gcc(link_after -print-file-name=libgcc.a -print-file-name=libc_nonshared.a -print-file-name=libm.so.6
        -print-file-name=libc.so.6 -print-file-name=crtendS.o)

# What confined processes may read. Never all of /usr or /usr/lib: an installed course lives there.
ask_gcc(runtime_libraries -print-file-name=libc.so.6 -print-file-name=libstdc++.so.6 -print-file-name=libgcc_s.so.1)
ask_gcc(gcc_parts -print-prog-name=cc1plus -print-file-name=crtbeginS.o)
set(runtime_paths /etc/ld.so.cache)
foreach(library IN LISTS runtime_libraries)
  cmake_path(GET library PARENT_PATH folder)
  list(APPEND runtime_paths ${folder})
endforeach()
list(REMOVE_DUPLICATES runtime_paths)
set(tool_paths ${runtime_paths} /usr/include /usr/lib/gcc /usr/bin/as ${eigen_folder} ${RIDGELINE_GCC}
               ${RIDGELINE_LINKER} ${RIDGELINE_READELF} ${RIDGELINE_ADDR2LINE} ${RIDGELINE_DEMANGLER})
foreach(part IN LISTS gcc_parts)
  cmake_path(GET part PARENT_PATH folder)
  list(APPEND tool_paths ${folder})
endforeach()
set(clang "")
if(RIDGELINE_CLANG)
  set(clang ${RIDGELINE_CLANG})
  file(REAL_PATH ${RIDGELINE_CLANG} clang_program)
  execute_process(COMMAND stat -c %s:%Y ${clang_program} OUTPUT_VARIABLE clang_stamp OUTPUT_STRIP_TRAILING_WHITESPACE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${clang_program})
  file(CONFIGURE OUTPUT clang-stamp CONTENT "${clang_program} ${clang_stamp}")
  execute_process(COMMAND ${RIDGELINE_CLANG} -print-resource-dir OUTPUT_VARIABLE clang_resources
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(GLOB clang_libraries ${clang_resources}/../../lib*.so*)
  list(FILTER clang_libraries INCLUDE REGEX "lib(clang-cpp|LLVM)[^/]*$")
  list(APPEND tool_paths ${clang_program} ${clang_resources} ${clang_resources}/include ${clang_libraries})
endif()
list(REMOVE_DUPLICATES tool_paths)

foreach(name gcc_flags clang_flags link_before link_after tool_paths runtime_paths)
  list(JOIN ${name} "', '" ${name}_items)
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/toolchain.yaml.in ${RIDGELINE_TOOLS}/toolchain.yaml @ONLY)

# The headers that the prelude, generated bindings and assignments' cases include.
file(GLOB toolkit_headers RELATIVE ${PROJECT_SOURCE_DIR}/grader CONFIGURE_DEPENDS grader/cases/*.hpp)
list(APPEND toolkit_headers runner/convert.hpp runner/marked_nan.inc runner/prelude.hpp runner/standard_headers.hpp
     values/value.hpp)
foreach(header IN LISTS toolkit_headers)
  configure_file(grader/${header} ${RIDGELINE_TOOLS}/include/${header} COPYONLY)
endforeach()
