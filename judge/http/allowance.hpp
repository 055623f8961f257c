#pragma once

#include "base/units.hpp"

namespace arbitro::http {

/// Memory that all bodies of one kind share.
struct Allowance {
  const Bytes limit;
  Bytes taken = 0;
};

/// One body's part of an allowance, which it gives back at its end.
class Share {
 public:
  explicit Share(Allowance& allowance) : allowance_(allowance) {}
  Share(const Share&) = delete;
  Share& operator=(const Share&) = delete;
  ~Share() { allowance_.taken -= size_; }

  Bytes limit() const { return allowance_.limit; }

  /// False, and no change, if there is not so much left.
  bool resize(Bytes size) {
    if (size - size_ > allowance_.limit - allowance_.taken) return false;
    allowance_.taken += size - size_;
    size_ = size;
    return true;
  }

 private:
  Allowance& allowance_;
  Bytes size_ = 0;
};

}  // namespace arbitro::http
