#pragma once

#include <panbar/base/problem.hpp>
#include <panbar/director/completion.hpp>

#include <coroutine>
#include <memory>
#include <utility>

namespace panbar {

/// Lets any coroutine write `const bool finished = co_await director.blend_to(...)`. A coroutine
/// may be destroyed while it waits.
class CompletionAwaiter {
public:
    explicit CompletionAwaiter(Completion completion) : completion_{std::move(completion)} {}

    bool await_ready() const { return completion_.done(); }
    void await_suspend(std::coroutine_handle<> coroutine) {
        waiting_ = std::make_shared<std::coroutine_handle<>>(coroutine);
        completion_.on_completed([waiting = std::weak_ptr{waiting_}](bool /*finished*/) {
            if (const auto alive = waiting.lock()) alive->resume();
        });
    }
    bool await_resume() const { return completion_.finished(); }

private:
    Completion completion_;
    std::shared_ptr<std::coroutine_handle<>> waiting_;
};

inline CompletionAwaiter operator co_await(Completion completion) {
    return CompletionAwaiter{std::move(completion)};
}

/// The return type of a camera script, for a game that has no coroutine type of its own. The
/// script starts at once. Keep this object while it runs: destroying it abandons the script.
class [[nodiscard]] Sequence {
public:
    struct Promise {
        Sequence get_return_object() {
            return Sequence{std::coroutine_handle<Promise>::from_promise(*this)};
        }
        // NOLINTBEGIN(readability-convert-member-functions-to-static): called on the object.
        std::suspend_never initial_suspend() noexcept { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { fail("an exception left a panbar::Sequence"); }
        // NOLINTEND(readability-convert-member-functions-to-static)
    };
    using promise_type = Promise;

    Sequence() = default;
    Sequence(Sequence&& other) noexcept : coroutine_{std::exchange(other.coroutine_, {})} {}
    Sequence& operator=(Sequence other) noexcept {
        std::swap(coroutine_, other.coroutine_);
        return *this;
    }
    ~Sequence() {
        if (coroutine_) coroutine_.destroy();
    }

    bool done() const { return !coroutine_ || coroutine_.done(); }

private:
    explicit Sequence(std::coroutine_handle<Promise> coroutine) : coroutine_{coroutine} {}

    std::coroutine_handle<Promise> coroutine_;
};

}  // namespace panbar
