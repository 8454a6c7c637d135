//! Structure that could pass for cells is taken off, refused or named, and clean files are not.

use bitsweep::Random;

use super::boards::{BOARD, all_read_as, read_quietly, read_with_notice};
use super::detection::refused;
use super::{Format, Reading, check};

#[test]
fn a_counting_column_in_a_board_like_the_last_is_cells_with_a_notice() {
    let text = "1 0 1 1\n0 0 1 0\n1 1 0 0\n\n1 0 1 0\n2 1 1 0\n3 0 0 1\n\n";
    let boards = "1 0 1 1/0 0 1 0/1 1 0 0 + 1 0 1 0/2 1 1 0/3 0 0 1";
    read_with_notice(&[text, text.trim_end()].map(|text| [text, boards, "first column counts"]));
}

#[test]
fn labels_beyond_chance_are_taken_off() {
    all_read_as(
        BOARD,
        &[
            ",0,1,2\n0,0,1,2\n1,1,1,2\n2,2,2,1\n",
            "\t0\t1\t2\n0\t0\t1\t2\n1\t1\t1\t2\n2\t2\t2\t1\n",
            "   0  1  2\n0  0  1  2\n1  1  1  2\n2  2  2  1\n",
            ",col0,col1,col2\n0,0,1,2\n1,1,1,2\n2,2,2,1\n",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,2\n\"2\",1,1,2\n\"3\",2,2,1\n",
            ";A;B;C\n1;0;1;2\n2;1;1;2\n3;2;2;1\n",
            ",0.0,1.0,2.0\n0.0,0,1,2\n1.0,1,1,2\n2.0,2,2,1\n",
            "index,0,1,2\n0,0,1,2\n1,1,1,2\n2,2,2,1\n",
            "A,B,C\n0,1,2\n1,1,2\n2,2,1\n",
            "V1,V2,V3\n0,1,2\n1,1,2\n2,2,1\n",
            "│0│1│2│\n│1│1│2│\n│2│2│1│\n",
        ],
    );
    read_quietly(&[
        ["0,1\nY,R\nR,Y\n", "Y R/R Y"],
        ["0,1,2\nR,G,B\nB,R,R\n", "R G B/B R R"],
        [
            ",0,1\n0,a,b\n1,b,a\n\n,0,1\n0,b,b\n1,b,a\n",
            "a b/b a + b b/b a",
        ],
    ]);
    read_with_notice(&[
        [
            "1 0 1 0 2\n2 1 1 2 0\n3 2 0 0 1\n4 1 2 2 2\n",
            "0 1 0 2/1 1 2 0/2 0 0 1/1 2 2 2",
            "--format grid",
        ],
        ["0,a,b\n1,b,a\n2,a,a\n", "a b/b a/a a", "--format grid"],
        [
            "0,1,2,3,4\n1,0,1,2,2\n2,0,0,1,1\n",
            "1 0 1 2 2/2 0 0 1 1",
            "--format grid",
        ],
    ]);
}

#[test]
fn an_edge_that_may_be_labels_or_a_margin_is_named() {
    read_with_notice(&[
        ["0 1 2 3\n3 2 1 0\n", "0 1 2 3/3 2 1 0", "--format table"],
        [
            "0,1,2\n1,0,2\n2,2,0\n1,1,0\n",
            "0 1 2/1 0 2/2 2 0/1 1 0",
            "first row counts",
        ],
        [
            "1 2 2\n2 1 3\n3 4 1\n4 1 1\n",
            "1 2 2/2 1 3/3 4 1/4 1 1",
            "first column counts",
        ],
        ["01234\n10110\n", "0 1 2 3 4/1 0 1 1 0", "first row counts"],
        [
            "9 0 1\n9 1 1\n9 1 0\n9 0 0\n",
            "9 0 1/9 1 1/9 1 0/9 0 0",
            "`9` fills only the first column",
        ],
        [
            "x x x\n0 1 0\n1 1 0\n",
            "x x x/0 1 0/1 1 0",
            "`x` fills only the first row",
        ],
        [
            ",0,1\n\n0,a,b\n1,b,a\n",
            "0 1 + 0 a b/1 b a",
            "a new puzzle starts here",
        ],
        ["01/10\n", "0 1 / 1 0", "`/` is read as a colour"],
        ["0+1\n1+0\n", "0 + 1/1 + 0", "`+` is read as a colour"],
    ]);
}

#[test]
fn margins_and_markup_are_refused() {
    refused(&[
        ["> 0 1\n> 1 0\n", "`>` fills the first column"],
        [">01\n>10\n", "`>` fills the first column"],
        ["» a b\n» b a\n", "`»` fills the first column"],
        ["* a b\n* b a\n", "`*` fills the first column"],
        ["a b \\\\\nb a \\\\\n", "fills the last column"],
        ["---\naba\nbba\n", "fills the first row"],
        ["1 YRB\n2 BGY\n3 RBG\n", "the rows are numbered"],
        ["1. 012\n2. 112\n3. 221\n", "the rows are numbered"],
        [
            "1 012112221\n2 011111111\n3 222222221\n",
            "the rows are numbered",
        ],
        ["┌─┬─┐\n│a│b│\n└─┴─┘\n", "1: found the rule of a table"],
        ["|a|b|\n|:-:|:-:|\n|b|a|\n", "2: found the rule of a table"],
        ["|a|b|\n|-|-|\n|b|a|\n", "2: found the rule of a table"],
    ]);
}

#[test]
fn a_given_format_settles_the_doubt() {
    let table = |input: &str| Reading::boards(input, Some(Format::Table));
    check(
        table,
        [
            ["0,1,2\n1,0,2\n2,2,0\n", "1 0 2/2 2 0", "", ""],
            ["1 2 2\n2 1 3\n3 4 1\n", "2 2/1 3/4 1", "", ""],
            ["x,y\n0,1\n0,0\n", "0 1/0 0", "", ""],
        ],
    );
    let grid = |input: &str| Reading::boards(input, Some(Format::Grid));
    check(grid, [["0 1 2 3\n3 2 1 0\n", "0 1 2 3/3 2 1 0", "", ""]]);
}

#[test]
fn patterns_and_random_grids_get_no_notice() {
    read_quietly(&[
        ["01234\n01234\n", "0 1 2 3 4/0 1 2 3 4"],
        ["aaa\nbbb\nccc\n", "a a a/b b b/c c c"],
        ["1 2 3 4\n5 6 7 8\n", "1 2 3 4/5 6 7 8"],
    ]);
    let mut random = Random::new(5);
    for round in 0..600 {
        let (side, first, gap) = (7 + round % 8, (round % 2) as u8, [" ", ",", ""][round % 3]);
        let mut cells = vec![0; side * side];
        random.fill(6, &mut cells);
        let row = |row: &[u8]| {
            Vec::from_iter(row.iter().map(|cell| (cell + first).to_string())).join(gap)
        };
        let grid = Vec::from_iter(cells.chunks(side).map(row)).join("\n");
        let reading = Reading::boards(&*grid, None);
        let is_also_lines = side == 9 && gap.is_empty();
        assert_eq!((reading.puzzles.len(), &*reading.error), (1, ""), "{grid}");
        assert_eq!(
            reading.notices.is_empty(),
            !is_also_lines,
            "{grid}\n{reading:?}"
        );
    }
}
