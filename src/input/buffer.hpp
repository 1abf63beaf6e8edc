#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace panbar::detail {

/// A growing list that a hot loop can fill through a plain pointer: it asks for room once, and then
/// says where it stopped. std::vector would check its capacity for each item.
template <class Item>
class Buffer {
public:
    explicit Buffer(std::size_t capacity)
        : storage_(capacity), begin_{storage_.data()}, end_{begin_}, limit_{begin_ + capacity} {}
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    /// The end, after which at least `count` items can be written. Earlier pointers become invalid.
    Item* room_for(std::size_t count) {
        if (static_cast<std::size_t>(limit_ - end_) < count) grow(count);
        return end_;
    }
    void set_end(Item* end) { end_ = end; }
    void push_back(const Item& item) {
        if (end_ == limit_) grow(1);
        *end_++ = item;
    }
    /// New items are to be written over.
    void resize(std::size_t count) {
        if (count > size()) room_for(count - size());
        end_ = begin_ + count;
    }
    void drop_front(std::size_t count) {
        if (count > 0) end_ = std::move(begin_ + count, end_, begin_);
    }

    Item* data() { return begin_; }
    const Item* data() const { return begin_; }
    const Item* begin() const { return begin_; }
    Item* end() { return end_; }
    const Item* end() const { return end_; }
    std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
    bool empty() const { return end_ == begin_; }
    /// Where the pointer to the first item is kept, which stays right as the list grows.
    const Item* const* data_address() const { return &begin_; }

private:
    [[gnu::noinline]] void grow(std::size_t count) {
        const std::size_t used = size();
        storage_.resize(2 * (used + count));
        begin_ = storage_.data();
        end_ = begin_ + used;
        limit_ = begin_ + storage_.size();
    }

    std::vector<Item> storage_;
    Item* begin_;
    Item* end_;
    Item* limit_;
};

}  // namespace panbar::detail
