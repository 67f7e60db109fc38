#include <iostream>

#include "../include/ridge.hpp"

int main() { std::cout << ridge::polynomial_features(ridge::Vector::LinSpaced(3, 0, 1), 2) << '\n'; }
