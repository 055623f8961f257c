#include "http/event_hub.hpp"

#include <poll.h>

#include <algorithm>

#include <fmt/core.h>

namespace arbitro::http {
namespace {

constexpr std::size_t remembered_disconnections = 1024;

}  // namespace

std::optional<Refusal> EventHub::refusal_of_anonymous(const std::string& address) const {
  const auto refuse = [](std::size_t limit, std::string_view whose) {
    return Refusal{503, "too_many_streams",
                   fmt::format("{} has reached its limit of {} event streams for visitors; log in, "
                               "or try again in a moment",
                               whose, limit)};
  };
  const auto found = anonymous_by_address_.find(address);
  if (found != anonymous_by_address_.end() &&
      found->second.size() >= limits_.anonymous_streams_per_address) {
    return refuse(limits_.anonymous_streams_per_address, "your address");
  }
  if (anonymous_.size() >= limits_.anonymous_streams) {
    return refuse(limits_.anonymous_streams, "the server");
  }
  return std::nullopt;
}

EventHub::Id EventHub::subscribe(Subscription subscription) {
  const std::string& first_topic = subscription.topics.front();
  const auto siblings = by_first_topic_.find(first_topic);
  if (siblings != by_first_topic_.end() && siblings->second.size() >= limits_.streams_per_topic) {
    end(*siblings->second.begin());
  }
  const Id id = ++last_id_;
  by_first_topic_[first_topic].insert(id);
  for (const std::string& topic : subscription.topics) by_topic_[topic].insert(id);
  if (!subscription.anonymous_address.empty()) {
    anonymous_.insert(id);
    anonymous_by_address_[subscription.anonymous_address].insert(id);
  }
  subscriptions_.emplace(id, std::move(subscription));
  connection_counter_.count_streams(subscriptions_.size());
  return id;
}

void EventHub::unsubscribe(Id id) {
  const auto removed = subscriptions_.extract(id);
  if (!removed) return;
  const auto remove = [id](Index& index, const std::string& key) {
    std::set<Id>& ids = index[key];
    ids.erase(id);
    if (ids.empty()) index.erase(key);
  };
  const Subscription& subscription = removed.mapped();
  for (const std::string& topic : subscription.topics) remove(by_topic_, topic);
  remove(by_first_topic_, subscription.topics.front());
  remove(anonymous_by_address_, subscription.anonymous_address);
  anonymous_.erase(id);
  connection_counter_.count_streams(subscriptions_.size());
}

void EventHub::publish(const std::vector<std::string>& topics, std::string_view text) {
  for (const Id id : streams_of(topics)) subscriptions_.at(id).stream->send(text);
}

void EventHub::disconnect(const std::string& topic) {
  ++disconnections_;
  last_disconnected_.push_front(topic);
  if (last_disconnected_.size() > remembered_disconnections) last_disconnected_.pop_back();
  for (const Id id : streams_of({topic})) end(id);
}

void EventHub::end_all() {
  while (!subscriptions_.empty()) end(subscriptions_.begin()->first);
}

bool EventHub::any_disconnected(const std::vector<std::string>& topics, std::uint64_t since) const {
  const std::uint64_t count = disconnections_ - since;
  if (count > last_disconnected_.size()) return true;
  const auto last = last_disconnected_.begin() + static_cast<std::ptrdiff_t>(count);
  return std::ranges::find_first_of(last_disconnected_.begin(), last, topics.begin(),
                                    topics.end()) != last;
}

bool EventHub::evict_anonymous() {
  if (anonymous_.empty()) return false;
  const Id oldest = *anonymous_.begin();
  subscriptions_.at(oldest).stream->peer().close();
  unsubscribe(oldest);
  return true;
}

void EventHub::close_abandoned() {
  std::vector<pollfd> sockets;
  sockets.reserve(subscriptions_.size());
  for (const auto& [id, subscription] : subscriptions_) {
    sockets.push_back({subscription.stream->peer().socket(), POLLRDHUP});
  }
  if (poll(sockets.data(), sockets.size(), 0) <= 0) return;
  for (std::size_t index = 0; const auto& [id, subscription] : subscriptions_) {
    if (sockets[index++].revents != 0) subscription.stream->peer().close();
  }
}

std::set<EventHub::Id> EventHub::streams_of(const std::vector<std::string>& topics) const {
  std::set<Id> ids;
  for (const std::string& topic : topics) {
    const auto found = by_topic_.find(topic);
    if (found != by_topic_.end()) ids.insert(found->second.begin(), found->second.end());
  }
  return ids;
}

void EventHub::end(Id id) {
  subscriptions_.at(id).stream->end();
  unsubscribe(id);
}

}  // namespace arbitro::http
