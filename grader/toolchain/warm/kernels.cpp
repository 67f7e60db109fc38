#define RIDGELINE_INSTANTIATE_KERNELS

// clang-format off
#include "runner/prelude.hpp"
#include "toolchain/warm/kernels.hpp"
// clang-format on
