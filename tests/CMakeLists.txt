find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Each GoogleTest test becomes a ctest test, labelled with its program.
function(add_test_program name)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support)
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}_tests TEST_FILTER -BuiltOnGradescope.* DISCOVERY_MODE PRE_TEST
                       PROPERTIES LABELS ${name} TIMEOUT 1200)
endfunction()
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS harness/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC ridgeline_core GTest::gmock GTest::gtest_main rapidcheck
                                          nlohmann_json::nlohmann_json LibArchive::LibArchive)
target_compile_definitions(test_support PRIVATE RIDGELINE_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(test_support PUBLIC -O0)

# The folders mirror those of grader/. Those that start no process are the unit tests.
add_test_program(unit values/*.cpp judge/*.cpp support/*.cpp spec/*.cpp toolchain/*.cpp intake/*.cpp gradebook/*.cpp
                 report/*.cpp)
add_test_program(system sandbox/*.cpp engine/*.cpp key/*.cpp platform/*.cpp classroom/*.cpp authoring/*.cpp
                 cli/*.cpp)
add_dependencies(system_tests ridgeline manual)

# These share one run of setup.sh, which builds Ridgeline, and so one process.
add_test(NAME BuiltOnGradescope COMMAND system_tests --gtest_filter=BuiltOnGradescope.*)
set_tests_properties(BuiltOnGradescope PROPERTIES LABELS system TIMEOUT 2400 COST 1000)

# Compiled by the fast path's own rules, and listed here only for clang-tidy.
add_library(warm_header OBJECT EXCLUDE_FROM_ALL ../grader/toolchain/warm/kernels.cpp)
target_link_libraries(warm_header PRIVATE ridgeline_core Eigen3::Eigen)

# scripts/fuzz links and runs it.
add_library(replies_fuzzer OBJECT fuzz/replies_fuzzer.cpp)
target_link_libraries(replies_fuzzer PRIVATE ridgeline_core)

foreach(folder reference student_template)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
