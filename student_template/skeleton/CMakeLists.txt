# The course's file: there is no need to edit it. Every C++ file in src/ is built.
cmake_minimum_required(VERSION 3.21...3.31)

# One configuration, so that no command needs --config or -C.
get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(has_configurations)
  set(CMAKE_CONFIGURATION_TYPES Debug CACHE STRING "" FORCE)
endif()

include(.ridgeline/assignment.cmake)
project(${assignment} LANGUAGES CXX)
enable_testing()

include(.ridgeline/local/Libraries.cmake)
include(.ridgeline/local/Targets.cmake)
