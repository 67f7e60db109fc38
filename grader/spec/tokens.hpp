// C++ cut into words, numbers, literals and signs. Comments, attributes and preprocessor lines are left out.
#pragma once

#include <string_view>
#include <vector>

namespace ridgeline {

struct Token {
  std::string_view text;  // in the source
  int line;
};

// A word keeps its qualifiers: "std::min" is one.
bool in_word(unsigned char c);

std::vector<Token> tokenize(std::string_view source);

}  // namespace ridgeline
