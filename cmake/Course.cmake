# The bundled assignments. The build folder links to them, so an edit takes effect without a rebuild.

# The source that goes to Gradescope has none.
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/assignments)
  return()
endif()

file(MAKE_DIRECTORY ${RIDGELINE_COURSE})
foreach(part assignments reference student_template)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${RIDGELINE_COURSE}/${part} SYMBOLIC)
endforeach()

# With g++ alone this would take half an hour, so each key is then made when it is first needed.
if(RIDGELINE_PREBUILD AND RIDGELINE_CLANG)
  file(GLOB_RECURSE course_files CONFIGURE_DEPENDS assignments/* reference/*)
  add_custom_command(
    OUTPUT course-prepared
    COMMAND ridgeline prepare
    COMMAND ${CMAKE_COMMAND} -E touch course-prepared
    DEPENDS ${course_files} ${RIDGELINE_TOOLS}/build-id ${RIDGELINE_TOOLS}/warm-id ${RIDGELINE_TOOLS}/toolchain.yaml
    COMMENT "Building the bundled assignments"
    VERBATIM)
  add_custom_target(course ALL DEPENDS course-prepared)
else()
  add_custom_target(course)
endif()
add_dependencies(course ridgeline)
