//! Files as people save them, end to end through the command.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};

const INPUTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs");

fn run(arguments: &str, file: &Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bitsweep"));
    command
        .args(arguments.split(' '))
        .arg(file)
        .output()
        .unwrap()
}

fn run_on(arguments: &str, input: &[u8]) -> Output {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input).unwrap();
    run(arguments, file.path())
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// The rows of `cases.tsv`: file, arguments, standard output, exit code, part of standard error.
fn cases() -> Vec<[String; 5]> {
    let table = fs::read_to_string(format!("{INPUTS}/cases.tsv")).unwrap();
    let row = |line: &str| {
        line.split('\t')
            .map(String::from)
            .collect::<Vec<_>>()
            .try_into()
            .unwrap()
    };
    table.lines().skip(1).map(row).collect()
}

#[track_caller]
fn assert_gives(output: &Output, [file, _, stdout, code, stderr]: &[String; 5], how: &str) {
    let context = format!("{file} {how}: {}", text(&output.stderr));
    let due = if stdout.is_empty() {
        String::new()
    } else {
        stdout.replace('/', "\n") + "\n"
    };
    assert_eq!(text(&output.stdout), due, "{context}");
    assert_eq!(output.status.code(), code.parse().ok(), "{context}");
    assert!(text(&output.stderr).contains(stderr), "{context}");
    assert_eq!(
        output.stderr.is_empty(),
        code == "0" && stderr.is_empty(),
        "{context}"
    );
}

#[test]
fn every_sample_gives_its_listed_result() {
    let cases = cases();
    for case in &cases {
        assert_gives(
            &run(&case[1], &Path::new(INPUTS).join(&case[0])),
            case,
            "as it is",
        );
    }
    for entry in fs::read_dir(INPUTS).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_listed = cases.iter().any(|case| case[0] == name);
        assert!(
            is_listed || ["cases.tsv", "found"].contains(&&*name) || name.starts_with('.'),
            "{name} has no row"
        );
    }
}

#[test]
fn the_way_a_sample_is_saved_changes_nothing() {
    type Save = fn(&str) -> Vec<u8>;
    let ways: [(&str, Save); 11] = [
        ("with CRLF", |text| text.replace('\n', "\r\n").into()),
        ("with CR", |text| text.replace('\n', "\r").into()),
        ("with a byte-order mark", |text| {
            format!("\u{feff}{text}").into()
        }),
        ("in marked UTF-16", |text| {
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes)
        }),
        ("in unmarked UTF-16", |text| utf16(text, u16::to_le_bytes)),
        ("with trailing spaces", |text| {
            text.replace('\n', "  \n").into()
        }),
        ("with no-break spaces", |text| {
            text.replace(' ', "\u{a0}").into()
        }),
        ("without the last line break", |text| text.trim_end().into()),
        ("between empty rows", |text| {
            format!("\n;;\n{text}\n;;\n\n").into()
        }),
        ("with trailing separators", |text| {
            text.replace('\n', ",\n").into()
        }),
        ("in a code fence", |text| {
            format!("```text\n{}\n```\n", text.trim_end()).into()
        }),
    ];
    for case in cases().iter().filter(|case| case[3] != "2") {
        let bytes = fs::read(Path::new(INPUTS).join(&case[0])).unwrap();
        // Samples that are in another encoding already stay as they are.
        let Some(clean) = String::from_utf8(bytes)
            .ok()
            .filter(|text| !text.contains(['\r', '\0']))
        else {
            continue;
        };
        for (how, save) in ways {
            assert_gives(&run_on(&case[1], &save(&clean)), case, how);
        }
        if !case[0].contains("title") && !clean.starts_with('#') {
            let titled = format!("My best puzzles, part 2\n{clean}");
            assert_gives(&run_on(&case[1], titled.as_bytes()), case, "with a title");
        }
    }
}

