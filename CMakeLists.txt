cmake_minimum_required(VERSION 3.22)
project(ridgeline VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# The grader's time goes to the compilers that it starts, so more optimisation would only slow its own build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1")

set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)

option(RIDGELINE_WERROR "Treat warnings as errors" OFF)
option(RIDGELINE_TESTS "Build the tests" OFF)
option(RIDGELINE_PREBUILD "Build the bundled assignments' mistakes and public keys ahead" ON)
add_compile_options(-Wall -Wextra $<$<BOOL:${RIDGELINE_WERROR}>:-Werror>)

# The build folder has the layout of an installation.
set(RIDGELINE_TOOLS ${PROJECT_BINARY_DIR}/lib/ridgeline)
set(RIDGELINE_COURSE ${PROJECT_BINARY_DIR}/share/ridgeline/course)

include(cmake/Libraries.cmake)
include(cmake/Toolchain.cmake)
include(cmake/WarmHeader.cmake)
include(cmake/Templates.cmake)
add_subdirectory(grader)
include(cmake/Course.cmake)
include(cmake/Install.cmake)

if(RIDGELINE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
