# Builds your code and checks it:
#
#   cmake -P check.cmake
#
# Unlike a plain build, it goes on when a file does not compile, so that the others still earn their points.
# It leaves summary.md, annotations.txt and junit.xml in build/reports/.
cmake_minimum_required(VERSION 3.21...3.31)

set(build "${CMAKE_CURRENT_LIST_DIR}/build")
file(REMOVE_RECURSE "${build}/reports" "${build}/errors")

if(NOT EXISTS "${build}/student_targets.cmake")
  message("The first build takes a minute or two. Later ones take seconds.")
  # Ninja rebuilds sooner than make. But on Windows it needs a developer prompt, and with an apostrophe or the like
  # in the path it builds everything every time.
  find_program(ninja NAMES ninja ninja-build)
  if(ninja AND NOT CMAKE_HOST_WIN32 AND build MATCHES "^[-A-Za-z0-9_./ ]*$" AND NOT DEFINED ENV{CMAKE_GENERATOR}
     AND NOT EXISTS "${build}/CMakeCache.txt")
    set(generator -G Ninja)
  endif()
  execute_process(COMMAND "${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}" -B "${build}" ${generator}
                  RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "CMake could not set up the build. Its reason is above.")
  endif()
endif()

# A compiler that is working on Eigen takes up to 1 GB.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_PHYSICAL_CORES)
if(NOT DEFINED ENV{CMAKE_BUILD_PARALLEL_LEVEL})
  if(cores GREATER 4)
    set(cores 4)
  elseif(cores LESS 2)
    set(cores 2)
  endif()
  set(ENV{CMAKE_BUILD_PARALLEL_LEVEL} ${cores})
endif()

# Sets `failed` and `log`.
function(build_target target)
  execute_process(COMMAND "${CMAKE_COMMAND}" --build "${build}" --target ${target} RESULT_VARIABLE result
                  OUTPUT_VARIABLE output ERROR_VARIABLE output)
  set(failed "${result}" PARENT_SCOPE)
  set(log "${output}" PARENT_SCOPE)
endfunction()

function(require_target target)
  build_target(${target})
  if(failed)
    message("${log}")
    message(FATAL_ERROR "The build failed. Its reason is above.")
  endif()
endfunction()

set(runner runner)
build_target(runner)
if(failed)
  require_target(checks)
  include("${build}/student_targets.cmake")
  foreach(target IN LISTS student_targets)
    build_target(${target})
    if(failed)
      file(WRITE "${build}/errors/${target}.log" "${log}")
    endif()
  endforeach()
  set(runner partial_runner)
  require_target(${runner})
endif()

execute_process(COMMAND "${build}/bin/checks" report ${runner} RESULT_VARIABLE failed)
if(failed)
  # The only way for a script to end with a status that is not 0.
  message(FATAL_ERROR "Not every check has passed yet.")
endif()
