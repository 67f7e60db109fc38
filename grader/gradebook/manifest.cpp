#include "gradebook/manifest.hpp"

#include "gradebook/record.hpp"
#include "spec/yaml.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace ridgeline {

std::string manifest_text(const std::string& assignment, const std::string& seed) {
  YAML::Emitter yaml;
  yaml << YAML::Comment("Keep this file from students: the seed gives the hidden cases.") << YAML::BeginMap;
  yaml << "format" << kResultsFormat << "assignment" << assignment << "seed" << YAML::DoubleQuoted << seed;
  yaml << YAML::EndMap << YAML::Newline;
  return yaml.c_str();
}

void require_known_format(const fs::path& path, const std::string& manifest) {
  const Setting format = Setting::parse(path, manifest).at("format");
  if (format.text() == std::to_string(kResultsFormat)) return;
  format.fail(
      fmt::format("this is of format {}, from a newer Ridgeline. Upgrade to open it.", format.text()));
}

std::string hidden_seed(const fs::path& path, const std::optional<std::string>& manifest,
                        const std::string& assignment, const std::optional<std::string>& wanted) {
  if (!manifest) return wanted.value_or(random_token());
  require_known_format(path, *manifest);
  const Setting root = Setting::parse(path, *manifest);
  if (const Setting name = root.at("assignment"); name.text() != assignment) {
    name.fail(
        fmt::format("this was made for '{}', not '{}'. Give --out another name.", name.text(), assignment));
  }
  const Setting seed = root.at("seed");
  if (wanted && *wanted != seed.text()) {
    seed.fail(
        "this was made with another seed, and a class must have the same hidden cases. Leave out "
        "--seed, or give --out another name.");
  }
  return seed.text();
}

}  // namespace ridgeline
