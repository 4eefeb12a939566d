#include "explain/maps.hpp"

#include <gmock/gmock.h>

#include "explain/line.hpp"

namespace gridlore::explain {
namespace {

TEST(MapViews, ALineNamesWhatBlocksIt) {
  BitGrid field({1, 3});
  field.set({0, 1});
  const LineView view(field, {0, 0}, {0, 2});
  EXPECT_EQ(view.explanation().reasons.at(0).english,
            "From (0,0) to (0,2) it is blocked by: (0,1).");
  EXPECT_EQ(view.json().text(),
            R"({"possible":false,"cells":[[0,0],[0,1],[0,2]],"blocked":[[0,1]]})");
}

TEST(MapViews, RegionsAreATableOrJson) {
  const std::vector<Region> regions{{3, {0, 1, 2, 2}, {0, 2}}};
  StringSink table;
  write_csv(regions, table);
  EXPECT_EQ(table.text(),
            "number,area,top,left,height,width,first_row,first_column\n1,3,0,1,2,2,0,2\n");
  StringSink json;
  write_json(regions, json);
  EXPECT_EQ(json.text(),
            R"({"count":1,"largest":3,"regions":[{"number":1,"area":3,"top":0,"left":1,)"
            R"("height":2,"width":2,"first":[0,2]}]})"
            "\n");
}

TEST(MapViews, NoSpaceHasNoFirstCell) {
  const SpaceView view{nullptr, {}, {}};
  EXPECT_EQ(view.text(Language::english), "area,top,left,height,width\n0,0,0,0,0\n");
  EXPECT_EQ(view.json().text(), R"({"area":0,"top":0,"left":0,"height":0,"width":0,"first":null})");
}

}  // namespace
}  // namespace gridlore::explain