#[test]
fn moves_keep_the_spelling_of_the_input() {
    for (board, moves) in [
        ("🟥🟦🟩\n", "2 🟦 🟩\n"),
        ("Синий красный СИНИЙ\n", "2 красный Синий\n"),
        ("aAa\n", "2 A a\n"),
        ("0;10;200;10\n0;10;200;10\n", "3 10 200 10\n"),
    ] {
        assert_eq!(
            text(&run_on("flood --moves", board.as_bytes()).stdout),
            moves
        );
    }
    assert_eq!(
        text(&run_on("flood --moves", b"rot gr\xfcn rot\n").stdout),
        "2 grün rot\n"
    );
}

#[test]
fn an_error_names_the_file_and_the_line() {
    let output = run("flood", &Path::new(INPUTS).join("bad-short-row.txt"));
    assert!(text(&output.stderr).contains("bad-short-row.txt:2: row has 2 cells, expected 3"));
}

#[test]
fn an_empty_input_is_an_error_unless_its_form_is_given() {
    for command in ["flood", "escape"] {
        assert_eq!(run_on(command, b"\n").status.code(), Some(2));
        let output = run_on(&format!("{command} --format judge"), b"\n");
        assert!(output.status.success() && output.stdout.is_empty());
    }
}

#[cfg(unix)]
#[test]
fn an_endless_device_is_refused() {
    for command in ["flood", "escape"] {
        let output = run(command, Path::new("/dev/zero"));
        assert_eq!(output.status.code(), Some(2));
        assert!(text(&output.stderr).contains("/dev/zero:1: found a zero byte"));
    }
}

#[test]
fn every_encoding_gives_the_same_moves() {
    for board in [
        "3\r\n0 1 2\r\n1 1 2\r\n2 2 1\r\n",
        "\r\nab\r\nba",
        "🟥🟦\n🟦🟥\n",
        "синий red\nred синий\n",
        "é a\na é\n",
    ] {
        let clean = run_on("flood --moves", board.as_bytes());
        assert!(clean.status.success() && clean.stderr.is_empty());
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            for mark in ["", "\u{feff}"] {
                let bytes = utf16(&format!("{mark}{board}"), order);
                assert_eq!(run_on("flood --moves", &bytes), clean, "{board:?}");
            }
        }
    }
}

#[test]
fn bytes_that_are_no_unicode_are_named_where_they_matter() {
    for (bytes, said) in [
        (
            &b"\xc3\xa9 a\na a\n\n\xe9 a\na a\n"[..],
            ":4: the text is not UTF-8",
        ),
        (b"Ann\xe9e\n0\xa01\n1\xa00\n", ""),
        (b"\xff\xfe0\x001\x00\x00\xdc", "damaged character"),
        (b"red\0 blue\nblue red\n", "zero byte"),
        (b"PK\x03\x04", "save it as CSV"),
    ] {
        let stderr = run_on("flood", bytes).stderr;
        let stderr = text(&stderr).replace("notice: ", "");
        assert!(
            stderr.contains(said) && stderr.is_empty() == said.is_empty(),
            "{stderr}"
        );
    }
}

/// `found/cases.tsv` allows some files to be refused or to get a notice instead of an answer.
#[test]
fn forms_found_in_public_are_never_misread_in_silence() {
    let folder = Path::new(INPUTS).join("found");
    let table = fs::read_to_string(folder.join("cases.tsv")).unwrap();
    let rows = table.lines().skip(1);
    assert_eq!(
        rows.clone().count() + 1,
        fs::read_dir(&folder).unwrap().count()
    );
    for row in rows {
        let [file, command, due, right] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row:?} needs four columns");
        };
        let output = run(command, &folder.join(file));
        let (stdout, stderr) = (text(&output.stdout), text(&output.stderr));
        let is_right = output.status.success() && stdout == due.replace('/', "\n") + "\n";
        let is_refused =
            output.status.code() == Some(2) && stdout.is_empty() && stderr.contains(file);
        let passes = match right {
            "answer" => is_right && stderr.is_empty(),
            "answer or notice" => is_right || stderr.contains("--format"),
            "answer or refuse" => is_right || is_refused,
            "refuse" => is_refused,
            _ => panic!("{file} has the unknown outcome {right:?}"),
        };
        assert!(passes, "{file} gave {stdout:?} and {stderr:?}");
    }
}

