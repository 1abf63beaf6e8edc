#pragma once

#include <panbar/input/event.hpp>

#include <memory>
#include <span>

namespace panbar {

class Input;

/// Hands events from any threads to the thread that owns an Input. It loses none and keeps each
/// batch together, and allocates only while it grows to the largest backlog so far.
class EventChannel {
public:
    EventChannel();
    EventChannel(const EventChannel&) = delete;
    EventChannel& operator=(const EventChannel&) = delete;
    ~EventChannel();

    /// From any thread.
    void send(std::span<const Event> events);
    void send(const Event& event) { send({&event, 1}); }
    /// From the Input's thread, before its update: pushes everything sent so far.
    void deliver(Input& input);

private:
    struct Shared;
    std::unique_ptr<Shared> shared_;
};

}  // namespace panbar
