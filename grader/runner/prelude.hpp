// Comes before every source file in every build, so that the same code misbehaves in the same way everywhere.
#ifndef RIDGELINE_PRELUDE_HPP
#define RIDGELINE_PRELUDE_HPP

#undef NDEBUG
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#endif

// Without vector instructions and unrolling, Eigen compiles faster and rounds alike on every processor.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_UNROLLING_LIMIT 0

// Eigen includes these two just before and just after the code that fills new matrices.
#define EIGEN_INITIALIZE_MATRICES_BY_NAN
#define EIGEN_MATRIXBASE_PLUGIN "runner/marked_nan.inc"
#define EIGEN_PLAINOBJECTBASE_PLUGIN "runner/marked_nan.inc"

#include <Eigen/Dense>

// Eigen 5 took these away, and a solution written for 3.4 should not lose points for that.
#if EIGEN_MAJOR_VERSION >= 5
namespace Eigen {
using placeholders::all;
using placeholders::last;
using placeholders::lastN;
using placeholders::lastp1;
}  // namespace Eigen
#endif

#endif
