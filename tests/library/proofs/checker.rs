//! Each rule of the checker, on proofs written by hand.

use std::io::{self, BufReader, Read};

use bitsweep::proof::{Verdict, verify};

use super::edits::{assert_rejected, edit, verdicts};

const FLOOD: &str = "\
bitsweep proof 1
flood 5 1 0 0
row 0 1 2 1 2
fact 1 0 18
fact 2 1 38 1 1 1
solution 1 2 1 2
optimal 4 2
end 1
";

const MAZE: &str = "\
bitsweep proof 1
escape 3 2
row S.E
row #.#
fact 1 0 40
fact 2 0 80
fact 3 1 80 1 2 2 2
solution east east
optimal 2 3
end 1
";

const SEALED: &str = "\
bitsweep proof 1
escape 5 1
row S.#.E
unsolvable c0
end 1
";

#[test]
fn sound_proofs_give_their_verdicts_with_either_line_ending() {
    let bounded = edit(FLOOD, "2\noptimal 4 2", "2 0\nbounded 3 5 1");
    let cases = [
        (FLOOD, Verdict::Optimal { length: 4 }),
        (MAZE, Verdict::Optimal { length: 2 }),
        (SEALED, Verdict::Unsolvable),
        (
            &bounded,
            Verdict::Bounded {
                lower_bound: 3,
                length: 5,
            },
        ),
    ];
    for (proof, verdict) in cases {
        assert_eq!(verdicts(proof).unwrap(), [verdict]);
        assert_eq!(verdicts(&proof.replace('\n', "\r\n")).unwrap(), [verdict]);
    }
    assert_eq!(verdicts("bitsweep proof 1\nend 0\n").unwrap(), []);
}

#[test]
fn the_manuals_examples_verify() {
    let manual = include_str!("../../../docs/proofs.md").replace('\r', "");
    let blocks = manual
        .split("```")
        .filter_map(|part| part.strip_prefix("text\n"));
    let found: Vec<_> = blocks
        .filter(|block| block.starts_with("bitsweep proof"))
        .flat_map(|block| verdicts(block).unwrap())
        .collect();
    let optimal = Verdict::Optimal { length: 4 };
    assert_eq!(found, [optimal, Verdict::Unsolvable, Verdict::Unsolvable]);
}

#[test]
fn colors_alone_prove_a_flood_with_no_paid_move() {
    let proof = "bitsweep proof 1\nflood 3 1 0 0\nrow 7 200 7\nsolution 200 7\noptimal 2\nend 1\n";
    assert_eq!(verdicts(proof).unwrap(), [Verdict::Optimal { length: 2 }]);
    // From the middle, the start's colour occurs nowhere else and must not be counted.
    assert_rejected(proof, &[("1 0 0", "1 0 1", 5, "bound is 1")]);
}

#[test]
fn facts_that_do_not_follow_are_rejected() {
    assert_rejected(
        FLOOD,
        &[
            ("1 0 18", "1 0 00", 4, "empty"),
            ("2 1 38", "2 2 38", 5, "level 0, expected at least 1"),
            ("2 1 38", "2 1 18", 5, "citation 3 fails"),
            ("1 0 18", "1 0 38", 5, "citation 2 fails"),
            ("38 1 1 1", "38 1 1", 5, "end of the line"),
            ("38 1 1 1", "38 1 1 1 1", 5, "end of the line"),
            ("1 0 18", "1 0 18 1", 4, "end of the line"),
        ],
    );
    assert_rejected(
        MAZE,
        &[
            ("1 0 40", "1 0 00", 5, "empty"),
            ("1 0 40", "1 0 20", 5, "a wall or an exit"),
            ("1 0 40", "1 0 10", 5, "a wall or an exit"),
            ("1 2 2 2", "2 2 2 2", 7, "citation 1 fails"),
            ("1 2 2 2", "1 2 2 1", 7, "citation 4 fails"),
        ],
    );
}

#[test]
fn a_set_without_its_witness_is_rejected() {
    let false_proof = "bitsweep proof 1\nflood 3 1 0 0\nrow 0 1 2\nfact 1 0 2\nsolution 2 1 2\noptimal 3 1\nend 1\n";
    assert_eq!(verdicts(false_proof).unwrap_err().line(), 4);
    assert_rejected(FLOOD, &[("1 0 18", "1 0 08", 4, "empty once free moves")]);
}

#[test]
fn free_moves_are_played_before_a_facts_paid_move() {
    // Playing 3 is free, and brings the flood beside cell 2. Only then does playing 1 reach cell 3.
    let false_proof = "\
bitsweep proof 1
flood 6 1 0 0
row 0 3 1 2 1 2
fact 1 0 1c
fact 2 1 3c 1 1 1 1
";
    let error = verdicts(false_proof).unwrap_err();
    assert!(
        error.to_string().starts_with("line 5: citation 2"),
        "{error}"
    );
}

#[test]
fn citations_of_missing_facts_are_rejected() {
    assert_rejected(
        FLOOD,
        &[
            ("38 1 1 1", "38 1 0 1", 5, "no earlier fact"),
            ("38 1 1 1", "38 1 2 1", 5, "no earlier fact"),
            ("optimal 4 2", "optimal 4 3", 7, "no earlier fact"),
            ("fact 1 0 18\n", "", 4, "expected fact 1"),
            (
                "end 1",
                "flood 5 1 0 0\nrow 0 1 2 1 2\nsolution 1 2 1 2\noptimal 4 2\nend 2",
                11,
                "no earlier fact",
            ),
        ],
    );
}

