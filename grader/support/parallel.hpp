#pragma once

#include <cstddef>
#include <functional>

namespace ridgeline {

// The cores that this process may use.
unsigned available_cores();

// Calls work(0) … work(count - 1) on up to `jobs` threads. After an exception no more are started, and the
// first is thrown again once the others have ended.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

}  // namespace ridgeline
