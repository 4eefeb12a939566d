// A ROS map's .yaml file, through yaml-cpp.

#include "formats/ros/settings.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <utility>

#include "base/format.hpp"
#include "base/unicode.hpp"
#include "formats/raster/value_list.hpp"

namespace gridlore {
namespace {

Place place_in_yaml(const std::string& file, const YAML::Mark& mark) {
  const auto from_one = [](int index) {
    return static_cast<std::uint64_t>(std::max(index, 0)) + 1;
  };
  return {file, from_one(mark.line), from_one(mark.column)};
}

class RosKeys {
 public:
  RosKeys(const std::string& text, std::string file)
      : root_(YAML::Load(text)), file_(std::move(file)) {}

  [[nodiscard]] bool has(const std::string& key) const { return root_.IsMap() && root_[key]; }

  /// The key's value, which `accepts` must like.
  [[nodiscard]] std::string text(const std::string& key, const Message& expected,
                                 auto&& accepts) const {
    if (!has(key)) {
      throw Error(
          ErrorCode::bad_input,
          say({"a ROS map needs the key '{}': {}", "карте ROS нужен ключ «{}»: {}"}, key, expected),
          {file_, 1, 1});
    }
    const YAML::Node node = root_[key];
    if (node.IsScalar() && accepts(node.Scalar())) return node.Scalar();
    throw Error(ErrorCode::bad_input,
                say({"{}: found '{}', expected {}", "{}: найдено «{}»; ожидалось: {}"}, key,
                    printable(node.Scalar(), 40), expected),
                place_in_yaml(file_, node.Mark()));
  }

  [[nodiscard]] double share(const std::string& key) const {
    return *parse_decimal(
        text(key, say({"a number from 0 to 1", "число от 0 до 1"}), [](const std::string& value) {
          const double number = parse_decimal(value).value_or(-1);
          return number >= 0 && number <= 1;
        }));
  }

 private:
  YAML::Node root_;
  std::string file_;
};

RosSettings settings_from(const RosKeys& keys) {
  RosSettings settings;
  settings.image = keys.text("image", say({"a file's name", "имя файла"}), [](const auto& name) {
    return !name.empty() && name.find('\0') == std::string::npos;
  });
  settings.occupied_above = keys.share("occupied_thresh");
  settings.free_below = keys.share("free_thresh");
  if (keys.has("negate")) {
    const auto is_yes = [](const std::string& value) {
      return value == "1" || case_folded(value) == "true";
    };
    settings.negates =
        is_yes(keys.text("negate", say({"0 or 1", "0 или 1"}), [&](const auto& value) {
          return is_yes(value) || value == "0" || case_folded(value) == "false";
        }));
  }
  if (keys.has("mode")) {
    const auto is_mode = [](const std::string& value) {
      const std::string mode = case_folded(value);
      return mode == "trinary" || mode == "scale" || mode == "raw";
    };
    const Message modes = say({"trinary, scale or raw", "trinary, scale или raw"});
    settings.is_raw = case_folded(keys.text("mode", modes, is_mode)) == "raw";
  }
  return settings;
}

}  // namespace

RosSettings read_ros_settings(Input& yaml) {
  constexpr std::size_t longest = std::size_t{64} * 1024;
  const std::string_view text = yaml.peek(longest + 1);
  if (text.size() > longest) {
    throw Error(ErrorCode::bad_input,
                say({"a ROS map's .yaml file may have up to {} bytes",
                     "в файле .yaml карты ROS может быть до {} байтов"},
                    longest),
                {yaml.name(), 1, 1});
  }
  try {
    return settings_from(RosKeys(std::string(text), yaml.name()));
  } catch (const YAML::Exception& failure) {
    throw Error(ErrorCode::bad_input,
                say({"expected sound YAML, but: {}", "ожидался исправный YAML, но: {}"},
                    printable(failure.msg, 200)),
                place_in_yaml(yaml.name(), failure.mark));
  }
}

}  // namespace gridlore
