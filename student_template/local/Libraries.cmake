# Eigen and GoogleTest: the system's, or else downloaded. Without a network, give CMake their sources with
# -DFETCHCONTENT_SOURCE_DIR_EIGEN=folder and -DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=folder.
include(FetchContent)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(eigen_headers INTERFACE)
# No version is asked for, because Eigen 5 does not count as a match for 3.4.
find_package(Eigen3 QUIET NO_MODULE)
if(Eigen3_FOUND AND Eigen3_VERSION VERSION_GREATER_EQUAL 3.4)
  target_link_libraries(eigen_headers INTERFACE Eigen3::Eigen)
else()
  # A folder with no CMakeLists.txt keeps Eigen's own build, and its tests, out of this one.
  FetchContent_Declare(
    eigen
    URL https://gitlab.com/libeigen/eigen/-/archive/3.4.0/eigen-3.4.0.tar.gz
    URL_HASH SHA256=8586084f71f9bde545ee7fa6d00288b264a2b7ac3607b974e54d13e7162c1c72
    SOURCE_SUBDIR headers-only)
  FetchContent_MakeAvailable(eigen)
  target_include_directories(eigen_headers SYSTEM INTERFACE "${eigen_SOURCE_DIR}")
endif()

# One that was built with another compiler or standard library, as Anaconda's is, would fail only when linking.
find_package(GTest 1.11 QUIET CONFIG)
if(GTest_FOUND)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES GTest::gtest)
  file(READ "${CMAKE_CURRENT_LIST_DIR}/gtest_probe.cpp" probe)
  check_cxx_source_compiles("${probe}" SYSTEM_GOOGLETEST_WORKS)
endif()
if(GTest_FOUND AND SYSTEM_GOOGLETEST_WORKS)
  set(googletest GTest::gtest)
else()
  FetchContent_Declare(
    googletest
    URL https://github.com/google/googletest/archive/refs/tags/v1.15.2.tar.gz
    URL_HASH SHA256=7b42b4d6ed48810c5362c265a17faebe90dc2373c885e5216439d37927f02926
    SOURCE_SUBDIR sources-only)
  FetchContent_MakeAvailable(googletest)
  set(googletest fetched_googletest)
  add_library(${googletest} STATIC "${googletest_SOURCE_DIR}/googletest/src/gtest-all.cc")
  target_include_directories(${googletest} SYSTEM PUBLIC "${googletest_SOURCE_DIR}/googletest/include"
                             PRIVATE "${googletest_SOURCE_DIR}/googletest")
endif()

find_package(Threads REQUIRED)
