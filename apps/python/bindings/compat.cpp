// Results in the forms that SciPy and OpenCV give them.

#include <algorithm>
#include <array>
#include <limits>

#include "analysis/background.hpp"
#include "analysis/label_bounds.hpp"
#include "bindings/arguments.hpp"
#include "bindings/labels.hpp"
#include "bindings/subjects.hpp"
#include "bindings/without_gil.hpp"

namespace gridlore::python {
namespace {

nb::object slice_between(Index begin, Index end) {
  nb::object slice = nb::steal(PySlice_New(nb::int_(begin).ptr(), nb::int_(end).ptr(), nullptr));
  if (!slice.is_valid()) throw nb::python_error();
  return slice;
}

/// Before Python 3.12, the collector searches a growing list for cycles again and again.
class CollectorPause {
 public:
  CollectorPause() = default;
  CollectorPause(const CollectorPause&) = delete;
  CollectorPause& operator=(const CollectorPause&) = delete;
  ~CollectorPause() {
    if (was_running_) PyGC_Enable();
  }

 private:
  bool was_running_ = PyGC_Disable() != 0;
};

/// As scipy.ndimage.find_objects. `max_label` is 0 for the highest that there is.
nb::list slices_of_labels(nb::handle labels, nb::handle max_label) {
  const InputArray array(labels);
  const auto last = integer_in<Count>(max_label, "max_label");
  const std::vector<Rect> boxes = without_gil([&](const Monitor& monitor) {
    return bounds_of_labels(*array.values(0), last == 0 ? std::nullopt : std::optional(last),
                            machine_memory(), monitor);
  });
  const CollectorPause pause;
  nb::list slices;
  for (const Rect& box : boxes) {
    if (box.area() == 0) {
      slices.append(nb::none());
    } else {
      slices.append(nb::make_tuple(slice_between(box.top, box.bottom()),
                                   slice_between(box.left, box.right())));
    }
  }
  return slices;
}

/// OpenCV's two tables, with a row for each label and the background first. It has x before y.
class OpenCvTables {
 public:
  explicit OpenCvTables(std::size_t rows)
      : stats_({rows, stats_columns}), centroids_({rows, centroid_columns}) {}

  void set(std::size_t label, Count area, Rect bounds, Centroid centroid) const {
    std::ranges::copy(std::array{bounds.left, bounds.top, bounds.width, bounds.height,
                                 static_cast<std::int32_t>(area)},
                      &stats_.items()[label * stats_columns]);
    std::ranges::copy(std::array{centroid.column, centroid.row},
                      &centroids_.items()[label * centroid_columns]);
  }

  [[nodiscard]] const nb::object& stats() const { return stats_.object(); }
  [[nodiscard]] const nb::object& centroids() const { return centroids_.object(); }

 private:
  static constexpr std::size_t stats_columns = 5;
  static constexpr std::size_t centroid_columns = 2;

  OutputArray<std::int32_t> stats_;
  OutputArray<double> centroids_;
};

/// What OpenCV gives for an image with no background.
constexpr Background opencv_no_background{
    .bounds = {.top = std::numeric_limits<std::int32_t>::max(), .left = -1},
    .centroid = {std::numeric_limits<double>::quiet_NaN(),
                 std::numeric_limits<double>::quiet_NaN()}};

/// As cv2.connectedComponentsWithStats, for an image whose area fits an int32.
nb::tuple labels_with_stats(nb::handle image, nb::handle connectivity, nb::handle out) {
  const InputArray array(image);
  const RegionOptions options{.connectivity = connectivity_in(connectivity),
                              .memory = machine_memory()};
  const LabelArray labels = LabelArray::given_or_new(out, array.shape());
  Background background;
  const RegionTable table = without_gil(array.shape().area(), [&](const Monitor& monitor) {
    const Labelling labelling(array.view(), options, monitor);
    RegionTable measured = labelling.table({.centroid = true}, monitor);
    labelling.paint(labels.image(), monitor);
    background =
        measure_background(labels.image(), array.shape(), measured).value_or(opencv_no_background);
    return measured;
  });

  const std::size_t rows = table.regions.size() + 1;
  const OpenCvTables tables(rows);
  tables.set(0, background.area, background.bounds, background.centroid);
  for (std::size_t label = 1; label < rows; ++label) {
    const Region& region = table.regions[label - 1];
    tables.set(label, region.area, region.bounds, table.centroids[label - 1]);
  }
  return nb::make_tuple(rows, labels.object(), tables.stats(), tables.centroids());
}

}  // namespace

void bind_compat(nb::module_& module) {
  module.attr("MAX_COLUMNS") = max_columns;
  define(module, "find_objects", slices_of_labels);
  define(module, "label_with_stats", labels_with_stats);
}

}  // namespace gridlore::python