/// The input has ` / ` between its lines. Asserts the output and a part of the standard error.
#[track_caller]
fn assert_answers(arguments: &str, input: &str, stdout: &str, stderr: &str) {
    let code = if stdout.is_empty() { "2" } else { "0" };
    let output = run_on(arguments, (input.replace(" / ", "\n") + "\n").as_bytes());
    let case = [input, arguments, stdout, code, stderr].map(String::from);
    assert_gives(&output, &case, "as it is");
}

#[test]
fn the_shape_of_the_rows_outranks_the_first_line() {
    let flagged = "5 5 9 N / 2 2 3 3 1 / 0 3 1 3 2 / 1 0 3 2 2 / 0 2 0 2 2 / 2 3 2 2 2";
    let (rows, header) = ("3 2 4 3 / 1 1 1 1 / 2 4 1 2", ":1: read as a header");
    assert_answers("flood", flagged, "6", header);
    assert_answers("flood", "1 4 4 / 3243 / 1111 / 2412 / 4231", "5", header);
    assert_answers("flood", &format!("4 4 3 / {rows} / 4 2 3 1"), "5", header);
    assert_answers("flood", &format!("4 3 9 N / {rows}"), "7", "is a header");
    assert_answers("flood --format grid", rows, "4", "");
}

#[test]
fn a_first_row_is_not_dropped_in_silence() {
    let hole = "flood --hole #";
    assert_answers(hole, "#,2,4,3 / 1,1,1,1 / 2,4,1,2 / 4,2,3,1", "5", "");
    assert_answers(hole, "#,0,5 / 1,3,4 / #,4,#", "4", "");
    let hole = "flood --hole wall --format grid";
    assert_answers(hole, "wall,2,0 / 0,4,4 / 5,3,4", "4", "");
    assert_answers("flood", "#N/A,2,1 / 3,4,4 / 3,1,4", "2", "if it is a row");
}

#[test]
fn what_is_no_puzzle_is_refused_by_its_cause() {
    let object = r#"{"board": [[0, 1, 2], [0, 1, 2], [0, 0, 3]], "turns": 4}"#;
    assert_answers("flood", object, "", "objects are not read");
    let trailing = r".#... / ...#. / #.... / \robot 1 0";
    assert_answers("gather", trailing, "", ":4: found");
    let thin = "+--+--+--+ / |     |  | / +  +--+  + / |        | / +--+--+--+";
    assert_answers("gather", thin, "", "walls between cells");
    let image = run_on(
        "flood",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x04\0\0\0\x04",
    );
    assert_eq!((text(&image.stdout), image.status.code()), ("", Some(2)));
    assert!(text(&image.stderr).contains("expected plain text"));
}

#[test]
fn walls_can_be_named() {
    let ones = "4 5 / 11101 / 10111 / 11001 / 01011";
    assert_answers("gather --wall 0 --within 10", ones, "no", "");
    let others = "...@. / .@... / ..@@. / @.@..";
    assert_answers("gather --wall @ --within 11", others, "yes", "");
    assert_answers("escape --wall X", "XXX / XS. / XXX", "east", "");
    assert_answers("escape --wall=-+", "+-+ / +S. / +-+", "east", "");
    assert_answers("escape --wall --json", "### / #S. / ###", "", "--wall");
}

#[test]
fn moves_hold_no_override_of_the_writing_direction() {
    for board in [
        "ab b\u{202e}c / ab ab",
        r#"[["a", "b\u202ec"], ["a", "bc"]]"#,
    ] {
        assert_answers("flood --moves", board, "1 bc", "");
    }
}
