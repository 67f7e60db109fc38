#pragma once

namespace ridgeline {

// Only the start of what a program prints is kept. Past that, std::cout, std::cerr and std::clog drop what
// they are given, since a std::endl in an inner loop can cost more than the loop.
void muffle_long_output();

}  // namespace ridgeline
