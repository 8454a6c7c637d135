//! Mazes in both forms, tile by tile, with the notices and errors that go with them.

use bitsweep::Aim;
use bitsweep::text::{self, Options};

use super::{Reading, Trickle, check, draw_maze};

const MAZE: &str = "##E#/ESS#/##SE/#EE#";

fn detected(input: &str) -> Reading {
    let reading = Reading::mazes(input, None);
    assert_eq!(
        reading,
        Reading::mazes(Trickle(input, 1), None),
        "one character at a time"
    );
    reading
}

#[test]
fn every_spelling_gives_the_same_maze() {
    let inputs = [
        "4\n1101\n0001\n1100\n1001\n",
        "4\r\nOO.O \r\n...O\r\n\r\nOO..\r\nO..O\r\n0\r\n",
        "4 1101 0001 1100 1001",
        "4\n1 1 0 1\n0 0 0 1\n1 1 0 0\n1 0 0 1\n",
        "4,,,\n\"1\",1,0,1\n0,0,0,1\n1,1,0,0\n1.0,0.0,0e+00,1.0\n",
        "4\n1101000111001001\n",
        "1101\n0001\n1100\n1001\n",
        "1 1 0 1\n0 0 0 1\n1 1 0 0\n1 0 0 1\n",
        "##.#\n...#\n##..\n#..#",
        "OO.O\n...O\nOO..\nO..O\n",
        "Maze 1\n\n4\n1101\n0001\n1100\n1001\n",
        "Labyrinth\n##.#\n...#\n##..\n#..#\n",
        "4x4\n##.#\n...#\n##..\n#..#\n",
        "4 by 4 maze\n##.#\n...#\n##..\n#..#\n",
        "# drawn by hand\n#;#;.;#;\n.;.;.;#;\n#;#;.;.;\n#;.;.;#;\n;;;;\n",
        "1\n\n4\nOO.O\n...O\nOO..\nO..O\n",
        "4 4\n1101\n0001\n1100\n1001\n",
        "[[1,1,0,1],[0,0,0,1],\n[1,1,0,0],[1,0,0,1]]",
        "[\n \"##.#\",\n \"...#\",\n \"##..\",\n \"#..#\"\n]\n",
        "[[\"1101\", \"0001\", \"1100\", \"1001\"]]",
        ",0,1,2,3\n0,1,1,0,1\n1,0,0,0,1\n2,1,1,0,0\n3,1,0,0,1\n",
        "0,1,2,3\n1,1,0,1\n0,0,0,1\n1,1,0,0\n1,0,0,1\n",
        "0,1,1,0,1\n1,0,0,0,1\n2,1,1,0,0\n3,1,0,0,1\n",
        "```\n##E#\nEsS#\n##S.\n#e.#\n```\n",
    ];
    check(detected, inputs.map(|input| [input, MAZE, "", ""]));
}

#[test]
fn walkers_are_where_drawn_and_exits_may_be_anywhere() {
    check(
        detected,
        [
            ["######\n#.S.E#\n######\n", "######/#.S.E#/######", "", ""],
            ["#####\n#.E.#\n#####\n", "#####/#SES#/#####", "", ""],
            ["#S##\n#...\n####\n", "#S##/#..E/####", "", ""],
            [
                "Level 1\n###\n#S.\n###\n\nLevel 2\n\n###\n..#\n###\n",
                "###/#SE/### + ###/ES#/###",
                "",
                "",
            ],
        ],
    );
}

#[test]
fn binary_rows_are_not_taken_for_a_size() {
    check(
        detected,
        [
            ["10\n01\n", "#E/E#", "", ""],
            ["11\n00\n11\n", "##/EE/##", "", ""],
            ["101\n101\n111\n", "#E#/#S#/###", "", ""],
            ["0 0\n0 1\n", "EE/E#", "", ""],
            ["1\n0\n2\n00\n00\n", "E + EE/EE", "", ""],
            ["0\n", "", "", ""],
        ],
    );
    let ten = detected(&format!("10\n{}", "1000000001\n".repeat(10)));
    assert!(
        ten.puzzles[0].starts_with("#EEEEEEEE#/#SSSSSSSS#/"),
        "{ten:?}"
    );
}

#[test]
fn slips_are_reported_with_their_line() {
    check(
        detected,
        [
            ["", "", "", "no maze"],
            [
                "3\n101\n1?1\n111\n",
                "",
                "",
                "3: found `?`, expected a wall",
            ],
            [
                "4\n1101\n000\n1100\n1001\n",
                "",
                "",
                "3: row has 3 cells, expected 4",
            ],
            [
                "2\n00\n00\n4\n1101\n0001\n",
                "EE/EE",
                "",
                "6: the input ends after 2 of the 4 rows",
            ],
            [
                "1101\n000\n1100\n",
                "",
                "",
                "2: row has 3 cells, expected 4",
            ],
            ["NaN,1,1\n1,0,0\n1,1,1\n", "", "", "1: found `N`"],
            ["#XX#\n#S.E\n####\n", "", "", "1: found `X`"],
            ["## ##\n#S E#\n## ##\n", "", "", "1: row has a gap"],
            ["###\n#O.\n###\n", "", "", "2: the letter `O`"],
            ["1,1,1\n1,,0\n1,1,1\n", "", "", "2: column 2 is empty"],
            [
                "###\n\n#S.\n###\n",
                "### + #SE/###",
                "3: a new puzzle starts here",
                "",
            ],
            ["33\n101\n", "", "", "1: size `33` is over the limit of 32"],
            ["1000000\n0 1\n", "", "", "limit of 32"],
            [&"#".repeat(33), "", "", "limit is 32"],
            [
                &"###\n".repeat(33),
                "",
                "",
                "33: the grid has more rows than the limit of 32",
            ],
        ],
    );
}

#[test]
fn a_maze_to_gather_in_has_goals_spaces_for_floor_and_no_exits() {
    let read =
        |input: &str| Reading::of(text::mazes(input, Aim::Gather, &Options::new()), draw_maze);
    check(
        read,
        [
            ["101\n000\n", "#S#/SSS", "", ""],
            ["2\n10\n00\n", "#S/SS", "", ""],
            [
                "#####\n#S G#\n#B  #\n#####\n",
                "#####/#S.G#/#B..#/#####",
                "",
                "",
            ],
            ["  #####\n  #   #  \n  #####\n", "#####/#SSS#/#####", "", ""],
            [" ###\n##S#\n#G\n####\n", ".###/##S#/#G../####", "", ""],
            ["# SG #\n#  # #\n", "#.SG.#/#..#.#", "", ""],
            ["# # #\n. S G\n", "###/.SG", "", ""],
            ["#.G#\n", "#SB#", "", ""],
            ["Map1 1 3\n101\nMap2 2 2\n00\n10\n", "#S# + SS/#S", "", ""],
            [
                " ###\n## #\n####\n",
                "S###/##S#/####",
                "spaces on the border",
                "",
            ],
            [
                "#S.E\n",
                "",
                "",
                "found `E`, expected a wall (1, O or #), a free cell (0 or .), S, G or B",
            ],
            ["####\n#SG\n####\n", "", "", "2: row has 3 cells"],
        ],
    );
    check(detected, [["#S.G#\n", "", "", "found `G`"]]);
}
