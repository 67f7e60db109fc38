#include "report/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "support/descriptor.hpp"
#include "support/environment.hpp"

namespace ridgeline {
namespace {

constexpr std::string_view kClearLine = "\r\033[K";

}  // namespace

bool is_capable_terminal(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

Progress::Progress(std::string activity, std::size_t total)
    : activity_(std::move(activity)), total_(total), visible_(is_capable_terminal(STDERR_FILENO)) {
  draw();
}

Progress::~Progress() {
  if (visible_) write_all(STDERR_FILENO, kClearLine);
}

void Progress::advance(std::size_t steps) {
  const std::scoped_lock lock(mutex_);
  done_ += steps;
  draw();
}

void Progress::draw() const {
  constexpr std::size_t kWidth = 24;
  if (!visible_) return;
  std::string line = std::string(kClearLine) + activity_;
  if (total_ > 0)
    line += fmt::format(" [{:<{}}] {}/{}", std::string(kWidth * done_ / total_, '#'), kWidth, done_, total_);
  if (done_ > 0) {
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    const double left = spent.count() * static_cast<double>(total_ - done_) / static_cast<double>(done_);
    // Over a few seconds, one slow submission outweighs any estimate.
    if (left >= 5) line += fmt::format(", about {:.0f} s left", left);
  }
  write_all(STDERR_FILENO, line);
}

}  // namespace ridgeline
