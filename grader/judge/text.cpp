#include "judge/text.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <iomanip>
#include <locale>
#include <sstream>

namespace ridgeline {
namespace {

bool is_harmless(char32_t code) {
  const bool control = (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
  const bool reorders_text = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool no_character = (code >= 0xD800 && code < 0xE000) || code == 0xFFFE || code == 0xFFFF;
  return !control && !reorders_text && !no_character && code <= 0x10FFFF;
}

// The length of the harmless UTF-8 character that the bytes start with, or 0.
std::size_t harmless_length(std::string_view bytes) {
  constexpr std::array<char32_t, 5> kLeastOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(bytes.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return is_harmless(lead) ? 1 : 0;
  if (length == 1 || length > 4 || length > bytes.size()) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if (std::countl_one(static_cast<unsigned char>(byte)) != 1) return 0;
    code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return code >= kLeastOfLength.at(length) && is_harmless(code) ? length : 0;
}

void list_arguments(const std::vector<Value>& values, const Type& record, const std::string& prefix,
                    bool& shape_shown, std::string& text) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Value& value = values[i];
    const std::string name = prefix + record.names[i];
    const std::string start = (text.empty() ? "" : ", ") + name;
    if (value.kind == Kind::Record) {
      list_arguments(value.fields, record.fields[i], name + ".", shape_shown, text);
    } else if (is_scalar(value.kind)) {
      text += start + " = " + show_scalar(value.numbers[0], record.fields[i]);
    } else if (!shape_shown) {
      text += start + (value.kind == Kind::Matrix ? " is " : " has ") + show_shape(value);
      shape_shown = true;
    }
  }
}

}  // namespace

std::string show_number(double number, int digits) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "infinity" : "-infinity";
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << std::setprecision(digits) << (number == 0 ? 0.0 : number);
  return text.str();
}

std::string show_scalar(double number, const Type& type, int digits) {
  if (type.kind == Kind::Flag) return number != 0 ? "true" : "false";
  if (type.kind == Kind::Choice && number >= 0 && number < static_cast<double>(type.names.size())) {
    return type.names[static_cast<std::size_t>(number)];
  }
  return show_number(number, type.kind == Kind::Integer ? 16 : digits);
}

std::string show_shape(const Value& value) {
  if (value.kind == Kind::Matrix) return std::to_string(value.rows) + "×" + std::to_string(value.cols);
  return std::to_string(value.rows) + (value.rows == 1 ? " entry" : " entries");
}

std::string show_arguments(const Arguments& arguments, const Type& parameters) {
  std::string text;
  bool shape_shown = false;
  list_arguments(arguments, parameters, "", shape_shown, text);
  return text;
}

std::string printable(std::string_view bytes, std::size_t limit) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string text;
  while (!bytes.empty()) {
    if (bytes.starts_with("\r\n")) bytes.remove_prefix(1);
    const std::size_t length = harmless_length(bytes);
    const auto byte = static_cast<unsigned char>(bytes.front());
    const std::string piece = length > 0 ? std::string(bytes.substr(0, length))
                                         : std::string{'\\', 'x', kDigits[byte / 16], kDigits[byte % 16]};
    if (text.size() + piece.size() > limit) return text + "…";
    text += piece;
    bytes.remove_prefix(length > 0 ? length : 1);
  }
  return text;
}

}  // namespace ridgeline
