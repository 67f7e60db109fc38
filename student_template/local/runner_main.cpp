// The program that the student's code runs in. It holds inputs only, and no expected value.
#include <cstdlib>
#include <iostream>

#include "local/last_words.hpp"
#include "local/protocol.hpp"
#include "values/codec.hpp"

// In the generated bindings.cpp.
extern "C" void ridgeline_call(const std::string& function, const ridgeline::Arguments& arguments,
                               ridgeline::Value& result);

namespace ridgeline {
namespace {

int serve(const std::vector<const char*>& words) {
  const fs::path folder = build_folder_of(words[0]);
  const std::string request = words.size() < 2 ? "" : read_bytes(folder / "calls" / words[1]);
  if (request.empty()) {
    std::cerr << "This calls your function on one check's public cases, for a debugger. Name one of:\n";
    for (const auto& entry : fs::directory_iterator(folder / "calls"))
      std::cerr << "  " << entry.path().filename().string() << '\n';
    return 2;
  }
  const auto calls = decode<Calls>(request);
  std::ofstream results;
  if (words.size() > 2) results.open(folder / "runs" / words[2], std::ios::binary);
  for (const Arguments& arguments : calls.arguments) {
    allow(calls.limits);
    Value result;
    ridgeline_call(calls.function, arguments, result);
    results << encode(result) << std::flush;
  }
  std::cout.flush();
  return 0;
}

}  // namespace
}  // namespace ridgeline

int main(int count, char** arguments) {
  try {
    // Without the student's destructors: the results are already out.
    std::_Exit(ridgeline::serve({arguments, arguments + count}));
  } catch (...) {
    ridgeline::die_of_exception();
  }
}
