#include "bindings/explanations.hpp"

#include "bindings/subjects.hpp"
#include "bindings/text.hpp"
#include "bindings/without_gil.hpp"
#include "draw/svg.hpp"

namespace gridlore::python {
namespace {

using explain::Explanation;

nb::str title_in(const Explanation& explanation, nb::handle lang) {
  return text_of(explanation.picture.title.in(language_in(lang)));
}

nb::list reasons_in(const Explanation& explanation, nb::handle lang) {
  const Language language = language_in(lang);
  nb::list reasons;
  for (const Message& reason : explanation.reasons) reasons.append(text_of(reason.in(language)));
  return reasons;
}

nb::str drawn_in(nb::handle lang, const auto& draw) {
  const Language language = language_in(lang);
  return text_of(without_gil([&](const Monitor& /*monitor*/) { return draw(language); }));
}

nb::str drawn_as_text(const Explanation& explanation, nb::handle lang) {
  return drawn_in(
      lang, [&](Language language) { return to_terminal(explanation, {.language = language}); });
}

nb::str drawn_as_svg(const Explanation& explanation, nb::handle lang) {
  return drawn_in(lang, [&](Language language) { return to_svg(explanation.picture, language); });
}

nb::str drawn_as_html(const Explanation& explanation, nb::handle lang) {
  return drawn_in(lang, [&](Language language) { return to_html(explanation, language); });
}

void check_language(nb::handle lang) {
  static_cast<void>(language_in(lang));
}

}  // namespace

nb::object parsed(const explain::Json& json) {
  return nb::module_::import_("json").attr("loads")(text_of(json.text()));
}

nb::object words_of(const std::optional<Message>& message, Language language) {
  return message ? nb::object(text_of(message->in(language))) : nb::none();
}

MemorySource source_of_text(nb::handle text) {
  auto [bytes, name] = nb::cast<std::pair<nb::bytes, std::string>>(text);
  return MemorySource({bytes.c_str(), bytes.size()}, std::move(name));
}

void bind_explanations(nb::module_& module) {
  define(module, "check_language", check_language);
  nb::class_<Explanation>(module, "Explanation")
      .def("title", title_in)
      .def("reasons", reasons_in)
      .def("text", drawn_as_text)
      .def("svg", drawn_as_svg)
      .def("html", drawn_as_html);
}

}  // namespace gridlore::python
