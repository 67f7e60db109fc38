# Copies to the tools folder what `ridgeline` fills in or hands out: the pages' templates, the platforms' scripts, a
# new assignment, all of a students' repository that is the same for every assignment, and its own source.

# Those of the patterns' files that lie below `from`, to the same places below `to`.
function(copy_templates from to)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${from}/)
  file(GLOB_RECURSE names RELATIVE ${PROJECT_SOURCE_DIR}/${from} CONFIGURE_DEPENDS ${ARGN})
  foreach(name IN LISTS names)
    configure_file(${from}/${name} ${RIDGELINE_TOOLS}/${to}/${name} COPYONLY)
    list(REMOVE_ITEM left_over ${RIDGELINE_TOOLS}/${to}/${name})
  endforeach()
  set(left_over ${left_over} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE left_over ${RIDGELINE_TOOLS}/templates/* ${RIDGELINE_TOOLS}/skeleton/*
     ${RIDGELINE_TOOLS}/platforms/* ${RIDGELINE_TOOLS}/new/*)
copy_templates(grader/classroom templates *.sh)
copy_templates(grader/platform/templates platforms *)
copy_templates(grader/authoring/template new *)
copy_templates(grader/spec schemas *.schema.json)
copy_templates(packaging manual *.1.in)
copy_templates(grader/report/templates templates *)
copy_templates(student_template/skeleton skeleton *)
copy_templates(student_template/local skeleton/.ridgeline/local *.?pp *.cmake)
# These use nothing but the standard library and Eigen.
copy_templates(grader skeleton/.ridgeline values/*.?pp judge/*.?pp runner/convert.hpp runner/marked_nan.inc
               runner/prelude.hpp runner/standard_headers.hpp
               toolchain/warm/shortcuts.hpp toolchain/warm/kernels.?pp
               report/markdown.?pp handout/briefing.?pp)
if(left_over)
  file(REMOVE ${left_over})
endif()

# What Gradescope builds Ridgeline from. It must hold no assignment.
file(GLOB_RECURSE own_source RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS cmake/* grader/* packaging/*
     student_template/local/* student_template/skeleton/*)
list(APPEND own_source CMakeLists.txt scripts/common.sh scripts/install scripts/packages)
list(TRANSFORM own_source PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE own_source_paths)
add_custom_command(
  OUTPUT ${RIDGELINE_TOOLS}/source.tar.gz
  COMMAND tar --create --gzip --owner=root:0 --group=root:0 --file ${RIDGELINE_TOOLS}/source.tar.gz ${own_source}
  DEPENDS ${own_source_paths}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Packing the source"
  VERBATIM)
add_custom_target(source_archive DEPENDS ${RIDGELINE_TOOLS}/source.tar.gz)
