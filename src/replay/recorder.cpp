#include <panbar/director/director.hpp>
#include <panbar/input/input.hpp>
#include <panbar/replay/recorder.hpp>

#include <algorithm>

#include "replay/privacy.hpp"
#include "replay/spelling.hpp"
#include "replay/verbs.hpp"

namespace panbar {

using detail::Mark;
using detail::Role;

class Recorder::Listener final : public InputObserver, public DirectorObserver, public HidObserver {
public:
    Listener(const Parts& parts, TapeSink sink, const RecorderSettings& settings)
        : parts_{parts}, sink_{std::move(sink)}, words_{parts} {
        text_.reserve(2 * flush_size);
        words_.write(text_);
        line_.events.resize(1);
        if (parts.input && !settings.keep_text)
            privacy_.emplace(*parts.input, parts.device != nullptr);
        write_header();
        flush();
        if (parts.input) parts.input->add_observer(*this);
        if (parts.director) parts.director->add_observer(*this);
        if (parts.device) parts.device->add_observer(*this);
    }
    ~Listener() override {
        stop();
        if (parts_.input) parts_.input->remove_observer(*this);
        if (parts_.director) parts_.director->remove_observer(*this);
        if (parts_.device) parts_.device->remove_observer(*this);
    }

    void frame() {
        if (!parts_.input || update_) {
            if (parts_.input) parts_.input->devices();
            if (parts_.director && !shown_) {
                line_.unshown = true;
                write(Role::director, DirectorCall::Kind::update);
            }
            update_.reset();
            shown_ = false;
            line_.hash = state_hash(parts_);
            write(Role::mark, Mark::frame);
        }
        flush();
    }

    void stop() {
        write(Role::mark, Mark::end);
        flush();
        stopped_ = true;
    }

    bool failed() const { return failed_; }

    void on_update(Time now) override {
        write_update();
        update_ = now;
    }

    void on_event(const Event& event) override {
        const bool was_typing = privacy_ && privacy_->was_typing();
        if (privacy_ && privacy_->hides(event)) return;
        write_event(event);
        const bool is_release = event.type == EventType::key && !event.down;
        if (was_typing && !is_release) cause_ = line_start_;
    }

    void on_call(const InputCall& call, Time /*time*/) override {
        if (privacy_) privacy_->reveal([this](const Event& press) { write_revealed(press); });
        line_.input = call;
        write(Role::input, call.type);
    }

    void on_call(const HidCall& call, Time /*time*/) override {
        line_.hid_target = call.target;
        write(Role::device, call.layer);
    }

    void on_call(const DirectorCall& call) override {
        if (!parts_.input) own_time_ = std::clamp(call.time.end.real, own_time_, Tape::max_time);
        line_.director = call;
        line_.unshown = false;
        line_.has_begin = call.time.begin != stepped_;
        line_.has_end = call.time.end != now();
        if (call.kind == DirectorCall::Kind::step) stepped_ = call.time.end;
        shown_ = shown_ || call.kind == DirectorCall::Kind::update;
        write(Role::director, call.kind);
    }

    void on_restore() override { failed_ = failed_ || !stopped_; }

private:
    static constexpr std::size_t flush_size = 32'768;

    /// Where evaluation stands. Every line has this time, so that times never decrease.
    Instant now() const {
        return parts_.input ? parts_.input->clock().now() : Instant{own_time_, own_time_};
    }

    void write_line(Time time, const detail::Verb& verb) {
        failed_ = failed_ || (time < written_ && !stopped_);
        if (stopped_ || failed_) return;
        if (time > written_) {
            cause_.reset();
            if (text_.size() >= flush_size) flush();
        }
        written_ = time;
        line_start_ = text_.size();
        detail::append_time(text_, time);
        text_.append(" ").append(verb.name);
        line_.verb = &verb;
        verb.syntax(words_, line_);
        text_.push_back('\n');
    }

    // An update is implied by its frame's line, and has one of its own only if no frame ends it.
    void write_update() {
        if (update_)
            write_line(*update_, detail::verb_for(Role::mark, static_cast<int>(Mark::update)));
        update_.reset();
    }

    void write(const detail::Verb& verb) {
        const Time time = now().real;
        if (update_ && time > *update_) write_update();
        write_line(time, verb);
    }
    void write(Role role, auto kind) { write(detail::verb_for(role, static_cast<int>(kind))); }

    void write_event(const Event& event) {
        line_.events.front() = event;
        write(detail::verb_for(event));
    }

    // It goes before the event whose handler is ending the typing, so that it comes in time for a
    // game that replays the events alone.
    void write_revealed(const Event& press) {
        write_event(press);
        if (!cause_ || stopped_ || failed_) return;
        const auto at = [&](std::size_t offset) {
            return text_.begin() + static_cast<std::ptrdiff_t>(offset);
        };
        std::rotate(at(*cause_), at(line_start_), text_.end());
        *cause_ += text_.size() - line_start_;
    }

