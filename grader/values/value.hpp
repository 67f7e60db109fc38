// What crosses the boundary between the grader and a student's process.
#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

namespace ridgeline {

enum class Kind : std::uint8_t { Real, Integer, Flag, Choice, Vector, Matrix, List, Record };

// An argument or a result. A record holds `fields`; all else holds rows × cols `numbers`, column by column.
struct Value {
  Kind kind = Kind::Real;
  std::uint32_t rows = 0;
  std::uint32_t cols = 0;
  std::vector<double> numbers;
  std::vector<Value> fields;

  static auto members(auto& self) {
    return std::tie(self.kind, self.rows, self.cols, self.numbers, self.fields);
  }
};

using Arguments = std::vector<Value>;

// The C++ type behind a value, with the names that messages need.
struct Type {
  Kind kind = Kind::Real;
  std::vector<std::string> names;  // of a record's fields, or of a choice's enumerators
  std::vector<Type> fields;

  static auto members(auto& self) { return std::tie(self.kind, self.names, self.fields); }
};

// A function that the assignment's header declares.
struct Signature {
  std::string name;
  std::string declaration;  // as the header spells it
  Type parameters;          // a record, with one field per parameter
  Type result;

  static auto members(auto& self) {
    return std::tie(self.name, self.declaration, self.parameters, self.result);
  }
};

inline bool is_scalar(Kind kind) { return kind <= Kind::Choice; }
inline Value scalar_value(Kind kind, double number) { return {kind, 1, 1, {number}, {}}; }
inline Value record_value(std::vector<Value> fields) { return {Kind::Record, 0, 0, {}, std::move(fields)}; }

// Whether the value is well formed and of this type. Nothing from a student's process is used without it.
bool conforms(const Value& value, const Type& type);

// Every number in the value, those of its fields included.
std::vector<double> all_numbers(const Value& value);

bool is_finite(const Value& value);

}  // namespace ridgeline