#[test]
fn false_claims_are_rejected() {
    let bounded = edit(FLOOD, "2\noptimal 4", "2 0\nbounded 4 5");
    assert_rejected(&bounded, &[("5 1 0 0", "5 1 0 1", 7, "within the start")]);
    assert_rejected(
        FLOOD,
        &[
            ("solution 1 2 1 2", "solution 1 2 2 1", 6, "do not solve"),
            (
                "solution 1 2 1 2",
                "solution 1 2 1 2 3",
                6,
                "a label of the board",
            ),
            ("optimal 4 2", "optimal 3 2", 7, "has 4 moves"),
            ("optimal 4 2", "optimal 4 1", 7, "bound is 3"),
            ("optimal 4 2", "optimal 4", 7, "bound is 2"),
            ("2\noptimal 4", "2 2\noptimal 5", 7, "bound is 4"),
            ("2\noptimal 4", "2 2\nbounded 5 5", 7, "bound is 4"),
            (
                "solution 1 2 1 2\noptimal 4 2",
                "unsolvable f8",
                6,
                "every flood",
            ),
            ("solution 1 2 1 2\n", "", 6, "expected fact, solution"),
        ],
    );
    assert_rejected(
        MAZE,
        &[
            ("east east", "east south", 8, "do not solve"),
            ("east east", "east up", 8, "expected east"),
            ("east\noptimal 2", "east west\noptimal 3", 9, "bound is 2"),
            ("S.E", ".SE", 9, "within the start"),
        ],
    );
    assert_rejected(
        SEALED,
        &[
            ("c0", "80", 4, "east leaves"),
            ("c0", "00", 4, "no walker"),
            ("c0", "d8", 4, "a wall or an exit"),
            ("c0", "d0", 4, "east leaves"),
            ("S.#.E", "..#SE", 4, "no walker"),
        ],
    );
}

#[test]
fn malformed_lines_are_rejected_with_their_cause() {
    assert_rejected(
        FLOOD,
        &[
            ("proof 1", "proof 3", 1, "version 3"),
            (
                "bitsweep",
                "\x1b[2J",
                1,
                r#"found "\x1b[2J", expected bitsweep"#,
            ),
            ("flood 5 1", "flood 0 1", 2, "1 to 1024 cells"),
            ("flood 5 1", "flood 205 5", 2, "1 to 1024 cells"),
            (
                "flood 5 1",
                "flood 4294967295 4294967295",
                2,
                "1 to 1024 cells",
            ),
            ("flood 5 1", "flood 4294967301 1", 2, "a width"),
            ("flood 5 1", "flood +5 1", 2, "a width"),
            ("flood 5 1", "flood 05 1", 2, "a width"),
            ("flood 5 1", "flood  5 1", 2, "a width"),
            ("5 1 0 0", "5 1 1 0", 2, "start row"),
            ("5 1 0 0", "5 1 0 5", 2, "start column"),
            ("row 0", "row 256", 3, "below 256"),
            ("row 0", "row", 3, "a label"),
            ("row 0", "row 0 0", 3, "end of the line"),
            ("0 18", "0 180", 4, "3 digits, expected 2"),
            ("0 18", "0 1A", 4, "a to f"),
            ("0 18", "0 19", 4, "beyond the grid"),
            ("end 1", "end 2", 8, "found 1 puzzles"),
            ("end 1", "end 1 ", 8, "end of the line"),
            ("end 1", "\nend 1", 8, "flood, escape or end"),
            ("end 1", "end 1\n", 9, "after `end`"),
            ("end 1", "end 1\nend 1", 9, "after `end`"),
        ],
    );
    assert_rejected(
        MAZE,
        &[("S.E", "S.", 3, "2 tiles"), ("S.E", "S0E", 3, "# . S E")],
    );
}

#[test]
fn a_board_may_have_64_colors_but_not_65() {
    let proof = |colors: usize| {
        let moves: String = (1..colors).map(|label| format!(" {label}")).collect();
        let head = format!("bitsweep proof 1\nflood {colors} 1 0 0\nrow 0{moves}\n");
        format!("{head}solution{moves}\noptimal {}\nend 1\n", colors - 1)
    };
    assert_eq!(
        verdicts(&proof(64)).unwrap(),
        [Verdict::Optimal { length: 63 }]
    );
    assert_eq!(verdicts(&proof(65)).unwrap_err().line(), 3);
}

#[test]
fn verdicts_before_a_bad_line_are_reported() {
    let mut seen = Vec::new();
    let proof = edit(SEALED, "end 1", "nonsense");
    assert!(verify(proof.as_bytes(), |verdict| seen.push(verdict)).is_err());
    assert_eq!(seen, [Verdict::Unsolvable]);
}

#[test]
fn an_endless_line_is_refused() {
    let error = verify(BufReader::new(io::repeat(b'7')), drop).unwrap_err();
    assert!(error.to_string().contains("line is longer"), "{error}");
}

#[test]
fn a_failed_read_is_told_apart_from_a_bad_proof() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let input = BufReader::new("bitsweep proof 1\n".as_bytes().chain(Broken));
    let error = verify(input, drop).unwrap_err();
    assert!(error.is_io());
    assert_eq!(error.to_string(), "line 2: the disk is gone");
}
