// One client's requests and their answers, one at a time. For the loop's thread only.
//
//   head -> [handler: admit] -> body -> handler: respond -> answer -> head, linger or the event hub
//
// Nothing is read while a handler works or an answer is sent, so requests that are sent ahead
// wait in the kernel, and cost nothing here.
#pragma once

#include "http/allowance.hpp"
#include "http/event_hub.hpp"
#include "http/guarded_application.hpp"
#include "http/pool.hpp"

namespace arbitro::http {

class Connection;
using Visit = std::function<void(Connection&)>;

/// What all connections share.
struct Surroundings {
  using Visitor = std::function<void(std::uint64_t, const Visit&)>;

  Surroundings(const ServerOptions& its_options, Application& its_application, Loop& its_loop,
               EventHub& its_hub, Visitor visitor)
      : options(its_options),
        application(its_application),
        loop(its_loop),
        hub(its_hub),
        visit(std::move(visitor)) {}

  const ServerOptions& options;
  GuardedApplication application;
  Loop& loop;
  EventHub& hub;
  Allowance small_bodies{options.limits.all_small_bodies};
  Allowance large_bodies{options.limits.all_bodies};
  /// Does something to the connection of that number, if it is still there.
  Visitor visit;
  bool stopping = false;
  Pool handlers{8};
  Pool costly_handlers{2};
};

class Connection {
 public:
  Connection(Surroundings& surroundings, std::uint64_t number, std::unique_ptr<Peer> peer);

  /// Does all that can be done without waiting. Must follow every visit.
  void advance();

  /// It is then to be destroyed.
  bool is_finished() const { return stage_ == Stage::finished; }

 private:
  enum class Stage { head, body, handler, answer, linger, finished };

  /// A request and its answer. Handlers share it, and it is left alone while they work.
  struct Exchange {
    Head head;
    Response response;
  };

  // Each of these leaves its stage, or asks to be woken.
  void read_head();
  void read_body();
  void write_answer();
  void linger();

  std::size_t head_size();
  void set_head(std::string_view text);
  void await_head();
  void begin_request();
  void begin_body();
  bool make_room(Bytes size);
  void handle();
  void begin_answer(Response response);
  void open_stream();
  void fetch_piece();
  void end_answer();

  /// Answers, and then closes, since the rest of the request may be unread.
  void refuse(const Refusal& refusal);
  void refuse(Response response);

  /// Refuses the request if the pool has too many waiting.
  bool has_room(const Pool& pool);

  /// Runs `work` on the pool, and then here what it returns.
  void hand_over(Pool& pool, std::function<Visit()> work);

  /// Asks to be woken for more input. False if the time is up.
  bool await_input();
  void allow_time_for(std::size_t bytes);

  Surroundings& surroundings_;
  const ServerLimits& limits_;
  std::uint64_t number_;
  std::unique_ptr<Peer> peer_;
  Stage stage_ = Stage::head;
  Clock::time_point due_;  ///< When the client's time for this stage is up.

  bool idle_ = false;  ///< Between requests.
  std::string input_;  ///< Read, but not yet part of a request.
  std::size_t searched_ = 0;
  std::shared_ptr<Exchange> exchange_;
  std::optional<Share> share_;
  std::uint64_t disconnections_before_ = 0;

  std::string unsent_head_;
  Body piece_;
  std::string_view unsent_piece_;
  std::size_t next_piece_ = 0;
  Bytes unfetched_ = 0;
  Clock::time_point last_heard_;  ///< While it lingers.
};

}  // namespace arbitro::http
