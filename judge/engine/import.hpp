#pragma once

#include "engine/store.hpp"

namespace arbitro::engine {

constexpr Bytes largest_test_file = gibibyte;

/// Stores test data as if it had been saved clean: UTF-8, LF, no byte order mark.
/// A file with other NUL bytes near its start is binary, and stays as it is.
File import_test_data(Store& store, const File& file);

/// The same for a file of the host, up to largest_test_file. A large one that has not changed since
/// the last time is not read again.
File import_test_data(Store& store, const Path& path);

}  // namespace arbitro::engine
