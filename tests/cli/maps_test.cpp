#include "cli/shell.hpp"

namespace gridlore::test {
namespace {

using Maps = Shell;

const char* const mask = ".##..\n#...#\n#...#\n";

TEST_F(Maps, RegionsAreListedInReadingOrder) {
  EXPECT_EQ(run("gridlore regions", mask).out,
            "number,area,top,left,height,width,first_row,first_column\n"
            "1,2,0,1,1,2,0,1\n2,2,1,0,2,1,1,0\n3,2,1,4,2,1,1,4\n");
  const auto json = run("gridlore regions --json --connectivity 8", mask).json();
  EXPECT_EQ(json["count"], 2);
  EXPECT_EQ(json["largest"], 4);
  EXPECT_EQ(json["regions"][0]["first"], nlohmann::json({0, 1}));
  EXPECT_EQ(run("gridlore regions --json", "..").out,
            "{\"count\":0,\"largest\":0,\"regions\":[]}\n");
}

TEST_F(Maps, OneNumberCanBeAskedFor) {
  EXPECT_EQ(run("gridlore regions --count", mask).out, "3\n");
  EXPECT_EQ(run("gridlore regions --largest --invert", mask).out, "8\n");
  EXPECT_EQ(run("gridlore regions --count --invert --min-area 2", mask).out, "1\n");
  EXPECT_EQ(run("gridlore regions --count --largest", mask).code, 2);
}

TEST_F(Maps, LabelsAndPicturesAreSaved) {
  EXPECT_EQ(run("gridlore regions --count --labels l.npy --picture p.png", "#.#").out, "2\n");
  EXPECT_EQ(read("l.npy").substr(128), std::string("\1\0\0\0\0\0\0\0\2\0\0\0", 12));
  EXPECT_THAT(read("p.png"), StartsWith("\x89PNG"));
}

TEST_F(Maps, SpaceSaysWhereItIs) {
  EXPECT_EQ(run("gridlore space", mask).out, "area,top,left,height,width\n6,1,1,2,3\n");
  EXPECT_EQ(run("gridlore space --shape any --json --picture p.svg", mask).json()["area"], 8);
  EXPECT_EQ(run("gridlore space --clearance 2 --shape line --json", "#......").json()["left"], 3);
  EXPECT_EQ(run("gridlore space --clearance 9 --json", mask).json()["area"], 0);
}

TEST_F(Maps, TheLargestSquareIsTheFirstAmongEquals) {
  EXPECT_EQ(run("gridlore space --shape square", mask).out,
            "area,top,left,height,width\n4,1,1,2,2\n");
  EXPECT_EQ(run("gridlore space --shape square --clearance 1 --json --picture p.svg",
                "#....\n.....\n.....\n.....\n")
                .out,
            R"({"area":9,"top":0,"left":2,"height":3,"width":3,"first":[0,2]})"
            "\n");
  EXPECT_THAT(read("p.svg"), HasSubstr("Cells in the largest free space: 9"));
}

TEST_F(Maps, ConvertGoesRoundAllFormats) {
  EXPECT_EQ(run("set -e; last=-; for next in a.csv a.pbm a.png a.npy a.map a.txt; do gridlore "
                "convert $last $next; last=$next; done; cat a.txt",
                mask)
                .out,
            std::string("3 5\n") + mask);
  EXPECT_THAT(run("gridlore convert a.txt - --output-format svg").out, HasSubstr("M1 0H3v1H1z"));
  EXPECT_EQ(run("gridlore convert a.txt a.jpg").code, 2);
  EXPECT_EQ(run("head -c 50 a.png | gridlore convert - b.txt").code, 2);
  EXPECT_FALSE(exists("b.txt"));
}

TEST_F(Maps, CountingStreamsPastTheMemoryLimit) {
  const std::string big = "(echo P4 8192 4096; head -c 4194304 /dev/zero) | gridlore ";
  EXPECT_EQ(run(big + "regions --largest --invert --max-memory 1").out, "33554432\n");
  EXPECT_EQ(run(big + "convert - big.txt --max-memory 1").code, 3);
}

}  // namespace
}  // namespace gridlore::test
