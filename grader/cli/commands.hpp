// Each command's options, and the function that carries it out and returns the exit status.
#pragma once

#include <optional>
#include <string>

namespace ridgeline {

inline constexpr int kDone = 0;
inline constexpr int kChecksFailed = 1;
inline constexpr int kBadInput = 2;
inline constexpr int kGraderFault = 3;

struct GradeOptions {
  std::string assignment;
  std::string submissions;
  std::string out;
  std::optional<std::string> seed;
  std::optional<std::string> only;
  unsigned jobs = 1;
};
int run_grade(const GradeOptions& options);

struct CheckOptions {
  std::string folder = ".";
  std::string assignment;
  std::string format = "text";
  std::string output;
};
int run_check(const CheckOptions& options);

struct HandoutOptions {
  std::string assignment;
  std::string folder;
};
int run_handout(const HandoutOptions& options);

struct VerifyOptions {
  std::string assignment;
  int seeds = 3;
  unsigned jobs = 1;
};
int run_verify(const VerifyOptions& options);

struct ExportOptions {
  std::string folder;
  std::string format;
  std::string sheet;
  std::string column;
  std::string missing = "blank";
  std::string out;
};
int run_export(const ExportOptions& options);

int run_doctor();

// For the build: makes ahead whatever the bundled assignments need that does not depend on a seed.
int run_prepare();

}  // namespace ridgeline
