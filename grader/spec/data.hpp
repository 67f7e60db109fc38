// The `data` of assignment.yaml: an instructor's CSV files, from which cases can be drawn.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "values/value.hpp"

namespace ridgeline {

// No row is in both halves, so the handout shows none that a hidden case can have.
struct DataSet {
  std::string name;
  std::vector<std::string> columns;
  Value public_rows;  // matrices
  Value hidden_rows;

  static auto members(auto& self) {
    return std::tie(self.name, self.columns, self.public_rows, self.hidden_rows);
  }
};

// Other columns may hold anything. The order of the file's rows makes no difference. With no decimal mark,
// the numbers must show it. Throws InputError.
DataSet read_data_set(const std::string& name, const fs::path& path, const std::vector<std::string>& columns,
                      std::optional<char> decimal_mark);

}  // namespace ridgeline
