# `cpack` in the build folder writes the Debian packages, for the release that it is run on.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ridgeline project <ridgeline@localhost>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "autograder for C++ assignments on numerical methods")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_RIDGELINE_PACKAGE_NAME ridgeline)
set(CPACK_DEBIAN_RIDGELINE_DESCRIPTION "Builds students' code, runs it confined, and names its mistakes.
This package holds no solution, and is safe on students' machines.")
set(CPACK_DEBIAN_RIDGELINE_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_RIDGELINE_PACKAGE_SUGGESTS "ridgeline-course, slurm-client")

set(CPACK_DEBIAN_COURSE_PACKAGE_NAME ridgeline-course)
set(CPACK_DEBIAN_COURSE_DESCRIPTION "The four assignments on regularization, with their solutions.
Only root and the group ridgeline can read them.")
set(CPACK_DEBIAN_COURSE_PACKAGE_DEPENDS "ridgeline (= ${PROJECT_VERSION}), adduser")
set(CPACK_DEBIAN_COURSE_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/course/postinst
                                              ${PROJECT_SOURCE_DIR}/packaging/course/postrm)

# Every file that toolchain.yaml counts on. ToolPackages.cmake turns them into dependencies.
set(CPACK_RIDGELINE_TOOLS ${RIDGELINE_GCC} ${RIDGELINE_LINKER} ${RIDGELINE_READELF} ${gcc_parts}
                          ${eigen_folder}/Eigen/Dense)
set(CPACK_RIDGELINE_CLANG ${clang_program})
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/ToolPackages.cmake)
include(CPack)
