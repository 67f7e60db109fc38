#include "toolchain/link.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::uintmax_t kLargestLibrary = 48 * kMegabyte;

struct Symbol {
  std::string_view name;
  bool defined;
  bool inline_variable;
};

bool is_of_a_library(std::string_view name) {
  constexpr std::array<std::string_view, 7> kPrefixes{"_ZN5Eigen", "_ZNK5Eigen", "_ZNSt",        "_ZNKSt",
                                                      "_ZSt",      "_ZNSa",      "_ZN9__gnu_cxx"};
  return std::ranges::any_of(kPrefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

// A row of `readelf --syms --wide`: Num: Value Size Type Bind Vis Ndx Name
std::optional<Symbol> parse_symbol(std::string_view row) {
  std::vector<std::string_view> cells = split(row, ' ');
  std::erase(cells, "");
  if (cells.size() != 8 || cells[0] == "Num:" || cells[4] == "LOCAL" || is_of_a_library(cells[7]))
    return std::nullopt;
  const std::string_view name = cells[7];
  const bool plain =
      std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
  const bool data = cells[3] == "OBJECT" || cells[3] == "TLS";
  const bool of_a_class = name.starts_with("_ZT");  // virtual tables and type information
  return Symbol{name, cells[6] != "UND", plain && data && cells[4] != "GLOBAL" && !of_a_class};
}

}  // namespace

Outcome link_unit(const Toolchain& tools, Sandbox& sandbox, const fs::path& folder, Unit& unit) {
  Command list = tools.command({tools.readelf, "--syms", "--wide", kObjectFile}, folder);
  list.output_kept = 64U << 20U;
  Outcome table = sandbox.run(list);
  if (!table.succeeded()) return table;

  // A file uses its own definition of every name but those on this list: inline variables are one for all.
  std::string shared = "{ ridgeline_no_such_symbol;";
  unit.defined.clear();
  unit.needed.clear();
  for (const std::string_view row : split(table.output, '\n')) {
    const std::optional<Symbol> symbol = parse_symbol(row);
    if (!symbol) continue;
    (symbol->defined ? unit.defined : unit.needed).emplace_back(symbol->name);
    if (symbol->inline_variable) shared += " " + std::string(symbol->name) + ";";
  }
  std::ranges::sort(unit.defined);
  write_file(folder / ".shared", shared + " };\n");
  // g++ and the warm header instantiate Eigen differently, so one file's copies must not serve another.
  write_file(folder / ".hidden", "{ local: _ZN5Eigen*; _ZNK5Eigen*; };\n");

  Toolchain::List arguments{tools.linker,
                            "-shared",
                            "--eh-frame-hdr",
                            "-z",
                            "lazy",
                            "--dynamic-list=.shared",
                            "--version-script=.hidden",
                            "-o",
                            ".unit.so"};
  arguments.insert(arguments.end(), tools.link_before.begin(), tools.link_before.end());
  arguments.emplace_back(kObjectFile);
  arguments.insert(arguments.end(), tools.link_after.begin(), tools.link_after.end());
  Outcome outcome = sandbox.run(tools.command(std::move(arguments), folder));
  if (!outcome.succeeded()) return outcome;
  const fs::path library = folder / ".unit.so";
  if (!fs::is_regular_file(fs::symlink_status(library)) || fs::file_size(library) > kLargestLibrary) {
    return {Ending::Exited, 1, 0, 0, "error: the compiled code is larger than the limit of 48 MB", "", ""};
  }
  unit.library = read_file(library);
  return outcome;
}

}  // namespace ridgeline
