#include "judge/faults.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "judge/text.hpp"

namespace ridgeline {
namespace {

struct Meaning {
  std::string_view condition;  // a part of the assertion's text, with the spaces taken out
  std::string_view sentence;
  bool is_index_error = false;
};

constexpr std::string_view kSizesDiffer = "Eigen cannot combine these entry by entry: their sizes differ.";
constexpr std::string_view kDoesNotFit =
    "Eigen cannot assign this: the right side has another size than the left.";
constexpr std::string_view kCannotMultiply =
    "Eigen cannot multiply these: the left side's columns must equal the right side's rows.";
constexpr std::string_view kNoSuchBlock =
    "This block, head, tail or segment reaches outside its matrix or vector.";
constexpr std::string_view kNoSuchElement = "An index is past the end of a std::vector, array or string.";
constexpr std::string_view kEmptyContainer = "This takes the front or back of an empty container.";
constexpr std::string_view kNotSquare = "This needs a square matrix.";
constexpr std::string_view kWrongRightSide =
    "The right side of this system must have as many rows as its matrix.";

// The first that applies is used.
constexpr std::array kMeanings{
    Meaning{"invalidmatrixproduct", kCannotMultiply},
    Meaning{"lhs.cols()==rhs.rows()", kCannotMultiply},
    Meaning{"row>=0&&row<rows()", "A row or column index is outside the matrix.", true},
    Meaning{"index>=0&&index<size()", "An index is outside the vector.", true},
    Meaning{"i<xpr.rows()", "There is no such row or column.", true},
    Meaning{"startRow>=0", kNoSuchBlock, true},
    Meaning{"rows>=0&&(RowsAtCompileTime", "A size is negative, or a matrix is used where a vector must be."},
    Meaning{"__n<this->size()", kNoSuchElement, true},
    Meaning{"__pos<=size()", kNoSuchElement, true},
    Meaning{"indexoutofbounds", kNoSuchElement, true},     // libc++
    Meaning{"subscriptoutofrange", kNoSuchElement, true},  // Microsoft's library
    Meaning{"calledonanempty", kEmptyContainer, true},
    Meaning{"calledonempty", kEmptyContainer, true},
    Meaning{"!this->empty()", kEmptyContainer, true},
    Meaning{"!empty()", kEmptyContainer, true},
    Meaning{"Lhs.rows()==", kSizesDiffer},
    Meaning{"size()==other.size()", "A dot product needs two vectors of the same size."},
    Meaning{"dst.rows()==", kDoesNotFit},
    Meaning{"doesnotactuallyallow", kDoesNotFit},
    Meaning{"Invalidsizeswhenresizing", "A size is negative, or a matrix is assigned to a vector."},
    Meaning{"other.rows()==1||other.cols()==1", "A matrix with several columns is assigned to a vector."},
    Meaning{"emptymatrix", "This takes a sum, mean or extreme of an empty matrix or vector."},
    Meaning{"aliasing",
            "A matrix is assigned its own transpose. Use transposeInPlace(), or another variable."},
    Meaning{"commainitializer", "The values after << do not fill the matrix exactly."},
    Meaning{"righthandside", kWrongRightSide},
    Meaning{"rows()==b.rows()", kWrongRightSide},
    Meaning{"ComputeThin", "To solve with an SVD, ask its constructor for U and V."},
    Meaning{"compute", "This decomposition was not asked to compute that part."},
    Meaning{"notinitialized", "This decomposition is used before it was given a matrix."},
    Meaning{"square", kNotSquare},
    Meaning{"rows()==cols()", kNotSquare},
    Meaning{"rows()==a.cols()", kNotSquare},
    Meaning{"rows()==matrix.cols()", kNotSquare},
};

const Meaning* meaning_of(std::string condition) {
  std::erase(condition, ' ');
  for (const Meaning& meaning : kMeanings) {
    if (contains(condition, meaning.condition)) return &meaning;
  }
  return nullptr;
}

std::string signal_sentence(const Fault& fault) {
  if (is_missing_return(fault)) return "The program ran into a point that it should never reach.";
  if (fault.detail == "SIGSEGV" || fault.detail == "SIGBUS") {
    return "It used memory that is not its own. Look for a bad pointer or index, or a reference to something "
           "that no longer exists.";
  }
  if (fault.detail == "SIGFPE") return "An integer was divided by zero.";
  if (fault.detail == "SIGABRT")
    return "The program was aborted, by abort() or because memory was overwritten.";
  return "The program was ended by the signal " + fault.detail + ".";
}

std::string reason(const Fault& fault, const Check& check) {
  switch (fault.kind) {
    case FaultKind::Assertion: {
      const Meaning* meaning = meaning_of(fault.detail);
      return meaning != nullptr ? std::string(meaning->sentence) : "This assertion failed: " + fault.detail;
    }
    case FaultKind::Threw:
      return "It threw an exception that nothing caught: " + fault.detail;
    case FaultKind::StackOverflow:
      return "The stack overflowed. Look for a function that calls itself without end, or a huge local "
             "array.";
    case FaultKind::Exited:
      return "The program ended, as exit() makes it do, before the function returned its result.";
    case FaultKind::TimedOut:
      return "One call may use " + show_number(check.limits.cpu_seconds) +
             " s of CPU time. Look for a loop that never ends, or one that waits for input: there is none.";
    case FaultKind::Stalled:
      return "The program slept or waited instead of returning its result.";
    case FaultKind::OutOfMemory:
      return "The program may use " + std::to_string(check.limits.memory_mb) +
             " MB. Look for a container that grows without end, or a size that is far too large.";
    case FaultKind::Garbled:
      return "The program wrote over the channel that its results come back on.";
    default:
      return signal_sentence(fault);
  }
}

std::string what_happened(const Fault& fault) {
  switch (status_of(fault)) {
    case CheckStatus::TimedOut:
      return "ran out of time";
    case CheckStatus::OutOfMemory:
      return "ran out of memory";
    case CheckStatus::Crashed:
      return "crashed";
    case CheckStatus::Failed:
      return "wrong";
    default:
      return "reached code that is missing or not written yet";
  }
}

}  // namespace

CheckStatus status_of(const Fault& fault) {
  switch (fault.kind) {
    case FaultKind::NotWritten:
    case FaultKind::Missing:
      return CheckStatus::NotWritten;
    case FaultKind::CompileError:
    case FaultKind::Unlinked:
      return CheckStatus::CompileError;
    case FaultKind::TimedOut:
    case FaultKind::Stalled:
      return CheckStatus::TimedOut;
    case FaultKind::OutOfMemory:
      return CheckStatus::OutOfMemory;
    case FaultKind::ResultTooLarge:
      return CheckStatus::Failed;
    default:
      return CheckStatus::Crashed;
  }
}

std::string explain(const Fault& fault, const Check& check) {
  if (fault.kind == FaultKind::Missing || status_of(fault) == CheckStatus::CompileError) return fault.detail;
  if (fault.kind == FaultKind::ResultTooLarge) return "the result is far too large: " + fault.detail;
  if (fault.kind == FaultKind::NotWritten) {
    return fault.detail == check.function.name ? "not written yet"
                                               : "needs " + fault.detail + ", which is not written yet";
  }
  std::string text = what_happened(fault);
  if (fault.location) text += " at " + fault.location->file + ":" + std::to_string(fault.location->line);
  if (fault.before_first_call) {
    text += ", while setting up a global variable before main";
  } else if (fault.location && !fault.location->function.empty()) {
    text += ", in " + fault.location->function;
  }
  return text + "\n" + reason(fault, check);
}

std::string explain_hidden(const Fault& fault, const std::string& label) {
  return what_happened(fault) + " on the hidden case \"" + label + "\"";
}

bool is_index_error(const Fault& fault) {
  if (fault.kind == FaultKind::Threw) {
    // What at() throws in libstdc++, libc++ and Microsoft's library.
    return contains(fault.detail, "_M_range_check") || fault.detail == "vector" ||
           fault.detail == "invalid vector subscript";
  }
  const Meaning* meaning = fault.kind == FaultKind::Assertion ? meaning_of(fault.detail) : nullptr;
  return meaning != nullptr && meaning->is_index_error;
}

// Both compilers put a trap at the end of a function that should have returned a value.
bool is_missing_return(const Fault& fault) {
  return fault.kind == FaultKind::Signal && (fault.detail == "SIGILL" || fault.detail == "SIGTRAP");
}

}  // namespace ridgeline
