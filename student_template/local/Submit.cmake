# Packs the C++ files of src/, and nothing else, as submission.zip.
include("${CMAKE_CURRENT_LIST_DIR}/Sources.cmake")
find_student_files("${root}" files)
if(NOT files)
  message(FATAL_ERROR "There is no C++ file in src/.")
endif()
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf ../submission.zip --format=zip -- ${files}
                WORKING_DIRECTORY "${root}/src" COMMAND_ERROR_IS_FATAL ANY)
list(JOIN files ", " names)
message("Hand in submission.zip. It holds ${names}.")
