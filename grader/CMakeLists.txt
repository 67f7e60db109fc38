# Each folder includes only from those before it.
set(steps values judge runner cases support spec sandbox toolchain engine key intake gradebook report handout
          platform classroom authoring)

set(runner_sources runner/main.cpp runner/last_words.cpp runner/muffling.cpp)
set(supervisor_sources sandbox/supervisor.cpp sandbox/jail.cpp sandbox/landlock.cpp sandbox/seccomp.cpp
                       sandbox/watch.cpp)

list(TRANSFORM steps APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB core_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ${patterns})
list(REMOVE_ITEM core_sources ${runner_sources} ${supervisor_sources})
add_library(ridgeline_core STATIC ${core_sources})
target_include_directories(ridgeline_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(ridgeline_core SYSTEM PUBLIC ${MUSTACHE_FOLDER})
target_link_libraries(
  ridgeline_core
  PUBLIC fmt::fmt yaml-cpp::yaml-cpp Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json LibArchive::LibArchive Boost::filesystem PkgConfig::Sodium ${CSV_LIBRARY}
          pugixml::pugixml)

add_executable(ridgeline-runner ${runner_sources})
target_include_directories(ridgeline-runner PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ridgeline-runner PRIVATE ${CMAKE_DL_LIBS})
# Students' libraries are linked against nothing, and count on these being loaded.
target_link_options(ridgeline-runner PRIVATE LINKER:--no-as-needed)
add_custom_command(TARGET ridgeline-runner POST_BUILD COMMAND chmod a+rx $<TARGET_FILE:ridgeline-runner>)

add_executable(ridgeline-supervisor ${supervisor_sources})
target_link_libraries(ridgeline-supervisor PRIVATE ridgeline_core PkgConfig::Seccomp)
target_link_options(ridgeline-supervisor PRIVATE LINKER:--as-needed)
set_target_properties(ridgeline-runner ridgeline-supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${RIDGELINE_TOOLS})

# Cached runs, keys and stored results are made again when the code that decides a verdict changes.
set(deciding_steps ${steps})
list(REMOVE_ITEM deciding_steps gradebook report handout platform classroom authoring)
list(TRANSFORM deciding_steps APPEND /*.?pp)
file(GLOB deciding_sources CONFIGURE_DEPENDS ${deciding_steps})
add_fingerprint(${RIDGELINE_TOOLS}/build-id ${deciding_sources})
add_custom_target(build_id DEPENDS ${RIDGELINE_TOOLS}/build-id)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(ridgeline ${cli_sources})
target_link_libraries(ridgeline PRIVATE ridgeline_core CLI11::CLI11)
set_source_files_properties(cli/main.cpp PROPERTIES COMPILE_DEFINITIONS RIDGELINE_VERSION="${PROJECT_VERSION}")
set_target_properties(ridgeline PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(ridgeline ridgeline-runner ridgeline-supervisor build_id warm source_archive)
