//! Each rule that version 2 adds, on proofs written out in full.

use bitsweep::proof::{Verdict, verify};

use super::edits::{assert_rejected, edit, verdicts};

const HEX: &str = "\
bitsweep proof 2
flood 3 2 0 0
neighbors hex
row 0 1 -
row 0 2 1
solution 2 1
optimal 2
end 1
";

const GRAPH: &str = "\
bitsweep proof 2
graph 5 5 0
row 0 1 2 1 2
edge 0 1
edge 2 1
edge 2 3
edge 3 3
edge 3 4
fact 1 0 18
fact 2 1 38 1 1 1
solution 1 2 1 2
optimal 4 2
end 1
";

const CUT: &str = "\
bitsweep proof 2
flood 3 2 0 0
row 0 - 1
row 1 - 1
unsolvable 24
end 1
";

const MEET: &str = "\
bitsweep proof 2
gather 3 1
row S.S
fact 1 0 6
fact 2 0 c
fact 3 0 a
fact 4 1 a 1 3 3 2
solution east east
optimal 2 4
end 1
";

const TRAPS: &str = "\
bitsweep proof 2
gather 5 1
row B.#SG
trap 90
trap 48
unsolvable
end 1
";

const ROOMS: &str = "\
bitsweep proof 2
gather 4 1
row S.#S
unsolvable c
end 1
";

#[test]
fn sound_proofs_of_every_kind_give_their_verdicts() {
    let undecided = edit(MEET, "solution east east\noptimal", "undecided");
    let cases = [
        (HEX, Verdict::Optimal { length: 2 }),
        (GRAPH, Verdict::Optimal { length: 4 }),
        (CUT, Verdict::Unsolvable),
        (&edit(CUT, "24", "90"), Verdict::Unsolvable),
        (MEET, Verdict::Optimal { length: 2 }),
        (&undecided, Verdict::Undecided { lower_bound: 2 }),
        (TRAPS, Verdict::Unsolvable),
        (ROOMS, Verdict::Unsolvable),
        (&edit(ROOMS, "#S", "#G"), Verdict::Unsolvable),
    ];
    for (proof, verdict) in cases {
        assert_eq!(verdicts(proof).unwrap(), [verdict], "{proof}");
        assert_eq!(verdicts(&proof.replace('\n', "\r\n")).unwrap(), [verdict]);
        for length in 0..proof.len() {
            assert!(verify(&proof.as_bytes()[..length], drop).is_err());
        }
    }
}

#[test]
fn version_1_has_none_of_the_new_lines() {
    let undecided = "bitsweep proof 2\nescape 2 1\nrow SE\nundecided 0\nend 1\n";
    for (proof, line, cause) in [
        (HEX, 3, "expected row"),
        (GRAPH, 2, "version 1"),
        (CUT, 3, "a label"),
        (MEET, 2, "version 1"),
        (undecided, 4, "expected fact, solution or unsolvable"),
    ] {
        assert!(verdicts(proof).is_ok());
        assert_rejected(proof, &[("proof 2", "proof 1", line, cause)]);
    }
}

#[test]
fn version_2_may_begin_between_puzzles_and_never_ends() {
    let first = "bitsweep proof 1\nescape 1 1\nrow E\nsolution\noptimal 0\n";
    let proof = first.to_owned() + &edit(CUT, "end 1", "bitsweep proof 2\nend 2");
    assert_eq!(verdicts(&proof).unwrap().len(), 2);
    assert_rejected(
        &proof,
        &[
            ("2\nend", "1\nend", 11, "after the first line"),
            ("2\nend", "3\nend", 11, "version 3"),
            ("0\nbitsweep proof 2", "0", 7, "a label"),
            ("E\n", "E\nbitsweep proof 2\n", 4, "expected fact"),
        ],
    );
}

#[test]
fn the_neighbors_decide_which_moves_solve_a_board() {
    let solves = |neighbors: &str, rows: &str, start: &str| {
        let head = format!("bitsweep proof 2\nflood 2 2 {start}\n{neighbors}{rows}");
        verdicts(&(head + "solution 1\noptimal 1\nend 1\n")).is_ok()
    };
    let (falling, rising) = ("row 0 -\nrow - 1\n", "row - 0\nrow 1 -\n");
    for (neighbors, expected) in [
        ("", [false, false]),
        ("neighbors 8\n", [true, true]),
        ("neighbors hex\n", [false, true]),
    ] {
        let found = [(falling, "0 0"), (rising, "0 1")];
        let found = found.map(|(rows, start)| solves(neighbors, rows, start));
        assert_eq!(found, expected, "{neighbors}");
    }
}

