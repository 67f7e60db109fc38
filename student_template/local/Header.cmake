# Fails the build if a copy of the assignment's header differs from the course's by more than white space.
include("${CMAKE_CURRENT_LIST_DIR}/../assignment.cmake")
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../.." ABSOLUTE)

function(read_without_space path variable)
  set(text "")
  if(EXISTS "${path}")
    file(READ "${path}" text)
  endif()
  string(ASCII 239 187 191 byte_order_mark)
  string(REPLACE "${byte_order_mark}" "" text "${text}")
  string(REGEX REPLACE "[ \t\r\n]" "" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

read_without_space("${root}/.ridgeline/header.txt" original)
string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${root}")
file(GLOB_RECURSE copies RELATIVE "${root}" "${pattern}/src/${header}")
foreach(copy "include/${header}" ${copies})
  read_without_space("${root}/${copy}" text)
  if(NOT text STREQUAL original)
    message(FATAL_ERROR " ${copy} differs from the course's header.\n"
            " You are graded against the course's copy, so code that needs the change would not compile there.\n"
            " Put your own declarations in a new header in src/, and restore this one:\n"
            "   cmake -E copy .ridgeline/header.txt ${copy}")
  endif()
endforeach()
