// The warm header. It is precompiled with every template that it uses already instantiated, so that a
// student's file finds most of its expressions ready, and calls their optimised code in libwarm.so.
//
// None of these functions is ever run. Student code can see them, so they hold loose idioms and no solution.
// docs/performance.md says how to find what is worth adding.

// clang-format off
#include "runner/prelude.hpp"
#include "runner/standard_headers.hpp"
#include "toolchain/warm/kernels.hpp"
// clang-format on

#include "toolchain/warm/arrays.hpp"
#include "toolchain/warm/containers.hpp"
#include "toolchain/warm/decompositions.hpp"
#include "toolchain/warm/matrices.hpp"
#include "toolchain/warm/vectors.hpp"
