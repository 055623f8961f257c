#pragma once

#include "base/units.hpp"

namespace arbitro::http {

/// A memory budget that all request bodies of one size class (small or large) share.
struct Allowance {
  const Bytes limit;
  Bytes taken = 0;
};

/// The part of an Allowance that one request body has reserved. The destructor releases it.
class Share {
 public:
  explicit Share(Allowance& allowance) : allowance_(allowance) {}
  Share(const Share&) = delete;
  Share& operator=(const Share&) = delete;
  ~Share() { allowance_.taken -= size_; }

  Bytes limit() const { return allowance_.limit; }

  /// Changes the reservation to `size`. Returns false, and changes nothing, if the allowance has
  /// too little left.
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
