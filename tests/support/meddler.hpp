#pragma once

#include <panbar/base/text.hpp>
#include <panbar/director/director.hpp>
#include <panbar/editor/editor.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "support/random.hpp"

namespace panbar::test {

/// Changes a few of whatever fields it is shown, at random.
class Meddler final : public FieldWalker {
public:
    Meddler(Random& random, const Editor& editor) : random_{&random}, editor_{&editor} {}

    bool flag(const Field& /*field*/, bool& value) override {
        if (!now()) return false;
        value = !value;
        return true;
    }
    bool numbers(const Field& field, Shape shape, std::span<double> values) override {
        if (!now()) return false;
        const double all = number_for(field, shape);
        const bool alike = random_->chance(0.3);
        for (double& value : values)
            if (alike || random_->chance(0.6)) value = alike ? all : number_for(field, shape);
        return true;
    }
    bool points(const Field& field, std::size_t width, std::vector<double>& values) override {
        if (!now(0.3)) return false;
        values.resize(width * random_->integer(0, 5));
        for (double& value : values)
            if (random_->chance(0.4)) value = number_for(field, Shape::fixed);
        return true;
    }
    bool text(const Field& /*field*/, std::string& value) override {
        constexpr std::array texts{"",          "Jump", R"(a "b" \ # c)", "one\ntwo\t\x7F",
                                   "прыжок 🎮", "'''"};
        if (!now()) return false;
        value = random_->pick(texts);
        return true;
    }
    bool texts(const Field& field, std::vector<std::string>& values) override {
        if (!now(field.key == "bindings" ? 0.4 : 0.02)) return false;
        constexpr std::array keys{"key:A", "key:B", "pad:X", "key:Ctrl+S"};
        values.resize(random_->integer(0, 4));
        for (std::string& value : values)
            if (value.empty() || random_->chance(0.3))
                value = field.key == "context" ? "driving" : random_->pick(keys);
        return true;
    }
    bool choice(const Field& /*field*/, std::span<const std::string_view> names,
                int& index) override {
        return now() && (index = random_->integer(0, static_cast<int>(names.size()) - 1), true);
    }
    bool reference(const Field& /*field*/, std::string_view kind, Id<void>& id) override {
        if (!now(0.15)) return false;
        const Director& director = *editor_->parts().director;
        const auto take = [&](auto ids) {
            if (ids.empty()) return;
            const auto one = random_->pick(ids);
            if (kind != "camera" || editor_->has({"cameras", std::string{director.name(one)}}))
                id = {one.index, one.generation};
        };
        id = {};
        if (kind == "target") take(director.targets());
        if (kind == "camera") take(director.cameras());
        if (kind == "output") take(director.outputs());
        return true;
    }
    bool present(const Field& /*field*/, bool is_present) override {
        return is_present != now(is_present ? 0.15 : 0.05);
    }
    std::size_t count(const Field& /*field*/, std::size_t size) override {
        return now(0.2) ? random_->integer(0, 3) : size;
    }

private:
    bool now(double probability = 0.04) { return random_->chance(probability); }
    double number_for(const Field& field, Shape shape) {
        const double value =
            random_->number(std::max(field.least, 0.0), std::min(field.most, 50.0));
        if (shape == Shape::integer) return std::round(value);
        return random_->chance(0.7) ? std::round(value * 100) / 100 : value;
    }

    Random* random_;
    const Editor* editor_;
};

/// One edit of any kind. It may be refused.
inline void meddle(Random& random, Editor& editor) {
    const std::vector<Subject> subjects = editor.subjects();
    const Subject subject = random.pick(subjects);
    const int kind = random.integer(0, 19);
    if (kind == 0) {
        editor.add_follow_camera(random.pick(editor.parts().director->targets()));
    } else if (kind == 1) {
        editor.add(
            editor.unused(subject.table, subject.table == "zones" ? "a \"zone\".x" : "новое"));
    } else if (kind == 2) {
        editor.remove(subject);
    } else {
        Meddler meddler{random, editor};
        editor.edit(subject, meddler);
    }
}

/// Every setting as text, by its path. A context at its defaults is as good as none.
inline std::map<std::string, std::string> everything_in(const Editor& editor) {
    std::map<std::string, std::string> all;
    for (const Subject& subject : editor.subjects()) {
        std::map<std::string, std::string> own;
        for (const auto& [path, value] : editor.settings(subject)) {
            std::string& text = own[to_string(subject, path)] = std::to_string(value.size);
            for (const double number : value.numbers) text.append(" ").append(number_text(number));
            for (const std::string& part : value.texts) text.append(" ").append(part);
        }
        const auto is = [&](const char* path, const char* text) {
            return own[to_string(subject, path)] == text;
        };
        if (subject.table != "contexts" ||
            !(is("priority", "0 0") && is("keeps_controls", "1") && is("active", "0")))
            all.merge(own);
    }
    return all;
}

/// The paths at which two of those differ, with both values.
inline std::string differences(std::map<std::string, std::string> a,
                               std::map<std::string, std::string> b) {
    for (const auto& [path, value] : b) a.try_emplace(path, "absent");
    std::string text;
    for (const auto& [path, value] : a)
        if (const std::string& other = b.try_emplace(path, "absent").first->second; other != value)
            text.append(path).append(": ").append(value).append(" | ").append(other).append("\n");
    return text;
}

}  // namespace panbar::test
