// YAML whose every complaint gives the file, the line, the value and the fix.
#pragma once

#include <yaml-cpp/yaml.h>

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "support/files.hpp"

namespace ridgeline {

// A value in a YAML file. Each accessor throws InputError unless the value is of the form that it asks for.
class Setting {
 public:
  static Setting parse(const fs::path& file, std::string text);

  // "assignment.yaml:12"
  std::string place() const;
  [[noreturn]] void fail(const std::string& message) const;

  bool is_map() const { return node_.IsMap(); }
  const std::string& key() const { return key_; }

  // For a map.
  void allow_keys(const std::vector<std::string>& keys) const;
  Setting at(const std::string& key) const;
  std::optional<Setting> find(const std::string& key) const;
  std::vector<Setting> entries() const;
  std::vector<Setting> entries_at(const std::string& key) const;

  // A single value counts as a list of one.
  std::vector<Setting> items() const;
  std::vector<Setting> items_at(const std::string& key) const;

  std::string text() const;
  // Text for people to read, which a '#' must not have cut short.
  std::string prose() const;
  bool flag() const;
  double number(double least, double most) const;
  // The index of the value among the choices.
  std::size_t one_of(const std::vector<std::string>& choices) const;

 private:
  struct Source {
    std::string path;
    std::vector<std::string> lines;
  };

  Setting(std::shared_ptr<const Source> source, std::string key, const YAML::Node& node, int line)
      : source_(std::move(source)), key_(std::move(key)), node_(node), line_(line) {}

  std::shared_ptr<const Source> source_;
  std::string key_;
  YAML::Node node_;
  int line_;
};

}  // namespace ridgeline
