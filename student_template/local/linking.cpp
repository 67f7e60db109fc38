#include "local/linking.hpp"

#include <cctype>
#include <set>
#include <string_view>

namespace ridgeline {
namespace {

bool is_of_a_library(std::string_view name) {
  return name.empty() || name.starts_with('_') || name == "std" || name == "Eigen" || name == "ridgeline" ||
         name == "ridgeline_warm" || name == "Concurrency" || name == "terminate" || name == "set_terminate";
}

// g++ and clang: _Z6helperd, or _ZN5space6helperEd. A variable has nothing after its name.
std::string itanium_function(std::string_view rest) {
  const bool nested = rest.starts_with('N');
  if (nested) rest.remove_prefix(rest.starts_with("NK") ? 2 : 1);
  std::vector<std::string_view> names;
  while (!rest.empty() && std::isdigit(static_cast<unsigned char>(rest[0])) != 0 &&
         (nested || names.empty())) {
    const std::size_t length = std::stoul(std::string(rest));
    rest.remove_prefix(std::to_string(length).size());
    names.push_back(rest.substr(0, length));
    rest.remove_prefix(names.back().size());
  }
  const bool is_variable = rest.empty() || rest == "E" || rest == "B5cxx11" || rest == "B5cxx11E";
  return names.empty() || is_variable || is_of_a_library(names.front()) ? "" : std::string(names.back());
}

// Microsoft: ?helper@space@@YANN@Z. A variable has a digit after the @@.
std::string microsoft_function(std::string_view rest) {
  const std::size_t end = rest.find("@@");
  const std::string_view path = rest.substr(0, end);
  const bool plain = end != std::string_view::npos && end + 2 < rest.size() &&
                     path.find('?') == std::string_view::npos &&
                     std::isdigit(static_cast<unsigned char>(rest[end + 2])) == 0;
  if (!plain || is_of_a_library(path.substr(path.rfind('@') + 1))) return "";
  return std::string(path.substr(0, path.find('@')));
}

}  // namespace

std::string student_function(const std::string& symbol) {
  if (symbol.starts_with("_Z")) return itanium_function(std::string_view(symbol).substr(2));
  return symbol.starts_with('?') ? microsoft_function(std::string_view(symbol).substr(1)) : "";
}

std::vector<Symbols> make_linkable(std::vector<ObjectFile>& objects) {
  std::vector<Symbols> tables(objects.size());
  std::set<std::string> defined{"main"};
  for (std::size_t i = 0; i < objects.size(); ++i) {
    for (const Symbol& symbol : objects[i].symbols()) {
      if (symbol.definition == Definition::None) continue;
      if (!student_function(symbol.name).empty()) tables[i].defined.push_back(symbol.name);
      const bool taken = !defined.insert(symbol.name).second;
      if (taken && symbol.definition == Definition::Sole)
        objects[i].rename(symbol, symbol.name + "." + std::to_string(i));
    }
  }
  for (std::size_t i = 0; i < objects.size(); ++i) {
    for (const Symbol& symbol : objects[i].symbols()) {
      if (student_function(symbol.name).empty() || defined.contains(symbol.name)) continue;
      tables[i].undefined.push_back(symbol.name);
      objects[i].rename(symbol, "ridgeline_undefined");
    }
  }
  return tables;
}

}  // namespace ridgeline
