# Two programs. `runner` holds the student's code and calls one function; `checks` holds the judge and the
# GoogleTest tests, and starts the runner for each. So a crash or an endless loop costs one check.
include(CheckCXXCompilerFlag)
include(CheckLinkerFlag)
include(GoogleTest)
include("${CMAKE_CURRENT_LIST_DIR}/Sources.cmake")

set(local "${CMAKE_CURRENT_LIST_DIR}")
set(ours "${root}/.ridgeline")
set(bin "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${bin}>") # the expression keeps out a folder for the configuration
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
# With make, each of these messages starts a process: together a tenth of a rebuild.
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)

if(MSVC)
  add_compile_options(/bigobj /utf-8 /permissive- /Zc:__cplusplus)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS _CRT_NONSTDC_NO_WARNINGS)
  add_link_options(/STACK:8388608)
elseif(MINGW)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(-static LINKER:--stack,8388608)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX _USE_MATH_DEFINES)
endif()

add_custom_target(header_is_unchanged COMMAND "${CMAKE_COMMAND}" -P "${local}/Header.cmake" VERBATIM)

# ---- checks

string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${ours}")
file(GLOB shared CONFIGURE_DEPENDS "${pattern}/values/*.cpp" "${pattern}/judge/*.cpp" "${pattern}/report/*.cpp"
     "${pattern}/handout/*.cpp")
set(parts checks_main annotations calls linking object_file project tests unavailable)
list(TRANSFORM parts REPLACE ".+" "${local}/\\0.cpp")
add_executable(checks ${parts} ${shared})
target_include_directories(checks PRIVATE "${ours}")
target_link_libraries(checks PRIVATE ${googletest} Threads::Threads)
add_dependencies(checks header_is_unchanged)
# A new key may have other checks, and they are listed after linking.
set_property(TARGET checks PROPERTY LINK_DEPENDS "${ours}/public.key")
file(WRITE "${PROJECT_BINARY_DIR}/project_folder.txt" "${root}")

# ---- the student's files, built as the grader builds them

add_library(as_graded INTERFACE)
target_link_libraries(as_graded INTERFACE eigen_headers)
target_include_directories(as_graded INTERFACE "${root}/include")
target_include_directories(as_graded SYSTEM INTERFACE "${ours}")
if(NOT MSVC)
  foreach(flags "-ffp-contract=off" "-ftrivial-auto-var-init=pattern"
          "-fsanitize=return -fsanitize-undefined-trap-on-error")
    string(MAKE_C_IDENTIFIER "HAS${flags}" supported)
    check_cxx_compiler_flag("${flags}" ${supported})
    if(${supported})
      target_compile_options(as_graded INTERFACE "SHELL:${flags}")
    endif()
  endforeach()
endif()

add_library(bindings OBJECT "${ours}/bindings.cpp")
target_link_libraries(bindings PRIVATE as_graded)
add_dependencies(bindings header_is_unchanged)
if(MSVC)
  # Its precompiled headers tie each object to the one that made them, and these objects are copied.
  target_compile_options(as_graded INTERFACE "/FI${local}/precompiled.hpp")
else()
  target_precompile_headers(bindings PRIVATE "${local}/precompiled.hpp")
endif()

# The insides of Eigen's decompositions, compiled once. MinGW takes longer to link them than to compile them.
if(NOT WIN32)
  set(kernels kernels)
  add_library(kernels SHARED "${ours}/toolchain/warm/kernels.cpp")
  target_link_libraries(kernels PRIVATE as_graded)
  target_compile_options(kernels PRIVATE -g0)
endif()

function(add_objects target source)
  add_library(${target} OBJECT "${source}")
  set_source_files_properties("${source}" PROPERTIES LANGUAGE CXX)
  target_link_libraries(${target} PRIVATE as_graded)
  add_dependencies(${target} bindings)
  if(NOT MSVC)
    target_precompile_headers(${target} REUSE_FROM bindings)
  endif()
endfunction()

add_objects(stand_ins "${ours}/stand_ins.cpp")

find_student_files("${root}" student_files CONFIGURE_DEPENDS)
list(TRANSFORM student_files PREPEND "${root}/src/" OUTPUT_VARIABLE student_paths)
foreach(path IN LISTS student_paths)
  get_filename_component(folder "${path}" DIRECTORY)
  list(APPEND student_folders "${folder}")
