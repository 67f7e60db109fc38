// Each command's options, and the function that carries it out and returns the exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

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
  std::optional<std::string> shard;
  bool merge = false;
  bool slurm = false;
  std::optional<unsigned> tasks;
  std::vector<std::string> sbatch;
};
int run_grade(const GradeOptions& options);

// For Slurm: one task of `grade --slurm`.
struct TaskOptions {
  std::string batch;
  unsigned task = 1;
  unsigned jobs = 1;
};
int run_task(const TaskOptions& options);

struct PackageOptions {
  std::string platform;
  std::string assignment;
  std::string out;
  std::optional<std::string> seed;
  std::uint32_t memory_mb = 768;
  std::string image;
};
int run_package(const PackageOptions& options);

// For a package's scripts: grades one submission, and reports as the platform wants.
struct AutogradeOptions {
  std::string platform;
  std::string pack;
  std::string submission;
  std::string metadata;
  std::string out;
};
int run_autograde(const AutogradeOptions& options);

struct NewOptions {
  std::string folder;
  std::optional<std::string> from;
};
int run_new(const NewOptions& options);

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
  bool mutate = false;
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

// For builds: makes ahead what the bundled assignments need, or with a pack, what it needs.
struct PrepareOptions {
  std::string pack;
};
int run_prepare(const PrepareOptions& options);

}  // namespace ridgeline