#[test]
fn malformed_shapes_are_rejected_with_their_cause() {
    assert_rejected(
        HEX,
        &[
            ("hex", "4", 3, "8 or hex"),
            ("hex", "hex 8", 3, "end of the line"),
            ("hex\n", "hex\nneighbors 8\n", 4, "expected row"),
            ("-\n", "-\nneighbors 8\n", 5, "expected row"),
            ("2 0 0", "2 0 2", 4, "start is a hole"),
            ("1 -", "1 --", 4, "a label"),
            ("flood 3 2", "flood 129 128", 2, "1 to 16384 cells"),
            ("solution", "fact 1 0 20\nsolution", 6, "a hole"),
            ("solution 2 1", "solution 2 -", 6, "a label of the board"),
            ("solution 2 1", "trap 04", 6, "expected fact"),
        ],
    );
    assert_rejected(
        GRAPH,
        &[
            ("5 5 0", "0 5 0", 2, "start vertex"),
            ("5 5 0", "5 5 5", 2, "start vertex"),
            ("5 5 0", "16385 5 0", 2, "vertices"),
            ("5 5 0", "5 262145 0", 2, "edges"),
            ("5 5 0", "5 6 0", 9, "expected edge"),
            ("5 5 0", "5 4 0", 8, "expected fact"),
            ("row 0", "row -", 3, "a label"),
            ("edge 3 4", "edge 3 5", 8, "a vertex"),
            ("edge 3 4", "edge 3 4 0", 8, "end of the line"),
            ("edge 3 3", "edge 0 3", 9, "empty once free moves"),
            ("edge 0 1", "edge 1 1", 11, "do not solve"),
        ],
    );
}

#[test]
fn a_board_is_cut_only_where_nothing_touches() {
    assert_rejected(
        CUT,
        &[
            ("24", "20", 5, "touches cell 5"),
            ("24", "00", 5, "none of it"),
            ("24", "b4", 5, "all of the board"),
            ("24", "64", 5, "a hole"),
            ("1 - 1", "1 0 1", 5, "touches cell 4"),
            ("24", "24 1", 5, "end of the line"),
        ],
    );
}

#[test]
fn a_gathering_fact_must_be_unsolved_at_every_level() {
    assert_rejected(
        MEET,
        &[
            ("1 0 6", "1 0 2", 4, "a single cell"),
            ("1 0 6", "1 0 0", 4, "empty"),
            ("S.S", "SGB", 4, "all on goals"),
            ("S.S", "S.E", 3, "# . S G B"),
            ("S.S", "S#S", 4, "a wall"),
            ("a 1 3 3 2", "a 2 3 3 2", 7, "citation 1 fails"),
            ("east east", "east west", 8, "do not solve"),
            ("gather 3 1", "gather 33 32", 2, "1 to 1024 cells"),
            ("solution east east\noptimal 2", "undecided 3", 8, "is 2"),
        ],
    );
    // Every move takes one of the walkers off its goal, but they need no move at all.
    let head = "bitsweep proof 2\ngather 3 3\nrow ...\nrow .B.\nrow ...\n";
    let facts = "fact 1 0 040\nfact 2 0 400\nfact 3 0 010\nfact 4 0 100\nfact 5 1 080 1 2 3 4\n";
    let error = verdicts(&(head.to_owned() + facts)).unwrap_err();
    assert_eq!(error.to_string(), "line 10: fact 5 is all on goals");
}

#[test]
fn a_room_shows_nothing_unless_it_keeps_its_walkers_from_the_aim() {
    assert_rejected(
        ROOMS,
        &[
            ("S.#S", "SS#.", 4, "every walker"),
            ("S.#S", "SG#B", 4, "a goal"),
            ("S.#S", "..#S", 4, "no walker"),
            ("S.#S", "S..S", 4, "east leaves"),
        ],
    );
}

#[test]
fn traps_must_hold_the_start_and_each_other() {
    assert_rejected(
        TRAPS,
        &[
            ("trap 48\n", "", 5, "move 1 leads from trap 1"),
            ("trap 90\n", "", 5, "within the start"),
            ("trap 90\ntrap 48\n", "", 4, "a set"),
            ("48", "d8", 6, "move 1 leads from trap 1"),
            ("48", "88", 5, "all on goals"),
            ("48", "00", 5, "empty"),
            ("48", "68", 5, "a wall"),
            ("48\n", "48\nfact 1 0 48\n", 6, "trap or unsolvable"),
            ("unsolvable", "unsolvable 90", 6, "end of the line"),
            ("gather 5 1\nrow B.#SG", "escape 5 1\nrow S.#S.", 4, "fact"),
        ],
    );
    // A step need only contain a trap, and the start too.
    let crowded = edit(TRAPS, "B.#SG", "BS#SG");
    let error = verdicts(&edit(&crowded, "trap 90", "trap d8")).unwrap_err();
    assert_eq!(error.line(), 6);
    let larger = edit(&crowded, "trap 90", "trap d0\ntrap 90");
    assert_eq!(verdicts(&larger).unwrap(), [Verdict::Unsolvable]);
}

#[test]
fn the_largest_board_is_checked_to_its_last_cell() {
    let row = |row: usize| String::from_iter((0..128).map(|at| format!(" {}", (row + at) % 2)));
    let rows: String = (0..128).map(|at| format!("row{}\n", row(at))).collect();
    // The last cell, with a cell of the other colour beside it as its witness.
    let fact = format!("fact 1 0 {}3\n", "0".repeat(4095));
    let moves = " 1 0".repeat(127);
    let head = "bitsweep proof 2\nflood 128 128 0 0\n";
    let proof = format!("{head}{rows}{fact}solution{moves}\nbounded 3 254 1\nend 1\n");
    let (lower_bound, length) = (3, 254);
    let bounded = Verdict::Bounded {
        lower_bound,
        length,
    };
    assert_eq!(verdicts(&proof).unwrap(), [bounded]);
    assert_rejected(
        &proof,
        &[
            ("03\n", "01\n", 131, "empty"),
            (" 0\nbounded", "\nbounded", 132, "do not solve"),
            ("proof 2", "proof 1", 2, "1 to 1024 cells"),
        ],
    );
}
