// The folder that `grade` writes. Every file in it is replaced whole, and one run at a time has it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/result.hpp"
#include "support/files.hpp"

namespace ridgeline {

class ResultsFolder {
 public:
  // Makes it, or opens one that was made for the same assignment. The hidden seed is the stored one, else
  // `seed`, else a random one.
  ResultsFolder(fs::path folder, const std::string& assignment, const std::optional<std::string>& seed);

  const fs::path& path() const { return folder_; }
  const std::string& seed() const { return seed_; }

  // Nothing if there is none, or if it is damaged and must be made again.
  std::optional<Result> load(const std::string& student) const;

  // What only staff may see goes into a file of its own.
  void store(const Result& result) const;

  // Everyone with a stored result, from this run or an earlier one, in order.
  std::vector<std::string> students() const;

 private:
  fs::path folder_;
  Descriptor lock_;
  std::string seed_;
};

}  // namespace ridgeline
