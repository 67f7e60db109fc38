set(RIDGELINE_DATA "" CACHE PATH "The folder of published.json and its data. Without it, that test is skipped")

set(assignments ridge logistic sparsity overfitting)
list(TRANSFORM assignments PREPEND ${PROJECT_SOURCE_DIR}/assignments/ OUTPUT_VARIABLE header_folders)
add_library(course_headers INTERFACE)
target_include_directories(course_headers INTERFACE ${header_folders} ${PROJECT_SOURCE_DIR}/assignments/common
                                                    ${PROJECT_SOURCE_DIR}/reference/common ${PROJECT_SOURCE_DIR}/grader)
target_link_libraries(course_headers INTERFACE Eigen3::Eigen)

# The grader compiles these files itself. They are targets so that compile_commands.json has them for clang-tidy.
function(add_lint_target name pattern)
  file(GLOB sources CONFIGURE_DEPENDS ${pattern})
  add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(lint_${name} PRIVATE course_headers)
endfunction()

foreach(assignment IN LISTS assignments)
  set(reference ${PROJECT_SOURCE_DIR}/reference/${assignment})
  add_lint_target(${assignment}_cases ${PROJECT_SOURCE_DIR}/assignments/${assignment}/cases.cpp)
  target_compile_options(lint_${assignment}_cases PRIVATE -include ${CMAKE_CURRENT_SOURCE_DIR}/struct_fields.hpp)
  target_include_directories(lint_${assignment}_cases PRIVATE ${reference})
  add_lint_target(${assignment}_starter ${PROJECT_SOURCE_DIR}/student_template/${assignment}/*.cpp)
  add_lint_target(${assignment}_reference ${reference}/*.cpp)
  file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${reference} ${reference}/*)
  foreach(style IN LISTS entries)
    if(IS_DIRECTORY ${reference}/${style})
      add_lint_target(${assignment}_${style} ${reference}/${style}/*.cpp)
    endif()
  endforeach()
  file(GLOB sources CONFIGURE_DEPENDS ${reference}/*.cpp)
  list(APPEND reference_sources ${sources})
endforeach()

# All four in one translation unit, so that Eigen's templates are instantiated once.
add_library(references STATIC ${reference_sources})
set_target_properties(references PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(references PUBLIC course_headers)
target_compile_options(references PUBLIC -O0)
target_compile_definitions(references PUBLIC EIGEN_DONT_VECTORIZE)

add_test_program(reference *_test.cpp)
target_link_libraries(reference_tests PRIVATE references)
set_source_files_properties(published_test.cpp PROPERTIES COMPILE_DEFINITIONS RIDGELINE_DATA="${RIDGELINE_DATA}")
