#include "exercises/list.hpp"

#include "base/notation.hpp"

namespace gridlore::exercises {

const ExerciseList& built_in_exercises() {
  static const ExerciseList exercises = [] {
    ExerciseList list;
#define GRIDLORE_CALL(add_family) add_family(list);
    GRIDLORE_FAMILIES(GRIDLORE_CALL)
#undef GRIDLORE_CALL
    return list;
  }();
  return exercises;
}

const Exercise* find_exercise(std::string_view name, const ExerciseList& list) {
  const std::string wanted = to_latin_lowercase(name);
  for (const auto& exercise : list) {
    if (to_latin_lowercase(exercise->name()) == wanted) return exercise.get();
  }
  return nullptr;
}

explain::Json list_as_json(const ExerciseList& list, Language language) {
  using explain::Json;
  const auto to_json = [&](const auto& exercise) {
    return Json::object({{"task", exercise->name()}, {"title", title_of(*exercise).in(language)}});
  };
  return Json::object({{"tasks", Json::array(list, to_json)}});
}

}  // namespace gridlore::exercises
