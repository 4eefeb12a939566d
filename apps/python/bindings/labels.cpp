#include "bindings/arrays.hpp"
#include "bindings/subjects.hpp"
#include "bindings/without_gil.hpp"
#include "gridlore/analysis/labelling.hpp"

namespace gridlore::python {
namespace {

nb::tuple label(nb::handle mask, bool joins_corners) {
  const InputArray input(mask);
  const OutputArray<std::int32_t> labels(input.shape());
  const std::span image(reinterpret_cast<RegionNumber*>(labels.items().data()),
                        labels.items().size());
  const RegionNumber count = without_gil([&](const Monitor& monitor) {
    return label_into(image, input.view(),
                      {.connectivity = joins_corners ? Connectivity::eight : Connectivity::four},
                      monitor);
  });
  return nb::make_tuple(labels.object(), count);
}

}  // namespace

void bind_labels(nb::module_& module) {
  module.def("label", label);
}

}  // namespace gridlore::python
