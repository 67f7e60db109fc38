// Comes before each of the student's files, as it does in the grader.
#ifndef RIDGELINE_PRECOMPILED_HPP
#define RIDGELINE_PRECOMPILED_HPP

// libc++'s checks of indices, by their names before version 18 and since. Only the debug mode says what
// failed.
#if !defined(_LIBCPP_HARDENING_MODE) && !defined(_LIBCPP_ENABLE_ASSERTIONS)
#if defined(__apple_build_version__) ? __apple_build_version__ >= 16000000 : __clang_major__ >= 18
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG  // NOLINT(bugprone-reserved-identifier,cert-*)
#else
#define _LIBCPP_ENABLE_ASSERTIONS 1  // NOLINT(bugprone-reserved-identifier,cert-*)
#endif
#endif

// With all of them precompiled, g++ takes a fifth longer over each file.
#define RIDGELINE_NOT_EVERY_HEADER

// clang-format off
#include "runner/prelude.hpp"
#include "runner/standard_headers.hpp"
// clang-format on

// They only save time, and rest on details of overloading that were not tried with Microsoft's compiler.
#ifndef _MSC_VER
#ifdef _WIN32
#include "toolchain/warm/shortcuts.hpp"
#else
#include "toolchain/warm/kernels.hpp"
#endif
// After those, which change what it instantiates.
#include "local/common_types.hpp"
#endif

#endif
