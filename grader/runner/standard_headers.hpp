// The standard headers that students use. Having them precompiled is faster, and including them in every
// build means that a forgotten #include, which the student's own library may have hidden, costs nothing.
#ifndef RIDGELINE_STANDARD_HEADERS_HPP
#define RIDGELINE_STANDARD_HEADERS_HPP

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#if defined(__GLIBCXX__) && __has_include(<bits/stdc++.h>) && !defined(RIDGELINE_NOT_EVERY_HEADER)
#include <bits/stdc++.h>
#endif

#endif
