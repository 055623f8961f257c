#pragma once

#include "engine/store.hpp"

namespace arbitro::engine {

constexpr Bytes max_test_file_size = gibibyte;

/// Stores test data, normalised to UTF-8 with LF line endings and no byte order mark. A file that
/// is not UTF-16 but has NUL bytes in its first 64 KiB counts as binary, and is stored unchanged.
File import_test_data(Store& store, const File& file);

/// Stores the test data at `path`, normalised like the overload above. The file may be at most
/// max_test_file_size bytes. A file over 64 KiB is not read again if it is unchanged since its last
/// import.
File import_test_data(Store& store, const Path& path);

}  // namespace arbitro::engine