    void flush() {
        cause_.reset();
        if (!text_.empty() && !sink_(text_)) failed_ = true;
        text_.clear();
    }

    void write_player(const Player& player, bool fresh, DeviceSet first_devices) {
        const auto call = [&](InputCall made) {
            made.player = player.index();
            on_call(made, {});
        };
        using enum InputCallType;
        if (player.look() != LookSettings{}) call({.type = set_look, .look = player.look()});
        if (player.rumble_settings() != RumbleSettings{})
            call({.type = set_rumble_settings, .rumble_settings = player.rumble_settings()});
        if (!fresh) return;
        const ActionMap& map = player.map();
        for (const Bindable target : map.bindables()) {
            const std::span<const Binding> own = player.bindings(target);
            const std::span<const Binding> usual = map.bindings(target);
            if (!std::equal(own.begin(), own.end(), usual.begin(), usual.end()))
                call({.type = set_bindings, .target = target, .bindings = own});
        }
        if (player.mirrored()) call({.type = set_mirrored, .on = true});
        if (player.own_devices() != first_devices)
            call({.type = set_devices, .devices = player.own_devices()});
        std::vector<ContextId> at_first = map.contexts();
        std::erase_if(at_first, [&](ContextId id) { return !map.get(id)->active; });
        if (std::equal(at_first.begin(), at_first.end(), player.contexts().begin(),
                       player.contexts().end()))
            return;
        for (const ContextId id : at_first)
            if (!player.has_context(id)) call({.type = pop_context, .context = id});
        for (const ContextId id : player.contexts()) call({.type = push_context, .context = id});
    }

    void write_input(const Input& input) {
        using enum InputCallType;
        // In a run that is under way these calls would change its state, which snapshots hold.
        const bool fresh = now().real == Time{};
        const bool opened = input.settings().join.open;
        if (fresh && input.joining() != opened) on_call({.type = set_joining, .on = !opened}, {});
        const bool has_all = !opened && !input.joining();
        for (int player = 0; player < input.players(); ++player)
            write_player(input.player(player), fresh,
                         player == 0 && has_all ? all_devices : DeviceSet{});
        if (!fresh) return;
        if (input.touch() != input.settings().touch)
            on_call({.type = set_touch, .touch = &input.touch()}, {});
        for (const DeviceKind kind : {DeviceKind::pad, DeviceKind::joystick})
            for (int device = 0; device < max_pads; ++device)
                if (const DeviceInfo& info = input.device_info(kind, device); info != DeviceInfo{})
                    on_call({.type = set_device_info,
                             .device_kind = kind,
                             .device = device,
                             .info = &info},
                            {});
        if (input.mouse_mode() != MouseMode::visible)
            on_call({.type = set_mouse_mode, .mouse_mode = input.mouse_mode()}, {});
        if (!input.look_active()) on_call({.type = set_look_active, .on = false}, {});
        if (input.text_capture()) on_call({.type = set_text_capture, .on = true}, {});
        if (input.paused()) on_call({.type = set_paused, .on = true}, {});
        if (input.clock().scale() != 1)
            on_call({.type = set_time_scale, .value = {input.clock().scale(), 0}}, {});
    }

    // The project is the designer's. What the player or the window has changed goes in as calls.
    void write_header() {
        line_.format = Tape::format;
        line_.primary_is_super =
            parts_.input != nullptr && parts_.input->settings().primary_is_super;
        write(Role::mark, Mark::format);
        line_.hash = project_hash(parts_);
        write(Role::mark, Mark::project);
        if (parts_.input) write_input(*parts_.input);
        const Director* director = parts_.director;
        if (!director) return;
        if (director->accessibility() != Accessibility{})
            on_call({.kind = DirectorCall::Kind::set_accessibility,
                     .accessibility = director->accessibility()});
        for (const OutputId id : director->outputs())
            if (director->viewport(id) != detail::first_viewport)
                on_call({.kind = DirectorCall::Kind::set_viewport,
                         .output = id,
                         .viewport = director->viewport(id)});
    }

    Parts parts_;
    TapeSink sink_;
    std::string text_;
    detail::Words words_;
    detail::TapeLine line_;
    std::optional<detail::Privacy> privacy_;
    std::optional<Time> update_;        ///< The latest, until a line stands for it.
    std::size_t line_start_ = 0;        ///< Where in the text the last line begins.
    std::optional<std::size_t> cause_;  ///< The same for this instant's last event during typing.
    Instant stepped_{};
    Time own_time_{};
    Time written_{};
    bool shown_ = false;
    bool stopped_ = false;
    bool failed_ = false;
};

Recorder::Recorder(const Parts& parts, TapeSink sink, const RecorderSettings& settings)
    : listener_{std::make_unique<Listener>(parts, std::move(sink), settings)} {}
Recorder::~Recorder() = default;

void Recorder::frame() { listener_->frame(); }
void Recorder::stop() { listener_->stop(); }
bool Recorder::failed() const { return listener_->failed(); }

}  // namespace panbar
