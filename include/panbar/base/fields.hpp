#pragma once

#include <panbar/base/id.hpp>
#include <panbar/base/problem.hpp>
#include <panbar/base/time.hpp>
#include <panbar/base/vec.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace panbar {

/// One setting, as files and panels know it.
struct Field {
    std::string_view key;     ///< Its name in the project file.
    std::string_view unit{};  ///< Such as `s`, `1/s` or `units`, for people to read.
    double least = -1e15;     ///< The range of each of its numbers, as the file has them.
    double most = 1e15;
    std::string_view help{};  ///< One sentence.
};

/// How a setting's numbers are grouped.
enum class Shape {
    number,
    integer,
    pair,    ///< x and y; one number sets both.
    triple,  ///< x, y and z; one number sets all, and two leave z as it is.
    rect,    ///< x, y, width and height.
    fixed,   ///< Exactly as many as are given to the visitor.
};

/// Walks over settings. Each settings type lists its fields once, in a function
/// `void describe(Fields&, Settings&)`, and reading, writing, checking and inspecting are all
/// visitors of that list. A visitor may change what it is shown, and returns whether it did.
class Fields {
public:
    virtual ~Fields() = default;

    virtual bool flag(const Field& field, bool& value) = 0;
    virtual bool numbers(const Field& field, Shape shape, std::span<double> values) = 0;
    /// Shows them to `numbers` in degrees. Not every angle survives that, so a visitor that must be
    /// exact takes them here.
    virtual bool angles(const Field& field, Shape shape, std::span<double> radians);
    /// A list of any length, of points with `width` numbers each.
    virtual bool points(const Field& field, std::size_t width, std::vector<double>& values) = 0;
    virtual bool text(const Field& field, std::string& value) = 0;
    /// A list of strings; in a file, one string is a list of one.
    virtual bool texts(const Field& field, std::vector<std::string>& values) = 0;
    virtual bool choice(const Field& field, std::span<const std::string_view> names,
                        int& index) = 0;
    /// Another thing, which a file calls by its name. `kind` is such as `target` or `camera`.
    virtual bool reference(const Field& field, std::string_view kind, Id<void>& id) = 0;

    /// Whether a setting that may be absent is to be there. If so, it is visited next.
    virtual bool present(const Field& field, bool is_present) = 0;
    /// How many tables a list is to have. Each is then opened with its position.
    virtual std::size_t count(const Field& field, std::size_t size) = 0;
    /// The fields visited until `close` are those of a table within this one.
    virtual void open(const Field& field, std::optional<std::size_t> position) = 0;
    virtual void close() = 0;

    // What a `describe` function calls.
    bool operator()(const Field& field, bool& value) { return flag(field, value); }
    bool operator()(const Field& field, std::string& value) { return text(field, value); }
    bool operator()(const Field& field, std::vector<std::string>& values) {
        return texts(field, values);
    }
    bool operator()(const Field& field, double& value);
    bool operator()(const Field& field, int& value);
    /// In seconds.
    bool operator()(const Field& field, Time& value);
    bool operator()(const Field& field, Vec2& value);
    bool operator()(const Field& field, Vec3& value);
    bool operator()(const Field& field, Rect& value);
    bool operator()(const Field& field, Size& value);
    bool operator()(const Field& field, std::vector<Vec2>& values);
    bool operator()(const Field& field, std::vector<Vec3>& values);
    /// Radians in code, and degrees to the visitor.
    bool angle(const Field& field, double& radians);
    bool angle(const Field& field, Vec2& radians);
    bool angle(const Field& field, Vec3& radians);

    /// An enum whose values count from 0 in the order of `names`.
    template <class Enum>
        requires std::is_enum_v<Enum>
    bool operator()(const Field& field, Enum& value, std::span<const std::string_view> names) {
        auto index = static_cast<int>(value);
        if (!choice(field, names, index)) return false;
        value = static_cast<Enum>(index);
        return true;
    }

    template <class Kind>
    bool operator()(const Field& field, Id<Kind>& id, std::string_view kind) {
        Id<void> plain{id.index, id.generation};
        if (!reference(field, kind, plain)) return false;
        id = {plain.index, plain.generation};
        return true;
    }

    /// Settings with a `describe` of their own, as a table.
    template <class Settings>
        requires requires(Fields& fields, Settings& settings) { describe(fields, settings); }
    void operator()(const Field& field, Settings& settings) {
        open(field, std::nullopt);
        describe(*this, settings);
        close();
    }

    template <class Value>
    void operator()(const Field& field, std::optional<Value>& value) {
        if (!present(field, value.has_value())) return value.reset();
        (*this)(field, value ? *value : value.emplace(Value{}));
    }

    template <class Settings>
    void list(const Field& field, std::vector<Settings>& items) {
        items.resize(count(field, items.size()));
        for (std::size_t i = 0; i < items.size(); ++i) {
            open(field, i);
            describe(*this, items[i]);
            close();
        }
    }
};

/// A visitor that changes nothing and knows the path of each field. Override what you need.
class FieldWalker : public Fields {
public:
    explicit FieldWalker(std::string_view root = {}) : path_{root} {}

    bool flag(const Field& field, bool& value) override;
    bool numbers(const Field& field, Shape shape, std::span<double> values) override;
    bool points(const Field& field, std::size_t width, std::vector<double>& values) override;
    bool text(const Field& field, std::string& value) override;
    bool texts(const Field& field, std::vector<std::string>& values) override;
    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override;
    bool reference(const Field& field, std::string_view kind, Id<void>& id) override;
    bool present(const Field& field, bool is_present) override;
    std::size_t count(const Field& field, std::size_t size) override;
    void open(const Field& field, std::optional<std::size_t> position) override;
    void close() override;

protected:
    /// Such as `cameras.chase.follow.damping` or `members[2].weight`.
    std::string path_of(const Field& field) const;

private:
    std::string path_;
    std::vector<std::size_t> lengths_;
};

/// The degrees with the fewest decimals that give this angle, so that 60 is shown and saved as 60.
double tidy_degrees(double radians);

/// Why a number is not allowed in a field, or nothing if it is.
std::optional<std::string> range_error(const Field& field, double value);

/// Adds a problem for each number that is out of its field's range, NaN included.
class RangeChecker final : public FieldWalker {
public:
    RangeChecker(std::string_view root, Problems& problems)
        : FieldWalker{root}, problems_{&problems} {}

    bool numbers(const Field& field, Shape shape, std::span<double> values) override;
    bool points(const Field& field, std::size_t width, std::vector<double>& values) override;

private:
    Problems* problems_;
};

}  // namespace panbar
