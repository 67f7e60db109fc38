# Two components: `ridgeline`, which holds no solution, and `course`, which only its owner can enter.

set(open_to_all FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ DIRECTORY_PERMISSIONS OWNER_READ
                OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

install(TARGETS ridgeline DESTINATION bin COMPONENT ridgeline)
install(TARGETS ridgeline-runner ridgeline-supervisor DESTINATION lib/ridgeline COMPONENT ridgeline)
install(DIRECTORY ${RIDGELINE_TOOLS}/ DESTINATION lib/ridgeline COMPONENT ridgeline ${open_to_all}
        REGEX "/ridgeline-(runner|supervisor)$" EXCLUDE)

add_custom_command(
  OUTPUT ridgeline.1.gz
  COMMAND ridgeline manual | gzip -9n > ridgeline.1.gz
  DEPENDS ridgeline ${RIDGELINE_TOOLS}/manual/ridgeline.1.in
  COMMENT "Writing the man page")
add_custom_target(manual ALL DEPENDS ridgeline.1.gz)
install(FILES ${PROJECT_BINARY_DIR}/ridgeline.1.gz DESTINATION share/man/man1 COMPONENT ridgeline)
install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions RENAME ridgeline
        COMPONENT ridgeline)

# The source that goes to Gradescope has neither of these.
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/assignments)
  return()
endif()
add_dependencies(course manual)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/ridgeline COMPONENT ridgeline)
# That page gives answers away, so it goes with the course.
install(DIRECTORY docs DESTINATION share/doc/ridgeline COMPONENT ridgeline ${open_to_all} PATTERN lectures.md EXCLUDE)

# The folder is closed before anything is put in it. One that is there keeps the group that it was given.
set(course_home share/ridgeline/course)
install(CODE "
  set(closed \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${course_home}\")
  if(NOT EXISTS \"\${closed}\")
    file(MAKE_DIRECTORY \"\${closed}\")
    file(CHMOD \"\${closed}\" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endif()" COMPONENT course)
install(FILES docs/lectures.md DESTINATION ${course_home} COMPONENT course)
foreach(part assignments reference student_template)
  install(DIRECTORY ${part}/ DESTINATION ${course_home}/${part} COMPONENT course ${open_to_all}
          REGEX "student_template/(local|skeleton)$" EXCLUDE)
endforeach()
install(DIRECTORY ${RIDGELINE_COURSE}/built/entries DESTINATION ${course_home}/built OPTIONAL COMPONENT course
        ${open_to_all})

include(cmake/Packages.cmake)
