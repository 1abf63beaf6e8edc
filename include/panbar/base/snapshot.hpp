#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

namespace panbar {

/// A copy of one object's running state, made by its `save` and taken back by its `restore`. It
/// means something only to that object, in the same run. It keeps its memory, so saving into it
/// again does not allocate.
class Snapshot {
public:
    /// Sizes the buffer ahead of the first save.
    void reserve(std::size_t bytes) {
        if (bytes > bytes_.size()) bytes_.resize(bytes);
    }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

private:
    friend class SnapshotWriter;
    friend class SnapshotReader;

    std::vector<std::byte> bytes_;
    std::size_t size_ = 0;
    const void* owner_ = nullptr;
    std::uint64_t layout_ = 0;
};

// The writer and the reader have the same calls, so that a class lists its state once:
//     static void transfer(auto& self, auto& io) { io.value(self.a_); io.array(self.b_); }

class SnapshotWriter {
public:
    /// `layout` is a number that the owner changes whenever its state changes shape.
    SnapshotWriter(Snapshot& snapshot, const void* owner, std::uint64_t layout)
        : snapshot_{&snapshot},
          next_{snapshot.bytes_.data()},
          end_{next_ + snapshot.bytes_.size()} {
        snapshot.owner_ = owner;
        snapshot.layout_ = layout;
    }
    SnapshotWriter(const SnapshotWriter&) = delete;
    SnapshotWriter& operator=(const SnapshotWriter&) = delete;
    ~SnapshotWriter() {
        snapshot_->size_ = static_cast<std::size_t>(next_ - snapshot_->bytes_.data());
    }

    /// Makes sure that so many more bytes would fit, as for state that is saved only once it is
    /// used.
    void make_room(std::size_t bytes) {
        if (bytes > static_cast<std::size_t>(end_ - next_)) [[unlikely]]
            grow(bytes);
    }

    template <class... Values>
    void value(const Values&... values) {
        static_assert((std::is_trivially_copyable_v<Values> && ...));
        std::byte* next = take((sizeof(Values) + ...));
        (std::memcpy(std::exchange(next, next + sizeof(Values)), &values, sizeof(Values)), ...);
    }
    /// Items whose number the layout fixes.
    template <class Items>
    void array(const Items& items) {
        static_assert(std::is_trivially_copyable_v<std::remove_cvref_t<decltype(*items.data())>>);
        const std::size_t bytes = items.size() * sizeof(*items.data());
        if (bytes > 0) std::memcpy(take(bytes), items.data(), bytes);
    }
    /// Items whose number varies.
    template <class Items>
    void list(const Items& items) {
        value(std::size_t{items.size()});
        array(items);
    }

private:
    std::byte* take(std::size_t bytes) {
        make_room(bytes);
        return std::exchange(next_, next_ + bytes);
    }
    void grow(std::size_t bytes);

    Snapshot* snapshot_;
    std::byte* next_;
    std::byte* end_;
};

class SnapshotReader {
public:
    explicit SnapshotReader(const Snapshot& snapshot)
        : snapshot_{&snapshot}, next_{snapshot.bytes_.data()} {}

    /// Read nothing unless this holds.
    bool fits(const void* owner, std::uint64_t layout) const {
        return snapshot_->owner_ == owner && snapshot_->layout_ == layout;
    }

    template <class... Values>
    void value(Values&... values) {
        const std::byte* next = take((sizeof(Values) + ...));
        (std::memcpy(static_cast<void*>(&values), std::exchange(next, next + sizeof(Values)),
                     sizeof(Values)),
         ...);
    }
    template <class Items>
    void array(Items&& items) {
        const std::size_t bytes = items.size() * sizeof(*items.data());
        if (bytes > 0) std::memcpy(static_cast<void*>(items.data()), take(bytes), bytes);
    }
    template <class Items>
    void list(Items& items) {
        std::size_t count = 0;
        value(count);
        if (count != items.size()) items.resize(count);
        array(items);
    }

private:
    const std::byte* take(std::size_t bytes) { return std::exchange(next_, next_ + bytes); }

    const Snapshot* snapshot_;
    const std::byte* next_;
};

}  // namespace panbar
