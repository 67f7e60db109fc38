#include "authoring/scaffold.hpp"

#include <algorithm>
#include <cctype>

#include "judge/text.hpp"
#include "support/blanks.hpp"
#include "support/errors.hpp"
#include "support/strings.hpp"

namespace ridgeline {
namespace {

constexpr std::string_view kSchemaLine = "# yaml-language-server: $schema=";

// Editors find the schema by a comment at the top of each file.
Files with_schemas(Files files) {
  for (auto& [name, text] : files) {
    if (!name.ends_with(".yaml") || contains(text, kSchemaLine)) continue;
    const fs::path schema =
        name == kSpecFile ? ".schemas/assignment.schema.json" : ".schemas/mistakes.schema.json";
    const std::size_t top = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    text.insert(
        top, fmt::format("{}{}\n", kSchemaLine,
                         ("/" / schema).lexically_relative(("/" / fs::path(name)).parent_path()).string()));
  }
  for (const auto& [name, text] : filled_folder("schemas", {})) files[".schemas/" + name] = text;
  return files;
}

std::string place_in_the_copy(const Ingredient& ingredient) {
  const fs::path written = fs::path(ingredient.written).lexically_normal();
  if (written.is_relative() && *written.begin() != "..") return ingredient.written;
  return fs::is_directory(ingredient.path) ? ingredient.key : "shared/" + written.filename().string();
}

void add_copy(const fs::path& from, const fs::path& to, Files& files) {
  if (fs::is_directory(from)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
      const fs::path name = entry.path().filename();
      if (!name.string().starts_with('.')) add_copy(entry, to / name, files);
    }
    return;
  }
  const std::string text = read_file(from);
  if (files.try_emplace(to.lexically_normal(), text).first->second == text) return;
  throw InputError(fmt::format("two files would be copied to {}. Rename {}.", to.string(), from.string()));
}

}  // namespace

Files new_assignment(const std::string& folder_name) {
  std::string name = folder_name;
  std::ranges::replace_if(
      name, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '.'; }, '-');
  name.erase(0, name.find_first_not_of("-."));
  Files files = filled_folder("new", {});
  if (!name.empty()) replace_all(files.at(kSpecFile), "\nname: homework", "\nname: \"" + name + "\"");
  return with_schemas(std::move(files));
}

Files copy_of(const Assignment& assignment) {
  std::vector<Ingredient> ingredients = assignment.ingredients;
  // One path can be the start of another.
  std::ranges::sort(ingredients, std::greater{}, [](const Ingredient& one) { return one.written.size(); });
  std::string spec = read_file(assignment.folder / kSpecFile);
  Files files;
  for (const Ingredient& ingredient : ingredients) {
    const std::string place = place_in_the_copy(ingredient);
    add_copy(ingredient.path, place, files);
    replace_all(spec, ingredient.written, place);
  }
  files[kSpecFile] = spec;
  return with_schemas(std::move(files));
}

}  // namespace ridgeline
