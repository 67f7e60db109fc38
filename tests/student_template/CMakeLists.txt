# The handout's own programs, built here too so that they meet the same warnings and lint.
set(local ${PROJECT_SOURCE_DIR}/student_template/local)
file(GLOB local_sources CONFIGURE_DEPENDS ${local}/*.cpp)
set(tested_sources ${local}/linking.cpp ${local}/object_file.cpp)
list(REMOVE_ITEM local_sources ${tested_sources})
add_library(handout_programs OBJECT ${local_sources})
target_include_directories(handout_programs PRIVATE ${local}/.. ${PROJECT_SOURCE_DIR}/grader)
target_link_libraries(handout_programs PRIVATE GTest::gtest)
target_compile_options(handout_programs PRIVATE -O0)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(handout_tests ${sources} ${tested_sources})
target_include_directories(handout_tests PRIVATE ${local}/..)
target_link_libraries(handout_tests PRIVATE test_support pugixml::pugixml)
set_target_properties(handout_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(handout_tests ridgeline)
gtest_discover_tests(handout_tests TEST_FILTER -BuiltHandout.* DISCOVERY_MODE PRE_TEST
                     PROPERTIES LABELS handout TIMEOUT 1200)

# These share one build of a handout, which takes most of their time, and so one process.
add_test(NAME BuiltHandout COMMAND handout_tests --gtest_filter=BuiltHandout.*)
set_tests_properties(BuiltHandout PROPERTIES LABELS handout TIMEOUT 2400)
