# The fast path: warm.pch, which holds the Eigen expressions that students write, already instantiated, and
# libwarm.so, which holds their code, optimised. See docs/performance.md.

function(add_fingerprint output)
  list(JOIN ARGN "|" inputs)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DINPUTS=${inputs} -P ${PROJECT_SOURCE_DIR}/cmake/Fingerprint.cmake
    DEPENDS ${ARGN}
    VERBATIM)
endfunction()

if(NOT RIDGELINE_CLANG)
  add_custom_target(warm)
  return()
endif()

set(warm_folder ${PROJECT_SOURCE_DIR}/grader/toolchain/warm)
file(GLOB warm_headers CONFIGURE_DEPENDS ${warm_folder}/*.hpp ${warm_folder}/*.inc)
list(APPEND warm_headers ${PROJECT_SOURCE_DIR}/grader/runner/prelude.hpp
     ${PROJECT_SOURCE_DIR}/grader/runner/standard_headers.hpp ${PROJECT_SOURCE_DIR}/grader/runner/marked_nan.inc)

# The header embeds its sources, but clang refuses it if a file at the path of one has changed. So they are read
# through a descriptor that is open only now, and it outlasts this checkout and upgrades of the system's headers.
set(root /proc/self/fd/9)
list(TRANSFORM RIDGELINE_CLANG_FLAGS REPLACE "^/" "${root}/" OUTPUT_VARIABLE warm_flags)
add_custom_command(
  OUTPUT ${RIDGELINE_TOOLS}/warm.pch
  COMMAND sh -c "exec \"$@\" 9</" sh ${RIDGELINE_CLANG} --sysroot=${root} ${warm_flags}
          -I${root}${PROJECT_SOURCE_DIR}/grader -x c++-header -fpch-instantiate-templates -fpch-codegen
          -Xclang -fno-pch-timestamp -Xclang -fmodules-embed-all-files ${root}${warm_folder}/warm.hpp
          -o ${RIDGELINE_TOOLS}/warm.pch
  COMMAND chmod a+r ${RIDGELINE_TOOLS}/warm.pch
  DEPENDS ${warm_headers} ${PROJECT_BINARY_DIR}/clang-stamp
  COMMENT "Precompiling the warm header"
  VERBATIM)
add_custom_command(
  OUTPUT warm.o
  COMMAND ${RIDGELINE_CLANG} -O2 -fPIC -ffp-contract=off -fno-semantic-interposition -w -c ${RIDGELINE_TOOLS}/warm.pch
          -o warm.o
  DEPENDS ${RIDGELINE_TOOLS}/warm.pch
  COMMENT "Optimising the warm header's code"
  VERBATIM)
set(kernel_headers ${warm_headers})
list(FILTER kernel_headers INCLUDE REGEX "kernels|shortcuts|light_|prelude")
add_custom_command(
  OUTPUT kernels.o
  COMMAND ${RIDGELINE_CLANG} ${RIDGELINE_CLANG_FLAGS} -O2 -ftrivial-auto-var-init=uninitialized
          -I${PROJECT_SOURCE_DIR}/grader -c ${warm_folder}/kernels.cpp -o kernels.o
  DEPENDS ${warm_folder}/kernels.cpp ${kernel_headers} ${PROJECT_BINARY_DIR}/clang-stamp
  COMMENT "Compiling Eigen's decompositions"
  VERBATIM)
add_custom_command(
  OUTPUT ${RIDGELINE_TOOLS}/libwarm.so
  COMMAND ${RIDGELINE_GCC} -shared -s -Wl,-Bsymbolic-functions warm.o kernels.o
          -o ${RIDGELINE_TOOLS}/libwarm.so
  COMMAND chmod a+rx ${RIDGELINE_TOOLS}/libwarm.so
  DEPENDS warm.o kernels.o
  VERBATIM)
add_fingerprint(${RIDGELINE_TOOLS}/warm-id ${RIDGELINE_TOOLS}/libwarm.so)
add_custom_target(warm ALL DEPENDS ${RIDGELINE_TOOLS}/warm-id)