endforeach()

# A line for each file: its target, its path and its object. A header has only a path.
set(listing "stand_ins\t\t$<TARGET_OBJECTS:stand_ins>\n")
foreach(name IN LISTS student_files)
  string(TOLOWER "${name}" lower)
  if(NOT lower MATCHES "${source_ending}")
    string(APPEND listing "\t${name}\t\n")
    continue()
  endif()
  string(MAKE_C_IDENTIFIER "src_${lower}" target)
  while(TARGET ${target})
    string(APPEND target _)
  endwhile()
  add_objects(${target} "${root}/src/${name}")
  foreach(folder IN LISTS student_folders)
    # Only for #include "…", so that a student's math.h does not hide the system's.
    target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/I,-iquote>${folder}")
  endforeach()
  list(APPEND student_targets ${target})
  list(APPEND student_objects "$<TARGET_OBJECTS:${target}>")
  string(APPEND listing "${target}\t${name}\t$<TARGET_OBJECTS:${target}>\n")
endforeach()
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/student_files.txt" CONTENT "${listing}")

# ---- runner

# GNU's default linker takes three times as long as either of these.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  foreach(linker lld gold)
    check_linker_flag(CXX -fuse-ld=${linker} HAS_${linker})
    if(HAS_${linker})
      add_link_options(-fuse-ld=${linker})
      break()
    endif()
  endforeach()
endif()

# It is linked from copies of the objects in which no name is defined twice or not at all: see linking.hpp.
function(add_runner name)
  set(copies stand_ins ${student_targets})
  list(TRANSFORM copies REPLACE ".+" "${PROJECT_BINARY_DIR}/linked/${name}/\\0${CMAKE_CXX_OUTPUT_EXTENSION}")
  add_custom_command(
    OUTPUT ${copies}
    COMMAND checks prepare ${name} ${CMAKE_CXX_OUTPUT_EXTENSION}
    DEPENDS checks stand_ins $<TARGET_OBJECTS:stand_ins> "${ours}/public.key" ${student_paths}
            "${PROJECT_BINARY_DIR}/student_files.txt" ${ARGN}
    COMMENT "Preparing your code for linking"
    VERBATIM)
  add_executable(${name} "${local}/last_words.cpp" "${local}/runner_main.cpp" $<TARGET_OBJECTS:bindings> ${copies})
  target_include_directories(${name} PRIVATE "${ours}")
  target_link_libraries(${name} PRIVATE ${kernels} Threads::Threads "$<$<BOOL:${WIN32}>:psapi>")
endfunction()

add_runner(runner ${student_targets} ${student_objects})

# For check.cmake: from whichever files compile. It is prepared anew each time, since that output is never made.
add_custom_command(OUTPUT always COMMAND "${CMAKE_COMMAND}" -E true COMMENT "")
set_source_files_properties("${PROJECT_BINARY_DIR}/always" PROPERTIES SYMBOLIC ON)
add_runner(partial_runner "${PROJECT_BINARY_DIR}/always")
set_target_properties(partial_runner PROPERTIES EXCLUDE_FROM_ALL ON)

# ---- what students run

# The runner keeps each call's limit. This one is for a test as a whole.
gtest_discover_tests(checks DISCOVERY_TIMEOUT 120 PROPERTIES TIMEOUT 1800)
string(JOIN " " score_command ${CMAKE_CROSSCOMPILING_EMULATOR} "\"${bin}/checks${CMAKE_EXECUTABLE_SUFFIX}\"" score)
file(WRITE "${PROJECT_BINARY_DIR}/CTestCustom.cmake" "set(CTEST_CUSTOM_POST_TEST [==[${score_command}]==])\n")

add_custom_target(check COMMAND checks report runner DEPENDS runner USES_TERMINAL VERBATIM)
add_custom_target(submit COMMAND "${CMAKE_COMMAND}" -P "${local}/Submit.cmake" DEPENDS header_is_unchanged VERBATIM)
if(student_targets)
  add_executable(my_program EXCLUDE_FROM_ALL ${student_objects})
  set_target_properties(my_program PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(my_program PRIVATE ${kernels} Threads::Threads)
endif()

file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/student_targets.cmake" CONTENT "set(student_targets ${student_targets})\n")
