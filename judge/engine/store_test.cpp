#include "engine/store.hpp"

#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <future>

#include <gtest/gtest.h>

#include "base/text/text.hpp"
#include "engine/import.hpp"
#include "engine/pinned_files.hpp"
#include "engine/pruning.hpp"
#include "support/command.hpp"
#include "support/scratch.hpp"

namespace arbitro::engine {
namespace {

using namespace test;

using namespace std::chrono_literals;
using namespace std::string_literals;

TEST(Store, AnEntryThatWasCutShortCountsAsAbsentAndIsMended) {
  const Scratch files;
  Store store(files.path(), gibibyte);
  const File file = store.put("contents");
  store.put_record(digest_of("key"), "record");
  EXPECT_EQ(store.find_record(digest_of("key")), "record");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(files.path())) {
    if (entry.is_regular_file()) replace_file(entry, read_file(entry, gibibyte).substr(0, 5));
  }
  EXPECT_FALSE(store.find(file.digest(), file.size()));
  EXPECT_FALSE(store.find_record(digest_of("key")));
  EXPECT_EQ(store.put("contents").read(100), "contents");
}

/// Changes the file's bytes but not its modification time, as a power failure can.
void damage_silently(const File& file, std::chrono::hours age) {
  const auto time = std::filesystem::last_write_time(file.path());
  replace_file(file.path(), "damaged!");
  std::filesystem::last_write_time(file.path(), time - age);
}

TEST(Store, SilentDamageIsFoundAfterARebootOrOnRequest) {
  const Scratch files;
  Store store(files.path(), gibibyte);
  const File file = store.put("contents");
  damage_silently(file, 20 * 365 * 24h);
  EXPECT_EQ(store.put("contents").read(100), "contents");
  damage_silently(file, 0h);
  store.distrust_contents();
  EXPECT_EQ(store.put("contents").read(100), "contents");
}

TEST(Store, AFileThatIsChangedOrDeletedWhileInUseIsNeverTrusted) {
  const Scratch files;
  Store store(files / "cache", gibibyte);
  for (const char* damage : {"", "cont", "damaged!", "contents and more"}) {
    const File file = store.put("contents");
    const auto opened = file.open();
    std::filesystem::permissions(file.path(), std::filesystem::perms::owner_all);
    write_all(open_file(file.path(), O_WRONLY | O_TRUNC).get(), damage, "damage a file");
    EXPECT_THROW(file.read(100), DamagedCache) << damage;
    EXPECT_EQ(store.put("contents").read(100), "contents");
    EXPECT_THROW(file.require_intact(*opened), DamagedCache) << "the repair hid the damage";
  }
  const File file = store.put("contents");
  remove_folder(files / "cache");
  EXPECT_THROW(file.read(100), DamagedCache);
  EXPECT_EQ(store.put("contents").read(100), "contents");
  EXPECT_FALSE(prune_cache(files / "cache", 0)) << "the new folder is locked too";
}

TEST(Store, AFileWhoseTimeAloneChangedIsStillUsed) {
  const Scratch files;
  Store store(files.path(), gibibyte);
  const File file = store.put("contents");
  std::filesystem::last_write_time(file.path(), std::chrono::file_clock::now());
  EXPECT_EQ(file.read(100), "contents");
}

TEST(Store, AServerPrunesAllButWhatIsPinnedOrHeld) {
  const Scratch files;
  Store server(files.path(), 300 * kibibyte);
  server.allow_pruning();
  PinnedFiles pinned(server);
  pinned.add(server.put(std::string(150 * kibibyte, 'p')));
  for (const char letter : {'a', 'b', 'c'}) server.put(std::string(100 * kibibyte, letter));
  {
    const Store command(files.path(), gibibyte);
    server.keep_within_bound();
    EXPECT_EQ(measure_cache(files.path()).entries, 4);
  }
  server.keep_within_bound();
  EXPECT_EQ(measure_cache(files.path()).entries, 1);
  EXPECT_NO_THROW(pinned.require_intact());
}

TEST(Store, PastItsBoundItDropsWhatWasUsedLongestAgo) {
  const Scratch files;
  const Path bystander = files.write("notes.txt", "mine");
  std::vector<File> stored;
  {
    Store store(files.path(), 300 * kibibyte);
    for (int age = 0; age < 4; ++age) {
      stored.push_back(store.put(std::string(100 * kibibyte, static_cast<char>('a' + age))));
      std::filesystem::last_write_time(stored.back().path(),
                                       std::chrono::file_clock::now() - age * 24h);
    }
    EXPECT_TRUE(store.find(stored[3].digest(), stored[3].size()));
    EXPECT_FALSE(prune_cache(files.path(), 0)) << "it is in use";
  }
  std::string kept;
  for (const File& file : stored) kept += exists(Path(file.path())) ? file.read(1) : "";
  EXPECT_EQ(kept, "ad");
  prune_cache(files.path(), 0);
  EXPECT_EQ(measure_cache(files.path()).entries, 0);
  EXPECT_TRUE(exists(bystander));
}

/// Whether a thread of this process is blocked on a file lock. The kernel lists those with "->".
bool waits_for_a_file_lock() {
  return std::ranges::any_of(split(try_read("/proc/locks").value(), '\n'), [](const auto& line) {
    return contains(line, "->") && contains(line, " " + std::to_string(getpid()) + " ");
  });
}

TEST(Store, WorksIfItWasOpenedWhileAnotherProcessPruned) {
  const Scratch files;
  const Path scratch = Store(files.path(), gibibyte).scratch();
  Descriptor pruning = open_file(entries_in(files.path()), O_RDONLY);
  ASSERT_EQ(flock(pruning.get(), LOCK_EX), 0);
  auto contents = std::async(
      std::launch::async, [&] { return Store(files.path(), gibibyte).put("contents").read(100); });
  EXPECT_TRUE(eventually(waits_for_a_file_lock));
  EXPECT_EQ(contents.wait_for(0s), std::future_status::timeout);
  remove_folder(scratch);
  pruning.close();
  EXPECT_EQ(contents.get(), "contents");
}

TEST(Import, TextIsTheSameHoweverItWasSavedAtAnySize) {
  const Scratch files;
  Store store(files / "cache", gibibyte);
  for (const std::size_t length : {5, 65'532, 65'535, 200'000}) {
    const std::string clean = std::string(length, '7') + "\n8\n";
    const std::string windows = replace_all(clean, "\n", "\r\n");
    for (const std::string& saved : {clean, windows, "\xEF\xBB\xBF" + windows, as_utf16(windows)}) {
      EXPECT_EQ(import_test_data(store, files.write("in", saved)).digest(), digest_of(clean));
    }
  }
  const std::string binary = "\x01\0\0\0\r\n"s;
  EXPECT_EQ(import_test_data(store, files.write("in", binary)).read(100), binary);
}

}  // namespace
}  // namespace arbitro::engine
