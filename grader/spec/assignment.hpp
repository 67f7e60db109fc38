// An assignment, loaded whole and checked.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/key.hpp"
#include "spec/data.hpp"
#include "spec/header.hpp"
#include "spec/late_policy.hpp"
#include "spec/plots.hpp"
#include "support/files.hpp"
#include "support/strings.hpp"

namespace ridgeline {

// Replaces the one place in the reference where `from` stands.
struct Edit {
  std::string file;
  std::size_t offset = 0;
  std::string from;
  std::string to;
};

inline int line_of(const Edit& edit, const Files& files) { return line_at(files.at(edit.file), edit.offset); }

// A wrong solution, as edits to the reference.
struct Variant {
  Slip slip;
  std::vector<Edit> edits;
  bool known_by_sign = false;
  std::string name;   // "history-bare-loss in newton (variant 2)"
  std::string place;  // "mistakes.yaml:12"
};

// A file or folder that assignment.yaml names.
struct Ingredient {
  std::string key;
  std::string written;
  fs::path path;
};

inline constexpr const char* kSpecFile = "assignment.yaml";

struct Assignment {
  fs::path folder;
  std::string name;
  std::string title;
  std::string handout;
  Header header;
  std::vector<std::string> files;  // that students hand in
  std::vector<Check> checks;
  std::vector<Plot> plots;
  LatePolicy late;
  Files cases;      // the cases' source file, alone
  Files reference;  // with the shared files
  Files starter;
  std::vector<DataSet> data;
  std::map<std::string, Files> styles;
  std::vector<Mistake> mistakes;
  std::vector<Variant> variants;
  std::map<std::string, std::string> harmless;      // text in which an edit need lose no points → its place
  std::map<std::string, fs::path> reference_paths;  // where each of its files lies
  std::vector<Ingredient> ingredients;
  std::vector<fs::path> secrets;  // what student code must not be able to read
  std::string hash;               // of all that a grade depends on
};

std::vector<std::string> bundled_assignments();
std::string why_none_is_bundled();

// `name_or_folder` is a bundled assignment's name or a folder with assignment.yaml. Throws InputError.
Assignment load_assignment(const std::string& name_or_folder);

// The reference, with these edits.
Files sources_of(const Assignment& assignment, std::vector<Edit> edits);

}  // namespace ridgeline
