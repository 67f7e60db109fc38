#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ridgeline {

// Of ASCII letters only.
std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

// Without an empty piece after a final separator.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string joined(const std::vector<std::string>& items, std::string_view separator = ", ");

void replace_all(std::string& text, std::string_view from, std::string_view to);

// "1 student", "2 students"
std::string counted(std::size_t count, std::string_view noun);

// The end of a message about a name that is not known: "Did you mean 'x'?", or else the choices.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& choices);

}  // namespace ridgeline
