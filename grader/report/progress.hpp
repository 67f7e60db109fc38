// One line on standard error that is redrawn as work goes on. It draws nothing unless that is a terminal.
#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace ridgeline {

class Progress {
 public:
  // With a total of 0 it shows the activity alone.
  Progress(std::string activity, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // Safe across threads.
  void advance(std::size_t steps = 1);

 private:
  void draw() const;

  std::mutex mutex_;
  std::string activity_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool visible_;
};

// Whether the descriptor is a terminal that understands colours and cursor movement.
bool is_capable_terminal(int descriptor);

}  // namespace ridgeline
