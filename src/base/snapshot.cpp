#include <panbar/base/snapshot.hpp>

namespace panbar {

void SnapshotWriter::grow(std::size_t bytes) {
    std::vector<std::byte>& buffer = snapshot_->bytes_;
    const auto written = static_cast<std::size_t>(next_ - buffer.data());
    snapshot_->reserve(2 * (written + bytes));
    next_ = buffer.data() + written;
    end_ = buffer.data() + buffer.size();
}

}  // namespace panbar
