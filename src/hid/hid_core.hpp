#pragma once

#include <panbar/base/snapshot.hpp>
#include <panbar/input/input.hpp>

#include <functional>
#include <memory>
#include <vector>

#include "hid/event_reader.hpp"

namespace panbar::detail {

/// Chooses each layer's map, and holds back changes while a handler runs.
class HidCore final : public InputObserver {
public:
    explicit HidCore(Input& input);
    HidCore(const HidCore&) = delete;
    HidCore& operator=(const HidCore&) = delete;
    ~HidCore() override;

    void set_handlers(std::string_view target, HidHandlers handlers);
    HidMapId new_id();
    /// Checks the map, and puts it in the place of the id's.
    bool set_map(HidMapId id, HidMap map, Problems& problems);
    void remove_map(HidMapId id);
    void select(HidLayer layer, std::string_view target, std::string_view station);

    const hid::Layer& layer(HidLayer which) const {
        return layers_[static_cast<std::size_t>(which)];
    }
    std::vector<HidObserver*>& observers() { return outlet_.observers; }

    void save(Snapshot& snapshot) const;
    bool restore(const Snapshot& snapshot);
    void hash(Hasher& hasher) const;

    void on_event(const Event& event) override;
    Time due() const override;
    void on_due(Time time) override;

private:
    struct MapSlot {
        std::shared_ptr<hid::LoadedMap> loaded;
        bool removed = false;
    };

    bool is_open(HidMapId id) const;
    void run(Time time, const auto& work);
    void change(std::function<void()> how);
    void install(std::size_t slot, std::shared_ptr<hid::LoadedMap> loaded);
    bool settle_once();
    hid::LoadedMap* map_for(HidLayer layer, std::string_view target) const;
    void plug(HidDevice real, bool plugged);
    static void transfer(auto& self, auto& io);

    hid::Outlet outlet_;
    hid::Layers layers_;
    hid::EventReader events_{layers_, outlet_};
    hid::Receivers receivers_;
    std::vector<MapSlot> maps_;
    DeviceSet plugged_;
    std::uint64_t layout_ = 0;

    bool busy_ = false;
    bool unsettled_ = false;  ///< A layer may have the wrong target or map.
    std::vector<std::function<void()>> changes_;
    std::array<std::string, 2> wanted_;  ///< Each layer's target, once it may change.
};

}  // namespace panbar::detail
