# Copies to the tools folder what `ridgeline` fills in or hands out: the pages' templates, and all of a students'
# repository that is the same for every assignment.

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

file(GLOB_RECURSE left_over ${RIDGELINE_TOOLS}/templates/* ${RIDGELINE_TOOLS}/skeleton/*)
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
