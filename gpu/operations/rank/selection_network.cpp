#include "gpu/operations/rank/selection_network.hpp"

#include "gpu/base/text.hpp"

#include <algorithm>
#include <mutex>

namespace gridlens {
namespace {

/// Writes the network for four filter windows, one below the other. Each row is sorted once. The rows that
/// several windows share are merged once, and what can no longer have the rank is dropped as early as
/// possible.
class NetworkWriter {
public:
    NetworkWriter(int radius, int rank) : radius_(radius) { select(0, windows, {{}, rank}, 0, 0); }

    std::string text() const {
        std::vector<bool> isUsed(nodes_.size());
        std::ranges::for_each(results_, [&](std::size_t result) { isUsed[result] = true; });
        for (std::size_t i = nodes_.size(); i-- > 0;) {
            for (const std::size_t input : isUsed[i] ? nodes_[i].inputs : List()) {
                isUsed[input] = true;
            }
        }
        std::string lines;
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            lines +=
                isUsed[i] ? join({"    const Lane ", nameOf(i), " = ", nodes_[i].expression, ";\n"}, "") : "";
        }
        for (std::size_t row = 0; row < results_.size(); ++row) {
            lines += join({"    ranks[", std::to_string(row), "] = ", nameOf(results_[row]), ";\n"}, "");
        }
        return lines;
    }

private:
    static constexpr int windows = 4; ///< ROWS of kernels/window/tile.cl

    /// Nodes in the order of their values.
    using List = std::vector<std::size_t>;
    struct Node {
        std::string expression;
        List inputs;
    };
    struct Candidates {
        List sorted;
        int rank = 0; ///< among these and the values that have not been merged yet
    };

    static std::string nameOf(std::size_t node) { return "v" + std::to_string(node); }

    std::size_t add(Node node) {
        nodes_.push_back(std::move(node));
        return nodes_.size() - 1;
    }

    void addInOrder(std::size_t a, std::size_t b, List& list) {
        const std::string both = "(" + nameOf(a) + ", " + nameOf(b) + ")";
        list.push_back(add({"lesser" + both, {a, b}}));
        list.push_back(add({"greater" + both, {a, b}}));
    }

    /// Batcher's odd-even merge, for lists of any lengths.
    List merge(const List& a, const List& b) {
        if (a.empty() || b.empty()) {
            return a.empty() ? b : a;
        }
        List merged;
        if (a.size() == 1 && b.size() == 1) {
            addInOrder(a[0], b[0], merged);
            return merged;
        }
        const auto everyOther = [](const List& list, std::size_t first) {
            List some;
            for (std::size_t i = first; i < list.size(); i += 2) {
                some.push_back(list[i]);
            }
            return some;
        };
        const List even = merge(everyOther(a, 0), everyOther(b, 0));
        const List odd = merge(everyOther(a, 1), everyOther(b, 1));
        merged.push_back(even[0]);
        for (std::size_t i = 0; i < std::max(odd.size(), even.size() - 1); ++i) {
            if (i < odd.size() && i + 1 < even.size()) {
                addInOrder(odd[i], even[i + 1], merged);
            } else {
                merged.push_back(i < odd.size() ? odd[i] : even[i + 1]);
            }
        }
        return merged;
    }

    List sortedTaps(int dy, int first, int end) {
        if (end - first == 1) {
            return {add({"LANE(" + std::to_string(first) + ", " + std::to_string(dy) + ")"})};
        }
        const int middle = first + (end - first) / 2;
        const List left = sortedTaps(dy, first, middle);
        return merge(left, sortedTaps(dy, middle, end));
    }

    List sortedRows(int first, int end) {
        if (end - first > 1) {
            const int middle = first + (end - first) / 2;
            const List upper = sortedRows(first, middle);
            return merge(upper, sortedRows(middle, end));
        }
        if (first < end && !rows_.contains(first)) {
            rows_[first] = sortedTaps(first, -radius_, radius_ + 1);
        }
        return first < end ? rows_[first] : List();
    }

    /// Finds the rank in the windows `first` to `end` - 1. `known` stands for the rows `top` to `bottom` - 1.
    void select(int first, int end, Candidates known, int top, int bottom) {
        const int newTop = end - 1 - radius_;
        const int newBottom = first + radius_ + 1;
        if (newTop < newBottom) {
            const List above = sortedRows(newTop, top < bottom ? top : newBottom);
            known.sorted =
                merge(known.sorted, top < bottom ? merge(above, sortedRows(bottom, newBottom)) : above);
            top = newTop;
            bottom = newBottom;
            const int unseen = (end - first - 1) * (2 * radius_ + 1);
            const int tooLow = std::max(known.rank - unseen, 0);
            known.sorted.resize(std::min<std::size_t>(known.sorted.size(), known.rank + 1));
            known.sorted.erase(known.sorted.begin(), known.sorted.begin() + tooLow);
            known.rank -= tooLow;
        }
        if (end - first == 1) {
            results_.push_back(known.sorted.at(known.rank));
            return;
        }
        select(first, (first + end) / 2, known, top, bottom);
        select((first + end) / 2, end, known, top, bottom);
    }

    int radius_;
    std::vector<Node> nodes_;
    std::map<int, List> rows_;
    List results_;
};

/// Plans are made at each turn of a slider, so each text is written once.
std::string networkText(int radius, int rank) {
    static std::mutex guard;
    static std::map<std::pair<int, int>, std::string> texts;
    const std::scoped_lock lock(guard);
    std::string& text = texts[{radius, rank}];
    if (text.empty()) {
        text = "// A selection network that the host has written. It finds the value of\n// rank " +
               std::to_string(rank) +
               R"( in four filter windows, which share their sorted rows.
)"
               "#include \"rank/lanes.cl\"\n"
               R"(
static inline void select_ranks(local const CELL* centre, int odd,
                                Lane* ranks) {
)" + NetworkWriter(radius, rank).text() +
               "}\n\n#include \"rank/network.cl\"\n";
    }
    return text;
}

} // namespace

Plan planSelectionNetwork(const PlanContext& context, const std::string& operation, int radius, int rank,
                          bool forCpu) {
    return planWindowTile(context,
                          {.name = operation, .file = "network.cl", .generated = networkText(radius, rank)},
                          {.radius = radius, .forCpu = forCpu, .stagesKeys = true});
}

} // namespace gridlens
