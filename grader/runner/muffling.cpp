#include "runner/muffling.hpp"

#include <array>
#include <atomic>
#include <iostream>

#include "runner/protocol.hpp"

namespace ridgeline {
namespace {

class Muffler : public std::streambuf {
 public:
  explicit Muffler(std::ostream& stream) : inner_(stream.rdbuf(this)) {}

 protected:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    if (is_full()) return size;
    passed_ += size;
    inner_->sputn(text, size);
    if (is_full()) inner_->pubsync();
    return size;
  }

  int_type overflow(int_type code) override {
    const char letter = traits_type::to_char_type(code);
    if (code != traits_type::eof()) xsputn(&letter, 1);
    return traits_type::not_eof(code);
  }

  int sync() override { return is_full() ? 0 : inner_->pubsync(); }

 private:
  bool is_full() const { return inner_ == nullptr || passed_ > kPrintedBytesKept; }

  std::streambuf* inner_;
  std::atomic<std::size_t> passed_ = 0;
};

}  // namespace

void muffle_long_output() {
  static std::array mufflers{Muffler(std::cout), Muffler(std::cerr), Muffler(std::clog)};
}

}  // namespace ridgeline
